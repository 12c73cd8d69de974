#include "common/base/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace buckshot {

void assertion_failed(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
    std::abort();
}

} // namespace buckshot
