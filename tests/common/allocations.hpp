#pragma once

#include <cstddef>

namespace buckshot {

/// The total bytes that this thread has requested from `operator new`.
std::size_t bytes_allocated();

} // namespace buckshot
