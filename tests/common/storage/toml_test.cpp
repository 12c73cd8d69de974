#include "common/base/utf8.hpp"
#include "common/math/random.hpp"
#include "common/storage/toml_reader.hpp"
#include "tests/support/temp_directory.hpp"

#include <algorithm>
#include <tuple>

namespace buckshot::storage {
namespace {

constexpr std::string_view every_value_type = R"(zebra = true
count = -4
share = 2.0
name = "Пётр \"P\" \\ Ö"
inner.list = [1, "two", [false]]
inner."odd key" = {  }
rows = [{ a = 1, b.c = 2.5 }]
)";

std::string syntax_error_of(std::string_view text) {
    try {
        parse_toml(text);
    } catch (const SyntaxError& error) {
        return error.what();
    }
    return "";
}

std::string repeated(std::string_view piece, int times) {
    std::string text;
    while (times-- > 0) {
        text += piece;
    }
    return text;
}

Warnings warnings_of(std::string_view text, const std::function<void(TomlReader&)>& read) {
    Warnings warnings;
    TomlReader::read(parse_toml(text), "a.toml", warnings, read);
    return warnings;
}

TEST(Toml, KeepsTheOrderAndLinesOfTheFile) {
    const Table table = parse_toml("# Comment\nzebra = 1\n\napple = 'x'\n[inner]\nkey = true\n");
    ASSERT_EQ(table.size(), 3U);
    EXPECT_EQ(table[0].key, "zebra");
    EXPECT_EQ(table[0].value.line, 2);
    EXPECT_EQ(table[1].value.line, 4);
    EXPECT_EQ(std::get<Table>(table[2].value.data)[0].value.line, 6);
}

TEST(Toml, WritesEveryKindOfValueAsItWasRead) {
    std::string expected(every_value_type);
    expected.replace(expected.find("b.c = 2.5"), 9, "b = { c = 2.5 }");
    EXPECT_EQ(to_toml(parse_toml(every_value_type)), expected);
}

TEST(Toml, BomAndCrlfChangeNothing) {
    std::string windows = "\xEF\xBB\xBF";
    for (const char byte : every_value_type) {
        windows += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    EXPECT_EQ(to_toml(parse_toml(windows)), to_toml(parse_toml(every_value_type)));
    EXPECT_EQ(find(parse_toml(windows), "name")->line, 4);
}

TEST(Toml, FormatsScalarsAsFlagValues) {
    const Table table = parse_toml("a = true\nb = 1_000\nc = 0.5\nd = 'x y'\ne = 2026-12-25\nf = []\ng = {}");
    std::vector<std::optional<std::string>> texts;
    for (const KeyValue& entry : table) {
        texts.push_back(scalar_text(entry.value));
    }
    EXPECT_EQ(texts, (decltype(texts){"true", "1000", "0.5", "x y", "2026-12-25", {}, {}}));
}

TEST(Toml, AnyStringRoundTripsAsKeyOrValue) {
    constexpr std::u32string_view alphabet = U"\"\\'\n\r\t\x1b\x7f\u0085\u202e\ufeff#=.[]{}, aé🕷";
    Random random{1};
    for (int round = 0; round < 500; ++round) {
        std::u32string characters(random.next_int(12U), U'\0');
        for (char32_t& character : characters) {
            character = random.chance(0.05F) ? U'\0' : alphabet[random.next_int(alphabet.size())];
        }
        const std::string text = encode_utf8(characters);
        const Table table = parse_toml(to_toml(Table{{text, {text}}}));
        ASSERT_EQ(table.size(), 1U);
        EXPECT_EQ(table[0].key, text);
        EXPECT_EQ(scalar_text(table[0].value), text);
    }
}

TEST(Toml, ReportsTheLineOfASyntaxError) {
    for (const std::string_view problem :
         {"name = Bob", "a = 2", "b = '\xE9'", "= 3", "b = 99999999999999999999"}) {
        EXPECT_TRUE(syntax_error_of("a = 1\n" + std::string(problem) + "\n").starts_with("line 2: "))
            << problem;
    }
    EXPECT_EQ(syntax_error_of("\xFF\xFEx"), "line 1: this is UTF-16; save the file as UTF-8");
}

TEST(Toml, SaysHowToQuoteText) {
    for (const std::string line :
         {"name = The Old Wood", "name = forest", "name = 7 Oaks # Note", "on = True", "bind = 127.0.0.1",
          "pin = 0123", "a = [{ b = 1, c = 10.0.0.7 }]", "dir = ~/spiders", "name = Лес",
          "a = { b = 'é=', c = x }"}) {
        EXPECT_EQ(syntax_error_of("first = 1\r\n" + line + "\r\n"),
                  "line 2: put text in straight quotes (\"); only numbers, true and false go without")
            << line;
    }
    for (const std::string line :
         {"name = “Bob”", "name = \"Bob”", "name = ‘Bob’", "name = „Bob’s“", "a = [«b»]"}) {
        EXPECT_EQ(syntax_error_of("first = 1\n" + line), "line 2: use straight quotes (\"), not curly ones")
            << line;
    }
    for (const std::string line :
         {"first = 2", "first = \"“Bob”\"", "a = \"b", "a =", "[a", "a = { b = 1,, }"}) {
        const std::string error = syntax_error_of("first = 1\n" + line);
        EXPECT_TRUE(error.starts_with("line 2: ") && error.find("straight") == std::string::npos) << error;
    }
}

TEST(Toml, NamesInvisibleCauses) {
    EXPECT_TRUE(syntax_error_of("a = 1\nb =\u00A02").starts_with("line 2: this line has a no-break"));
    EXPECT_TRUE(
        syntax_error_of("# Note\ra = 1\r").starts_with("line 1: a line ends in a lone carriage return"));
    EXPECT_EQ(syntax_error_of("a = \"\u00A0\"\r\n\r\n\n"), "");
}

TEST(Toml, HasLimitsOnSizeAndDepth) {
    EXPECT_EQ(syntax_error_of(std::string(max_file_bytes, ' ')), "");
    EXPECT_EQ(syntax_error_of(std::string(max_file_bytes + 1, ' ')), "is larger than 256 KiB");
    EXPECT_NE(syntax_error_of(repeated("a.", 100'000) + "a = 1"), "");
    EXPECT_NE(syntax_error_of(repeated("a.", 17) + "a = 1"), "");
    EXPECT_NE(syntax_error_of("a = " + repeated("[", 100'000)), "");
    EXPECT_NE(syntax_error_of("a = " + repeated("[{" + repeated("a.", 199) + "a = [\n", 80) +
                              repeated("]}]\n", 80)),
              "");
}

TEST(Toml, CorruptedTextParsesOrGivesOnePrintableErrorLine) {
    constexpr std::string_view syntax_characters = "[]{}=.,\"'#\\\n\r-+_:0189eTZx ";
    Random random{2};
    for (int round = 0; round < 20'000; ++round) {
        std::string text = std::string(every_value_type) + "day = 2026-12-25T03:00:00Z\n[head]\n[[many]]\n";
        for (int mutations = 1 + random.next_int(3); mutations > 0; --mutations) {
            text[random.next_int(text.size())] =
                random.chance(0.8F) ? syntax_characters[random.next_int(syntax_characters.size())]
                                    : static_cast<char>(random.next());
        }
        const std::string problem = syntax_error_of(text);
        ASSERT_TRUE(std::ranges::all_of(decode_utf8(problem), is_printable)) << text;
        if (problem.empty()) {
            const std::string written = to_toml(parse_toml(text));
            ASSERT_EQ(to_toml(parse_toml(written)), written);
        }
    }
}

TEST(TomlReader, ReadsValidValuesAndKeepsDefaultsForMissingKeys) {
    bool flag = false;
    int number = 0;
    int missing = 7;
    std::string text;
    std::vector<std::string> texts{"old"};
    const Warnings warnings =
        warnings_of("f = true\nn = 9\nt = 'ЖЖЖ'\nl = ['a', 'b']", [&](TomlReader& reader) {
            EXPECT_TRUE(reader.flag("f", flag) && reader.number("n", number, 9, 9));
            EXPECT_TRUE(reader.text("t", text, 3) && reader.texts("l", texts, 2, 1));
            EXPECT_FALSE(reader.number("m", missing, 0, 9));
        });
    EXPECT_EQ(warnings, Warnings{});
    EXPECT_EQ(std::tie(flag, number, missing, text), std::tuple(true, 9, 7, "ЖЖЖ"));
    EXPECT_EQ(texts, (std::vector<std::string>{"a", "b"}));
}

TEST(TomlReader, WarnsOfAnInvalidValueWithItsLineAndKeepsTheDefault) {
    for (const std::string_view line :
         {"n = 10", "n = -1", "n = 4294967297", "n = 1.5", "n = '1'", "f = 1", "t = 1", "t = 'four'",
          R"(t = "\n")", "l = 'a'", "l = [1]", "l = ['a', 'b']", "one = 1", "many = 1", "many = [1]"}) {
        const Warnings warnings = warnings_of("\n\n" + std::string(line), [](TomlReader& reader) {
            bool flag = true;
            int number = 5;
            std::string text = "x";
            std::vector<std::string> texts;
            EXPECT_FALSE(reader.flag("f", flag) || reader.number("n", number, 0, 9) ||
                         reader.text("t", text, 3) || reader.texts("l", texts, 1, 3));
            reader.table("one", [](TomlReader&) { ADD_FAILURE(); });
            reader.tables("many", [](TomlReader&) { ADD_FAILURE(); });
            EXPECT_TRUE(flag && number == 5 && text == "x" && texts.empty());
        });
        EXPECT_TRUE(
            has_only_warning(warnings, "a.toml line 3: " + std::string(line.substr(0, line.find('=')))));
    }
}

TEST(TomlReader, WarnsOfAMisspeltOrMissingKeyAtAnyDepth) {
    const Warnings warnings = warnings_of("banana = 1\n[[rows]]\nshaek = 1\n", [](TomlReader& reader) {
        reader.tables("rows", [](TomlReader& row) { row.require("shake"); });
    });
    EXPECT_EQ(warnings, (Warnings{"a.toml line 2: shake is missing",
                                  R"(a.toml line 3: unknown key "shaek"; did you mean "shake"?)",
                                  R"(a.toml line 1: unknown key "banana")"}));
}

} // namespace
} // namespace buckshot::storage
