#pragma once

#include "tests/support/temp_directory.hpp"

namespace buckshot::test {

/// A directory that passes for the browser game's site.
struct FakeSite : TempDirectory {
    const std::string page = "<!doctype html><title>Spiders</title>";
    const std::string wasm;

    explicit FakeSite(std::size_t wasm_bytes = 300'000) : wasm(some_letters(wasm_bytes)) {
        write("index.html", page);
        write("game.wasm", wasm);
    }

    /// They compress to about a third.
    static std::string some_letters(std::size_t count) {
        std::string text(count, ' ');
        std::uint32_t state = 1;
        for (char& letter : text) {
            state = state * 1'664'525 + 1'013'904'223;
            letter = static_cast<char>('a' + (state >> 30U));
        }
        return text;
    }
};

} // namespace buckshot::test
