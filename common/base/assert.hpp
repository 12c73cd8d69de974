#pragma once

namespace buckshot {

/// Prints the failed condition with its file and line, and aborts.
[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

} // namespace buckshot

/// States an invariant of the program itself. It is checked in every build, so the tests and fuzzers run
/// the same code as players do. Never use it on a packet, flag or file: bad input gets an error.
#define BUCKSHOT_ASSERT(condition)                                                                           \
    ((condition) ? void() : ::buckshot::assertion_failed(#condition, __FILE__, __LINE__))
