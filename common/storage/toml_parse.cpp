#include "common/base/utf8.hpp"
#include "common/storage/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <tuple>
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
        if (line.substr(0, line.size() - 1).find('\r') != std::string_view::npos) {
            fail(number, "a line ends in a lone carriage return; save the file with LF or CRLF line ends");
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

/// The line at which toml++ refuses `text`, or 0 if it does not.
int failing_line(std::string_view text) {
    try {
        std::ignore = toml::parse(text);
        return 0;
    } catch (const toml::parse_error& error) {
        return line_of(error.source());
    }
}

std::string straighten_quotes(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    for (char32_t& character : characters) {
        if (std::u32string_view(U"“”„«»").find(character) != std::u32string_view::npos) {
            character = U'"';
        } else if (character == U'‘' || character == U'’') {
            character = U'\'';
        }
    }
    return encode_utf8(characters);
}

std::string replace_special_spaces(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    std::ranges::replace_if(
        characters,
        [](char32_t character) {
            return std::u32string_view(U"\u00A0\u2002\u2003\u2007\u2009\u200B\u202F\u3000").find(character) !=
                   std::u32string_view::npos;
        },
        U' ');
    return encode_utf8(characters);
}

/// The value after the last equals sign in the first `columns` characters of a line, if it is neither quoted,
/// a list nor a table. Otherwise "".
std::string_view bare_value(std::string_view line, std::size_t columns) {
    const std::size_t bytes = encode_utf8(decode_utf8(line).substr(0, columns)).size();
    const std::size_t equals = line.substr(0, bytes).rfind('=');
    if (equals == std::string_view::npos) {
        return {};
    }
    line.remove_prefix(equals + 1);
    const std::string_view value = trim(line.substr(0, line.find_first_of(",]}#")));
    return value.find_first_of("\"'[{") == 0 ? std::string_view() : value;
}

/// toml++ describes text that is not in straight quotes as a malformed boolean or number, so name the cause.
std::string_view describe(const toml::parse_error& error, std::string_view text) {
    const int number = line_of(error.source());
    std::string_view rest = text;
    std::string_view line;
    for (int skipped = 0; skipped < number; ++skipped) {
        line = take_until(rest, '\n');
    }
    const auto is_mended_by = [&](std::string (*mend)(std::string_view)) {
        const std::string mended = mend(line);
        return mended != line &&
               failing_line(std::string(text).replace(static_cast<std::size_t>(line.data() - text.data()),
                                                      line.size(), mended)) != number;
    };
    if (is_mended_by(straighten_quotes)) {
        return "use straight quotes (\"), not curly ones";
    }
    if (is_mended_by(replace_special_spaces)) {
        return "this line has a no-break or other special space; type an ordinary one";
    }
    const std::string_view value = bare_value(line, error.source().begin.column);
    if (!value.empty() && failing_line(fmt::format("key = {}", value)) != 0) {
        return "put text in straight quotes (\"); only numbers, true and false go without";
    }
    return error.description();
}

/// A top-level value that is not in a table or a list has a line to itself.
void note_spellings(Table& table, std::string_view text) {
    std::string_view line;
    int number = 0;
    for (KeyValue& entry : table) {
        for (; number < entry.value.line; ++number) {
            line = take_until(text, '\n');
        }
        entry.value.spelling = bare_value(line, line.find('=') + 1);
    }
}

} // namespace

Table parse_toml(std::string_view text, std::size_t max_bytes) {
    validate(text, max_bytes);
    try {
        Table table = convert_table(toml::parse(text), 0);
        note_spellings(table, text);
        return table;
    } catch (const toml::parse_error& error) {
        fail(line_of(error.source()), describe(error, text));
    }
}

} // namespace buckshot::storage
