#include "client/audio/synth/song_parser.hpp"
#include "common/base/time.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/math/random.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace buckshot::audio {
namespace {

constexpr Asset test_instruments{"band", "instrument lead pulse\ninstrument kick triangle pitch=C2\n"};
/// The length of one step at the default tempo.
constexpr Samples step = 125ms;

Song parse(std::string_view text) {
    return parse_song({"song", text}, test_instruments);
}

std::string error_in(std::string_view text, const Asset& shared = test_instruments) {
    try {
        parse_song({"song", text}, shared);
    } catch (const SongError& error) {
        return error.what();
    }
    return "no error";
}

/// Each note as "pitch@start+length", in steps.
std::string notes_of(std::string_view text) {
    std::string list;
    for (const Note& note : parse(text).notes) {
        list += std::to_string(note.tone.pitch) + "@" + std::to_string(note.start / step) + "+" +
                std::to_string(note.length / step) + " ";
    }
    return list;
}

TEST(SongParser, ParsesPitchesWithSharpsAndFlats) {
    EXPECT_EQ(parse_pitch("C4"), 60);
    EXPECT_EQ(parse_pitch("A4"), 69);
    EXPECT_EQ(parse_pitch("F#2"), 42);
    EXPECT_EQ(parse_pitch("Bb5"), 82);
    EXPECT_EQ(parse_pitch("Cb4"), parse_pitch("B3"));
}

TEST(SongParser, ALengthHoldsUntilTheNextOne) {
    EXPECT_EQ(notes_of("pattern a @lead C4 D4:3 . kick E4:2\nplay a"), "60@0+1 62@1+3 36@7+3 64@10+2 ");
}

TEST(SongParser, ABarLineContinuesAPatternOnTheNextLine) {
    EXPECT_EQ(notes_of("bar 2\npattern a @lead C4:2\n  # a comment\n  | F#4 | # another\nplay a"),
              "60@0+2 66@2+2 ");
}

TEST(SongParser, ChainsTransposeAndRepeatPatterns) {
    EXPECT_EQ(notes_of("pattern a @lead C4\nchain b a+7*2 a-1\nplay b+12"), "79@0+1 79@1+1 71@2+1 ");
}

TEST(SongParser, APartMayChangeInstrument) {
    const Song song = parse("pattern a @lead C4\nplay a+2@kick*2");
    ASSERT_EQ(song.notes.size(), 2U);
    EXPECT_EQ(song.instruments[song.notes[1].tone.instrument].wave, Wave::triangle);
    EXPECT_EQ(song.notes[1].tone.pitch, 62);
}

TEST(SongParser, ShortPartsRepeatUnderTheLongestAndLinesFollowEachOther) {
    EXPECT_EQ(notes_of("pattern a @lead C4:4\npattern b kick:2\nplay a b\nplay b"),
              "60@0+4 36@0+2 36@2+2 36@4+2 ");
}

TEST(SongParser, TheTempoMayChangeBetweenLines) {
    EXPECT_EQ(parse("pattern a kick:4\ntempo 60\nplay a\ntempo 240\nplay a").length, 1250ms);
}

TEST(SongParser, IgnoresByteOrderMarkLineEndingsAndExtraWhitespace) {
    const Song plain = parse("pattern a @lead C4\nplay a\n");
    for (const char* text : {"\xEF\xBB\xBFpattern a @lead C4\nplay a", "pattern a @lead C4\r\nplay a\r\n",
                             "pattern a @lead C4\rplay a\r", "\n\tpattern\ta  @lead C4 \n\nplay a\t\n"}) {
        EXPECT_EQ(parse(text), plain) << text;
    }
    EXPECT_EQ(error_in("\r\n\r\noops"), "song:3: there is no command 'oops'");
}

TEST(SongParser, AnErrorNamesItsLineAndCause) {
    const std::pair<const char*, const char*> cases[] = {
        {"tempo", "expected 'tempo BEATS_A_MINUTE'"},
        {"tempo 120 140", "expected 'tempo BEATS_A_MINUTE'"},
        {"tempo 0", "the tempo must be a whole number from 30 to 1000, not '0'"},
        {"tempo 99.5", "the tempo must be a whole number from 30 to 1000, not '99.5'"},
        {"bar 99999999999", "a bar must be a whole number from 1 to 64, not '99999999999'"},
        {"layer sine", "the wave must be pulse, triangle or noise, not 'sine'"},
        {"layer noise loud", "a setting looks like decay=80, not 'loud'"},
        {"layer noise decy=5", "there is no setting 'decy'"},
        {"layer noise decay=5 decay=6", "'decay' is set twice"},
        {"layer noise pan=+-5", "pan must be a whole number from -100 to 100, not '+-5'"},
        {"instrument lead noise", "the instrument 'lead' is already defined"},
        {"instrument A4 noise", "a name is a-z, then a-z, 0-9 or _, not 'A4'"},
        {"pattern a kick", "the pattern 'a' is already defined"},
        {"pattern b C4", "a note needs an @instrument before it"},
        {"pattern b @lead", "a pattern needs a note or a rest on its first line"},
        {"pattern b @tuba C4", "no instrument 'tuba' is defined above"},
        {"pattern b @lead H4", "'H4' is not a note such as C4, F#2 or Bb5"},
        {"pattern b @lead :4", "'' is not a note such as C4, F#2 or Bb5"},
        {"pattern b @lead C4:0", "a length must be a whole number from 1 to 256, not '0'"},
        {"pattern b @lead ~C4", "a glide needs a note before it"},
        {"pattern b @lead C4^4747", "an arpeggio is one to three of 0-9 and a-f, not '4747'"},
        {"pattern b kick:16 | kick:15 | kick", "bar 2 ends after 15 of its 16 steps"},
        {"| kick", "a line that starts with '|' must follow a pattern"},
        {"chain b b", "no pattern 'b' is defined above"},
        {"play a+", "a transposition must be a whole number from -48 to 48, not '+'"},
        {"play a-48", "'a-48' takes a note out of range"},
        {"play a*0", "a repeat must be a whole number from 1 to 64, not '0'"},
        {"play a*2 a*3", "'a*2' has 2 steps, which do not divide the line's 3"},
    };
    for (const auto& [line, cause] : cases) {
        EXPECT_EQ(error_in(std::string("pattern a kick\nplay a\n") + line), std::string("song:3: ") + cause);
    }
}

TEST(SongParser, AnErrorInTheSharedInstrumentsNamesThatFile) {
    EXPECT_EQ(error_in("layer noise", {"band", "\noops"}), "band:2: there is no command 'oops'");
}

TEST(SongParser, RejectsASongWithNoNotes) {
    for (const char* text : {"", "pattern a kick", "pattern a .\nplay a"}) {
        EXPECT_EQ(error_in(text), "song:1: nothing is played; add a 'play' or 'layer' line");
    }
}

TEST(SongParser, LimitsStepsLengthAndNoteCount) {
    const std::string long_chain = "pattern a kick\nchain b a*64\nchain c b*64\n";
    EXPECT_EQ(error_in(long_chain + "chain d c*5"), "song:4: a pattern may have at most 16384 steps");
    EXPECT_EQ(error_in(long_chain + "play c*2"), "song:4: a score may last at most 10 minutes");
    EXPECT_EQ(error_in(long_chain + "play c*4 c c c"), "song:4: a score may have at most 50000 notes");
}

TEST(SongParser, ACorruptedTuneParsesOrFailsWithALineNumber) {
    const Asset real_instruments{"band", asset_text("music/band.txt")};
    constexpr std::string_view replacements = " \n|:@~^*+-=#.09aA\xFF";
    Random random{7};
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        std::string text(asset_text("music/title.score"));
        text[random.next_int(text.size())] = replacements[random.next_int(replacements.size())];
        const std::string error = error_in(text, real_instruments);
        refused += error.starts_with("song:") ? 1 : 0;
        EXPECT_TRUE(error == "no error" || error.starts_with("song:")) << error;
    }
    EXPECT_GT(refused, 100);
}

} // namespace
} // namespace buckshot::audio
