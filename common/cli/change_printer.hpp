#pragma once

#include "common/platform/stdio.hpp"

#include <fmt/format.h>

namespace buckshot {

/// Prints "LABEL: TEXT" on stdout each time that the text has changed, unless it is empty. It never blocks: a
/// line that stdout has no room for is finished by later calls.
class ChangePrinter {
public:
    explicit ChangePrinter(std::string label) : label_(std::move(label)) {}

    void update(const std::string& text) {
        if (unwritten_.empty() && !text.empty() && text != printed_) {
            printed_ = text;
            unwritten_ = fmt::format("{}: {}\n", label_, text);
        }
        if (!unwritten_.empty()) {
            unwritten_.erase(0, write_standard_output(unwritten_));
        }
    }

private:
    std::string label_;
    std::string printed_;
    std::string unwritten_;
};

} // namespace buckshot
