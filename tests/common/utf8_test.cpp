#include "common/base/utf8.hpp"
#include "common/math/random.hpp"

#include <gtest/gtest.h>

namespace buckshot {
namespace {

TEST(Utf8, LimitsCountCharactersAndNotBytes) {
    EXPECT_EQ(clean_text("Паук-охотник", 4), "Паук");
}

TEST(Utf8, ControlsAndOuterSpacesAreRemoved) {
    EXPECT_EQ(clean_text("  a\nb\x1b[0m\xe2\x80\xa8z  ", 16), "ab[0mz");
}

TEST(Utf8, JoinersSurviveInsideAName) {
    for (const char* name : {"\U0001F469\u200D\U0001F33E", "\u0639\u0644\u06CC\u200C\u0631\u0636\u0627"}) {
        EXPECT_EQ(clean_text(name, 16), name);
    }
}

TEST(Utf8, ANameCannotBeEntirelyInvisible) {
    for (const char32_t blank :
         std::u32string(U"\u200C\u200D\u00A0\u00AD\u2003\u2800\u3164\uFE0F\U000E0041")) {
        const std::string blanks = encode_utf8(std::u32string{blank, U' ', U'\u200D', blank});
        EXPECT_EQ(clean_text(blanks, 16), "");
        EXPECT_EQ(clean_text(blanks + "x", 2), "x");
    }
}

TEST(Utf8, BidirectionalMarksAreNotPrintable) {
    for (const char32_t mark : {0x61CU, 0x200EU, 0x200FU, 0x202AU, 0x202EU, 0x2066U, 0x2069U}) {
        EXPECT_FALSE(is_printable(mark));
    }
}

TEST(Utf8, MalformedSequencesAreRemoved) {
    for (const char* bad : {"\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\x80", "\xFF"}) {
        EXPECT_EQ(clean_text(std::string("x") + bad + "y", 16), "xy");
    }
}

TEST(Utf8, CharactersOfEveryByteLengthRoundTrip) {
    const std::u32string characters = U"a\u00E9\u0416\u20AC\U0001F577";
    EXPECT_EQ(encode_utf8(characters), "aéЖ€🕷");
    EXPECT_EQ(decode_utf8("aéЖ€🕷"), characters);
}

TEST(Utf8, UpperCasingCoversEveryAlphabet) {
    EXPECT_EQ(to_upper("zoë пётр ґ 7"), "ZOË ПЁТР Ґ 7");
}

TEST(Utf8, NamesThatLookAlikeHaveOneSkeleton) {
    for (const char* const alike :
         {"POLLY", "P0lly", "Po11y", "PoIIy", "Pölly", "Ро lly", "Ｐolly", "Pol\u200dly"}) {
        EXPECT_EQ(skeleton(alike), skeleton("Polly")) << alike;
    }
    for (const char* const other : {"Dolly", "Poly", "Polly 2"}) {
        EXPECT_NE(skeleton(other), skeleton("Polly")) << other;
    }
}

TEST(Utf8, CleaningRandomBytesIsIdempotent) {
    Random random{1};
    for (int round = 0; round < 2000; ++round) {
        std::string bytes(random.next_int(40U), ' ');
        for (char& byte : bytes) {
            byte = static_cast<char>(random.next());
        }
        const std::string cleaned = clean_text(bytes, 16);
        EXPECT_EQ(clean_text(cleaned, 16), cleaned);
        EXPECT_LE(decode_utf8(cleaned).size(), 16U);
    }
}

} // namespace
} // namespace buckshot
