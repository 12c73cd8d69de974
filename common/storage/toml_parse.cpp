#include "common/base/utf8.hpp"
#include "common/storage/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <utility>

namespace buckshot::storage {
namespace {

constexpr int max_depth = 16;
constexpr int max_dots_per_line = 200;
constexpr std::size_t max_syntax_error_length = 160;

[[noreturn]] void fail(int line, std::string_view problem) {
    throw SyntaxError(fmt::format("line {}: {}", line, clean_text(problem, max_syntax_error_length)));
}

int line_of(const toml::source_region& region) {
    return static_cast<int>(region.begin.line);
}

/// Rejects input for which toml++ gives a poor error, and dotted keys long enough to overflow its stack.
void validate(std::string_view text, std::size_t max_bytes) {
    if (text.size() > max_bytes) {
        throw SyntaxError(fmt::format("is larger than {} KiB", max_bytes / 1024));
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        fail(1, "this is UTF-16; save the file as UTF-8");
    }
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_until(text, '\n');
        if (encode_utf8(decode_utf8(line)) != line) {
            fail(number, "this is not UTF-8 text");
        }
        if (std::ranges::count(line, '.') > max_dots_per_line) {
            fail(number, fmt::format("a line may hold at most {} dots", max_dots_per_line));
        }
    }
}

Value convert(const toml::node& node, int depth);

Table convert_table(const toml::table& source, int depth) {
    // toml++ sorts by key, so restore the file's order from the source positions.
    std::vector<std::pair<const toml::key*, const toml::node*>> entries;
    for (const auto& [key, node] : source) {
        entries.emplace_back(&key, &node);
    }
    std::ranges::sort(entries, [](const auto& a, const auto& b) {
        return a.first->source().begin < b.first->source().begin;
    });
    Table table;
    for (const auto& [key, node] : entries) {
        table.push_back({std::string(key->str()), convert(*node, depth + 1)});
    }
    return table;
}

Value convert(const toml::node& node, int depth) {
    Value value{.line = line_of(node.source())};
    if (depth > max_depth) {
        fail(value.line, fmt::format("values may be nested at most {} deep", max_depth));
    }
    node.visit([&]<typename Node>(const Node& typed) {
        if constexpr (toml::is_table<Node>) {
            value.data = convert_table(typed, depth);
        } else if constexpr (toml::is_array<Node>) {
            List& list = value.data.emplace<List>();
            for (const toml::node& item : typed) {
                list.push_back(convert(item, depth + 1));
            }
        } else if constexpr (toml::is_chronological<Node>) {
            std::ostringstream text;
            text << typed.get();
            value.data = text.str();
        } else {
            value.data = typed.get();
        }
    });
    return value;
}

} // namespace

Table parse_toml(std::string_view text, std::size_t max_bytes) {
    validate(text, max_bytes);
    try {
        return convert_table(toml::parse(text), 0);
    } catch (const toml::parse_error& error) {
        fail(line_of(error.source()), error.description());
    }
}

} // namespace buckshot::storage
