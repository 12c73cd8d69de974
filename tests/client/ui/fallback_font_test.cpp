#include "client/gfx/text/fallback_text.hpp"
#include "client/gfx/text/glyphs/fallback_font.hpp"
#include "client/gfx/text/glyphs/shrink.hpp"
#include "common/base/utf8.hpp"
#include "common/math/random.hpp"
#include "tests/client/ui/ui_fixture.hpp"
#include "tests/support/temp_directory.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <map>

/// Raqm 0.7 never frees its list of font features, and has no call that would.
// NOLINTNEXTLINE(readability-identifier-naming): LeakSanitizer names it.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:raqm_add_font_feature";
}

namespace buckshot::ui {
namespace {

using gfx::FallbackHeight;
using gfx::Ink;
using SampleRows = std::array<unsigned, 16>;

/// A square glyph with a frame, and a bar in one row by which it can be told from others.
SampleRows framed(std::size_t bar) {
    SampleRows rows{};
    rows.fill(0x8001);
    rows.front() = rows.back() = rows.at(bar) = 0xFFFF;
    return rows;
}

/// A font in the Glyph Bitmap Distribution Format, on Unifont's grid.
std::string sample_font(const std::map<char32_t, SampleRows>& glyphs) {
    std::string text =
        fmt::format("STARTFONT 2.1\nFONT sample\nSIZE 16 72 72\nFONTBOUNDINGBOX 16 16 0 -2\n"
                    "STARTPROPERTIES 5\nPIXEL_SIZE 16\nFONT_ASCENT 14\nFONT_DESCENT 2\n"
                    "CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS {}\n",
                    glyphs.size());
    for (const auto& [character, rows] : glyphs) {
        text +=
            fmt::format("STARTCHAR c{0}\nENCODING {0}\nSWIDTH 1000 0\nDWIDTH 16 0\nBBX 16 16 0 -2\nBITMAP\n",
                        static_cast<std::uint32_t>(character));
        for (const unsigned row : rows) {
            text += fmt::format("{:04X}\n", row);
        }
        text += "ENDCHAR\n";
    }
    return text + "ENDFONT\n";
}

constexpr char32_t alef = 0x5D0;
constexpr char32_t bet = 0x5D1;
constexpr char32_t beh = 0x628;
constexpr char32_t final_beh = 0xFE90;
constexpr char32_t initial_beh = 0xFE91;

struct FallbackFontTest : testing::Test {
    TempDirectory folder;
    std::string sample = sample_font({{U' ', {}},
                                      {U'蜘', framed(2)},
                                      {U'한', framed(3)},
                                      {alef, framed(4)},
                                      {bet, framed(5)},
                                      {beh, framed(6)},
                                      {final_beh, framed(7)},
                                      {initial_beh, framed(8)},
                                      {0xFFFD, framed(9)}});

    FallbackFontTest() {
        folder.write("sample.bdf", sample);
        folder.write("emoji.bdf", sample_font({{U'👍', framed(10)}, {0x1F3FD, framed(11)}}));
    }

    [[nodiscard]] std::unique_ptr<gfx::FallbackFont> open() const {
        return gfx::fallback_font_from(
            {folder.path / "missing", folder.path / "sample.bdf", folder.path / "emoji.bdf"});
    }

    /// The rows of the bars in the glyphs of `text`, from left to right. A blank glyph gives 0.
    [[nodiscard]] std::vector<int> bars(const std::u32string& text) const {
        const Ink ink = open()->rasterise(text, FallbackHeight::full);
        std::vector<int> rows;
        for (int x = 8; x < ink.width(); x += 16) {
            int y = 14;
            while (y > 0 && ink.at(x, y) == 0) {
                --y;
            }
            rows.push_back(y);
        }
        return rows;
    }
};

/// The screen pixels that `text` covers when it is drawn at (4, 8), without its shadow.
std::vector<Point> pixels_covered(UiFixture& fixture, const Font& font, std::string_view text, int size = 1) {
    constexpr Point corner{200, 120};
    fixture.canvas.clear(Color{});
    font.draw(text, {4, 8}, {.color = gfx::white, .size = size, .shadow = theme::none});
    const std::vector<std::uint32_t> pixels = fixture.pixels();
    std::vector<Point> covered;
    for (int y = 0; y < corner.y; ++y) {
        for (int x = 0; x < corner.x; ++x) {
            const int index = y * fixture.surface->w + x;
            if (pixels[static_cast<std::size_t>(index)] == 0xFFFFFFFF) {
                covered.push_back({x, y});
            }
        }
    }
    return covered;
}

/// Has every character as a chequered square, and records what it is asked to rasterise.
struct RecordingFont : gfx::FallbackFont {
    std::vector<std::u32string>* rasterised;
    int questions = 0;

