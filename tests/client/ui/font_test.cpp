#include "client/gfx/text/glyphs/fallback_font.hpp"
#include "client/gfx/text/glyphs/sheet_contents.hpp"
#include "common/base/error.hpp"
#include "common/base/graphemes.hpp"
#include "common/base/utf8.hpp"
#include "common/math/random.hpp"
#include "tests/client/ui/ui_fixture.hpp"

#include <gtest/gtest.h>

#include <set>
#include <utility>

namespace buckshot::ui {
namespace {

constexpr std::uint32_t opaque_black = 0xFF000000;

struct FontTest : testing::Test {
    UiFixture fixture{{120, 48}};
    Font font{fixture.canvas, gfx::fallback_font_from({})};

    std::vector<std::uint32_t> pixels_of(std::string_view text, Point at = {4, 8}, TextStyle style = {}) {
        fixture.canvas.clear(Color{});
        font.draw(text, at, style);
        return fixture.pixels();
    }

    static long count_drawn_pixels(const std::vector<std::uint32_t>& pixels) {
        return std::ranges::count_if(pixels, [](std::uint32_t pixel) { return pixel != opaque_black; });
    }
};

TEST_F(FontTest, DrawsAllOfAsciiLatin1AndCyrillic) {
    for (const auto& [first, last] : {std::pair{U'!', U'~'}, {U'¡', U'ÿ'}, {U'Ѐ', U'џ'}, {U'Ґ', U'ґ'}}) {
        for (char32_t character = first; character <= last; ++character) {
            const std::string text = encode_utf8({&character, 1});
            EXPECT_TRUE(font.has(character)) << text;
            EXPECT_GT(count_drawn_pixels(pixels_of(text)), 0) << text;
        }
    }
}

TEST_F(FontTest, DrawsAPolishNameInLettersAndNotBoxes) {
    for (const char32_t letter : std::u32string_view(U"Łukasz Żółć")) {
        const std::string text = encode_utf8({&letter, 1});
        EXPECT_TRUE(font.has(letter)) << text;
        EXPECT_NE(pixels_of(text), pixels_of("\xFF")) << text;
    }
}

TEST_F(FontTest, DecomposedTextLooksTheSameAsComposed) {
    EXPECT_EQ(pixels_of("Z\u0307o\u0301łc\u0301"), pixels_of("Żółć"));
    EXPECT_EQ(pixels_of("Vie\u0323\u0302t Vie\u0302\u0323t Viê\u0323t"), pixels_of("Việt Việt Việt"));
    EXPECT_EQ(pixels_of("и\u0306 і\u0308 ι\u0308\u0301"), pixels_of("й ї ΐ"));
}

TEST_F(FontTest, EveryLetterOfALanguageIsDrawnUnlikeItsOthers) {
    const std::u32string latin = U"abcdefghijklmnopqrstuvwxyz";
    const std::u32string russian = U"абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
    for (const std::u32string& alphabet : {
             latin + U"ąćęłńóśźż",              // Polish
             latin + U"áäčďéěíĺľňóôŕřšťúůýž",   // Czech and Slovak
             latin + U"çəğıöşü",                // Turkish and Azerbaijani
             latin + U"ăâîșțşţ",                // Romanian, in both of its encodings
             latin + U"áéíóöőúüű",              // Hungarian
             latin + U"āąčēėęģīįķļņšūųž",       // Latvian and Lithuanian
             latin + U"áâčđǥǧǩŋõšŧžʒǯċġħż",     // Sami and Maltese
             latin + U"ɓɗƙƴɖɛƒɣŋɔʋɲẹọṣịṅụḓḽṋṱ", // Hausa, Ewe, Bambara, Yoruba, Igbo and Venda
             latin + U"đàảãáạăằẳẵắặâầẩẫấậèẻẽéẹêềểễếệìỉĩíịòỏõóọôồổỗốộơờởỡớợùủũúụưừửữứựỳỷỹýỵ", // Vietnamese
             std::u32string(U"αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋ"),
             russian + U"ґєіїўђјљњћџѓѕќ",           // Ukrainian, Belarusian, Serbian and Macedonian
             russian + U"әғқңөұүһіҗҙҡҫӣӯҳҷӑӗӳҕҥӕӏ", // Kazakh, Tatar, Bashkir, Tajik, Chuvash and others
         }) {
        std::set<std::vector<std::uint32_t>> small;
        std::set<std::vector<std::uint32_t>> capitals;
        for (const char32_t letter : alphabet) {
            const std::string text = encode_utf8({&letter, 1});
            EXPECT_TRUE(font.has(letter) && font.has(to_upper(letter))) << text;
            EXPECT_TRUE(small.insert(pixels_of(text)).second) << text;
            // The capitals of these two are a plain I.
            EXPECT_TRUE(letter == U'ı' || letter == U'ӏ' || capitals.insert(pixels_of(to_upper(text))).second)
                << text;
        }
    }
}

TEST_F(FontTest, HasLatinExtendedAAndModernGreekComposedOrNot) {
    for (const auto& [first, last] :
         {std::pair{U'Ā', U'ſ'}, {U'Ǆ', U'ǵ'}, {U'Ύ', U'Ρ'}, {U'Σ', U'ώ'}, {U'Ҋ', U'ӿ'}, {U'Ạ', U'ỹ'}}) {
        for (char32_t letter = first; letter <= last; ++letter) {
            const std::string text = encode_utf8({&letter, 1});
            EXPECT_TRUE(font.has(letter)) << text;
            EXPECT_EQ(pixels_of(encode_utf8(decomposed({&letter, 1}))), pixels_of(text)) << text;
        }
    }
}

TEST_F(FontTest, EveryCharacterThatTheSheetsListHasAGlyph) {
    std::u32string listed(gfx::font_sheets::more_letters);
    for (const std::u32string_view spelling : gfx::font_sheets::spellings) {
        listed += spelling.front();
    }
    for (const std::u32string_view spelling : gfx::font_sheets::accented_spellings) {
        listed += spelling.front();
    }
    EXPECT_EQ(std::set(listed.begin(), listed.end()).size(), listed.size());
    for (const char32_t character : listed) {
        const std::string text = encode_utf8({&character, 1});
        EXPECT_TRUE(font.has(character)) << text;
        EXPECT_GT(count_drawn_pixels(pixels_of(text)), 0) << text;
    }
}

TEST_F(FontTest, AccentsGoOnLettersThatUnicodeHasNoComposedFormOf) {
    for (const std::string_view text : {"ẹ\u0301", "ɔ\u0303", "а\u0301"}) {
        EXPECT_NE(pixels_of(text), pixels_of("\xFF")) << text;
        EXPECT_EQ(font.width(text), font.width("e")) << text;
    }
}

TEST_F(FontTest, ALetterWithMoreAccentsThanFitIsOneBox) {
    EXPECT_EQ(pixels_of("Z\u0301\u0302\u0303\u0304\u0306"), pixels_of("\xFF"));
}

TEST_F(FontTest, NeverPartsALetterFromItsAccents) {
    EXPECT_EQ(font.wrapped("e\u0301e\u0301", 1), (std::vector<std::string>{"e\u0301", "e\u0301"}));
    EXPECT_EQ(font.shortened("e\u0301e\u0301e\u0301e\u0301", font.width("é…")), "e\u0301…");
}

TEST_F(FontTest, NoTwoCharactersOfAnAlphabetLookAlike) {
    for (const auto& [first, last] : {std::pair{U'!', U'~'}, {U'À', U'ÿ'}, {U'А', U'я'}}) {
        std::set<std::vector<std::uint32_t>> seen;
        for (char32_t character = first; character <= last; ++character) {
            const std::string text = encode_utf8({&character, 1});
            EXPECT_TRUE(seen.insert(pixels_of(text)).second) << text;
        }
    }
}

TEST_F(FontTest, AMissingGlyphOrABadByteIsDrawnAsOneBox) {
    const auto box = pixels_of("蜘");
    EXPECT_FALSE(font.has(U'蜘'));
    EXPECT_GT(count_drawn_pixels(box), 0);
    EXPECT_EQ(pixels_of("🕷"), box);
    EXPECT_EQ(pixels_of("\xFF"), box);
    EXPECT_NE(pixels_of("?"), box);
}

TEST_F(FontTest, AllDigitsHaveTheSameWidth) {
    for (int digit = 1; digit <= 9; ++digit) {
        EXPECT_EQ(font.width(std::to_string(digit)), font.width("0"));
    }
}

TEST_F(FontTest, AlignsByItsMeasuredWidth) {
    const int width = font.width("Wave", 2);
    const auto left = pixels_of("Wave", {10, 8}, {.size = 2});
    EXPECT_EQ(pixels_of("Wave", {10 + width, 8}, {.size = 2, .align = Align::right}), left);
    EXPECT_EQ(pixels_of("Wave", {10 + width / 2, 8}, {.size = 2, .align = Align::centre}), left);
}

TEST_F(FontTest, SizeScalesByWholePixelsAndTheShadowAddsPixels) {
    const long plain = count_drawn_pixels(pixels_of("Hi", {4, 12}, {.shadow = theme::none}));
    EXPECT_EQ(count_drawn_pixels(pixels_of("Hi", {4, 12}, {.size = 3, .shadow = theme::none})), 9 * plain);
    EXPECT_GT(count_drawn_pixels(pixels_of("Hi", {4, 12})), plain);
}

TEST_F(FontTest, WrapsAtSpaces) {
    EXPECT_EQ(font.wrapped("two shells left", font.width("two shells")),
              (std::vector<std::string>{"two shells", "left"}));
}

TEST_F(FontTest, WrappedAndShortenedTextAlwaysFits) {
    constexpr std::u32string_view letters = U"iW Щé蜘.";
    Random random(7);
    for (int round = 0; round < 300; ++round) {
        std::u32string characters;
        while (random.next_int(40) != 0) {
            characters += letters[random.next_int(letters.size())];
        }
        std::string text = encode_utf8(characters);
        const int max = 12 + static_cast<int>(random.next_int(90));
        EXPECT_LE(font.width(font.shortened(text, max)), max) << text;
        std::string joined;
        for (const std::string& line : font.wrapped(text, max)) {
            EXPECT_LE(font.width(line), max) << text;
            joined += line;
        }
        std::erase(joined, ' ');
        std::erase(text, ' ');
        EXPECT_EQ(joined, text);
    }
}

TEST(Canvas, ItsBoundsCoverAWindowOfAnOddSize) {
    UiFixture fixture({1367, 769});
    fixture.canvas.fill(fixture.canvas.bounds(), gfx::white);
    EXPECT_EQ(std::ranges::count(fixture.pixels(), 0xFFFFFFFF), 1367 * 769);
}

TEST(Canvas, AScreenshotThatCannotBeWrittenThrows) {
    EXPECT_THROW(UiFixture({8, 8}).canvas.save_screenshot("/dev/null/shot.png"), RuntimeError);
}

} // namespace
} // namespace buckshot::ui
