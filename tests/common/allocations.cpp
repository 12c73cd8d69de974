#include "tests/common/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

std::size_t& thread_total() {
    thread_local std::size_t bytes = 0;
    return bytes;
}

} // namespace

std::size_t buckshot::bytes_allocated() {
    return thread_total();
}

// Every form that pairs with the plain `delete` is replaced, or AddressSanitizer would see a mismatch.
// NOLINTBEGIN(cppcoreguidelines-no-malloc)

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    thread_total() += size;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    void* const memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

// NOLINTEND(cppcoreguidelines-no-malloc)