    explicit RecordingFont(std::vector<std::u32string>& log) : rasterised(&log) {}

    bool has(char32_t /*character*/) override { return ++questions > 0; }
    int measure(std::u32string_view /*text*/, FallbackHeight height) override {
        return static_cast<int>(height);
    }
    Ink rasterise(std::u32string_view text, FallbackHeight height) override {
        rasterised->emplace_back(text);
        Ink ink(measure(text, height), static_cast<int>(height));
        for (int y = 0; y < ink.height(); ++y) {
            for (int x = y % 2; x < ink.width(); x += 2) {
                ink.add(x, y, Ink::solid);
            }
        }
        return ink;
    }
};

std::vector<std::u32string> fallback_pieces_of(const std::u32string& line) {
    UiFixture fixture({120, 48});
    std::vector<std::u32string> pieces;
    Font(fixture.canvas, std::make_unique<RecordingFont>(pieces)).draw(encode_utf8(line), {});
    return pieces;
}

TEST_F(FallbackFontTest, FillsWholeScreenPixelsWithinItsLineAndWidthAtEveryScale) {
    for (const auto& [screen, side] :
         {std::pair{Point{640, 360}, 12}, {{1280, 720}, 16}, {{1920, 1080}, 32}, {{2560, 1440}, 32}}) {
        UiFixture fixture(screen);
        const Font font(fixture.canvas, open());
        const int scale = screen.y / 360;
        const std::vector<Point> covered = pixels_covered(fixture, font, "蜘");
        ASSERT_FALSE(covered.empty());
        EXPECT_EQ(covered.back() - covered.front(), (Point{side - 1, side - 1})) << scale;
        const Rect line{4 * scale, (8 - Font::accent_height) * scale, font.width("蜘") * scale,
                        Font::line_height * scale};
        EXPECT_TRUE(line.contains(covered.front()) && line.contains(covered.back())) << scale;
        EXPECT_EQ(pixels_covered(fixture, font, "蜘", 2).size(), 4 * covered.size()) << scale;
    }
}

TEST_F(FallbackFontTest, WhatItLacksAndABadByteAreBoxes) {
    UiFixture fixture;
    const Font font(fixture.canvas, open());
    const auto box = pixels_covered(fixture, Font(fixture.canvas, gfx::fallback_font_from({})), "蜘");
    EXPECT_NE(pixels_covered(fixture, font, "蜘"), box);
    EXPECT_EQ(pixels_covered(fixture, font, "蛛"), box);
    EXPECT_EQ(pixels_covered(fixture, font, "\xFF"), box);
}

TEST_F(FallbackFontTest, DecomposedHangulLooksTheSameAsComposed) {
    UiFixture fixture;
    const Font font(fixture.canvas, open());
    EXPECT_EQ(pixels_covered(fixture, font, "\u1112\u1161\u11AB"), pixels_covered(fixture, font, "한"));
}

TEST_F(FallbackFontTest, EmojiComeFromTheSecondFileWithoutTheirSkinTone) {
    EXPECT_EQ(bars(U"👍\U0001F3FD"), std::vector{10});
    EXPECT_EQ(bars(U"蜘👍"), (std::vector{2, 10}));
}

TEST_F(FallbackFontTest, SetsHebrewFromRightToLeftAndJoinsArabic) {
    EXPECT_EQ(bars({alef, U' ', bet}), (std::vector{5, 0, 4}));
    EXPECT_EQ(bars({beh}), std::vector{6});
    EXPECT_EQ(bars({beh, beh}), (std::vector{7, 8}));
}

TEST_F(FallbackFontTest, LamAndAlefMakeOneGlyph) {
    constexpr char32_t lam = 0x644;
    constexpr char32_t arabic_alef = 0x627;
    folder.write("sample.bdf", sample_font({{lam, framed(1)},
                                            {arabic_alef, framed(2)},
                                            {beh, framed(3)},
                                            {initial_beh, framed(4)},
                                            {0xFE8E, framed(5)},    // Final alef.
                                            {0xFEDF, framed(6)},    // Initial lam.
                                            {0xFEE0, framed(7)},    // Medial lam.
                                            {0xFEFB, framed(8)},    // The ligature.
                                            {0xFEFC, framed(9)}})); // Its final form.
    EXPECT_EQ(bars({lam, arabic_alef}), std::vector{8});
    EXPECT_EQ(bars({beh, lam, arabic_alef}), (std::vector{9, 4}));
}

TEST_F(FallbackFontTest, ADamagedFileIsSurvived) {
    UiFixture fixture({120, 48});
    const std::string text = encode_utf8(std::u32string{U'蜘', U'한', alef, bet, beh, beh});
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        std::string damaged = sample;
        const std::size_t at = random.next_int(static_cast<std::uint32_t>(damaged.size()));
        if (round % 4 == 0) {
            damaged.resize(at);
        } else {
            damaged.insert(at, round % 4 == 1 ? "-" : "999");
        }
        folder.write("sample.bdf", damaged);
        const Font font(fixture.canvas, open());
        font.draw(text, {4, 8});
        EXPECT_LE(font.width(text), 6 * 65) << round;
    }
}

TEST_F(FallbackFontTest, WrappedAndShortenedTextAlwaysFits) {
    UiFixture fixture({120, 48});
    const Font font(fixture.canvas, open());
    const std::u32string letters{U'蜘', U'蛛', U'👍', alef, beh, U' ', U':', U'a'};
    Random random(5);
    for (int round = 0; round < 100; ++round) {
        std::u32string characters;
        while (random.next_int(20) != 0) {
            characters += letters[random.next_int(static_cast<std::uint32_t>(letters.size()))];
        }
        const std::string text = encode_utf8(characters);
        const int max = 16 + static_cast<int>(random.next_int(90));
        EXPECT_LE(font.width(font.shortened(text, max)), max) << text;
        for (const std::string& line : font.wrapped(text, max)) {
            EXPECT_LE(font.width(line), max) << text;
        }
    }
}

TEST(FallbackText, IsGivenIdeographsSinglyAndOtherScriptsByTheWord) {
    EXPECT_EQ(fallback_pieces_of(U"Bob: 蜘蛛 किरण, สวัสดี"),
              (std::vector<std::u32string>{U"蜘", U"蛛", U"किरण", U"สวัสดี"}));
}

TEST(FallbackText, IsGivenARightToLeftPhraseWholeButItsSpeakerApart) {
    const std::u32string name{alef, alef};
    const std::u32string phrase{bet, U' ', U'3', U':', U' ', alef};
    EXPECT_EQ(fallback_pieces_of(name + U": " + phrase + U" ok " + beh),
              (std::vector<std::u32string>{name, phrase, {beh}}));
}

TEST(FallbackText, IsNotAskedAboutTheGamesOwnScripts) {
    UiFixture fixture({120, 48});
    std::vector<std::u32string> rasterised;
    auto fallback = std::make_unique<RecordingFont>(rasterised);
    const RecordingFont* recording = fallback.get();
    const Font font(fixture.canvas, std::move(fallback));
    font.draw("Łukasz Nguyễn Άννα Әлихан ★\uFE0F", {});
    EXPECT_EQ(recording->questions, 0);
}

TEST(FallbackText, RasterisesOnceUntilItsCacheIsFull) {
    UiFixture fixture({8, 8});
    std::vector<std::u32string> rasterised;
    gfx::FallbackText text(fixture.canvas, std::make_unique<RecordingFont>(rasterised));
    text.draw(U"蜘", {}, 1, gfx::white);
    text.draw_shadow(U"蜘", {}, 2, gfx::white);
    EXPECT_EQ(rasterised.size(), 1);

    constexpr std::size_t bytes_each = 12 * 12 / 2 * sizeof(Rect);
    for (char32_t other = U'一'; other < U'一' + gfx::FallbackText::cache_limit / bytes_each; ++other) {
        text.draw({&other, 1}, {}, 1, gfx::white);
    }
    text.draw(U"蜘", {}, 1, gfx::white);
    EXPECT_EQ(std::ranges::count(rasterised, U"蜘"), 2);
}

TEST(Shrink, KeepsCloseStrokesApart) {
    Ink ink(1, 16);
    for (const int y : {0, 2, 5, 7, 10, 14}) {
        ink.add(0, y, Ink::solid);
    }
    const Ink shrunk = gfx::shrink_to_height(ink, 12);
    int strokes = 0;
    for (int y = 0; y < shrunk.height(); ++y) {
        strokes += shrunk.at(0, y) != 0 && shrunk.at(0, y - 1) == 0 ? 1 : 0;
    }
    EXPECT_EQ(strokes, 6);
}

} // namespace
} // namespace buckshot::ui
