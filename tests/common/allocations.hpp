#pragma once

#include <cstddef>

namespace buckshot {

/// How many bytes this thread has ever asked of `operator new`.
std::size_t bytes_allocated();

} // namespace buckshot
