#pragma once

#include <stdexcept>

namespace buckshot {

/// A wrong flag, setting or typed value. The message is one line for the user; a program exits with 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Something outside the program failed, such as a busy port. The message is one line for the
/// user; a program exits with 1.
struct RuntimeError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace buckshot
