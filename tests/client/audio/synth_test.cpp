#include "client/audio/game/build_sounds.hpp"
#include "client/audio/game/event_sounds.hpp"
#include "client/audio/game/gunfire.hpp"
#include "client/audio/game/monster_voices.hpp"
#include "client/audio/game/ongoing_sounds.hpp"
#include "client/audio/mixer/limiter.hpp"
#include "client/audio/mixer/music_player.hpp"
#include "client/audio/mixer/sounds.hpp"
#include "client/audio/synth/song_parser.hpp"
#include "tests/client/audio/audio_fixture.hpp"
#include "tests/client/audio/signal.hpp"

#include <gtest/gtest.h>

#include <set>
#include <utility>

namespace buckshot::audio {
namespace {

/// A song of `notes` on an instrument with full sustain. Eight steps make a second.
Song sustained_song(const std::string& instrument, const std::string& notes) {
    return parse_song(
        {"test", "instrument i " + instrument + " sustain=100\npattern p @i " + notes + "\nplay p"});
}

std::vector<StereoSample> layer(const std::string& instrument) {
    return render(parse_song({"test", "layer " + instrument}));
}

template <typename Source>
std::vector<StereoSample> pull(Source& source, Samples time) {
    std::vector<StereoSample> samples(frames_in(time));
    source.render(samples);
    return samples;
}

TEST(Synth, NotesAreInTune) {
    const std::pair<std::string, double> notes[] = {
        {"E1", 41.203}, {"C4", 261.626}, {"A4", 440}, {"Bb6", 1864.66}};
    for (const char* wave : {"pulse", "pulse duty=12", "triangle"}) {
        for (const auto& [note, expected] : notes) {
            EXPECT_NEAR(hertz(render(sustained_song(wave, note + ":8"))) / expected, 1, 0.001)
                << wave << " " << note;
        }
    }
}

TEST(Synth, AVariationDetunesTheNote) {
    EXPECT_NEAR(hertz(render(sustained_song("pulse", "A4:8"), {.detune_semitones = 1})), 466.16, 0.5);
}

TEST(Synth, ASlideLeavesThePitchAndAGlideArrivesAtIt) {
    EXPECT_NEAR(hertz(between(render(sustained_song("pulse slide=-12 over=200", "A4:8")), 200ms, 1s)), 220,
                0.5);
    const auto glide = render(sustained_song("pulse release=1", "A4:8 ~A5"));
    EXPECT_LT(hertz(between(glide, 1002ms, 1015ms)), 660);
    EXPECT_NEAR(hertz(between(glide, 1100ms, 2s)), 880, 0.5);
}

TEST(Synth, AnArpeggioCyclesThroughItsChord) {
    const auto chord = render(sustained_song("pulse arpeggio=200", "A4^7c:8"));
    Samples start{};
    for (const double expected : {440.0, 659.26, 880.0, 440.0}) {
        EXPECT_NEAR(hertz(between(chord, start, start + 200ms)), expected, 1);
        start += 200ms;
    }
}

TEST(Synth, VibratoSwingsBothWays) {
    const auto note = render(sustained_song("pulse vibrato=100 rate=1", "A4:8"));
    EXPECT_NEAR(hertz(between(note, 220ms, 280ms)), 466, 2);
    EXPECT_NEAR(hertz(between(note, 720ms, 780ms)), 415, 2);
}

TEST(Synth, AnEnvelopeRisesDecaysHoldsAndReleases) {
    const auto note =
        render(parse_song({"test", "instrument i pulse volume=80 attack=100 decay=200 sustain=50 "
                                   "release=300\npattern p @i A4:8\nplay p"}));
    ASSERT_EQ(note.size(), frames_in(1300ms));
    EXPECT_NEAR(peak(between(note, 0ms, 25ms)), 0.2, 0.01);
    EXPECT_NEAR(peak(between(note, 95ms, 105ms)), 0.8, 0.01);
    EXPECT_NEAR(peak(between(note, 300ms, 1s)), 0.4, 0.01);
    EXPECT_LT(peak(between(note, 1290ms, 1300ms)), 0.001);
}

TEST(Synth, FiltersAttenuateFrequenciesBeyondTheirCutoff) {
    const double open = rms(layer("pulse pitch=A5"));
    EXPECT_LT(rms(layer("pulse pitch=A5 lowpass=200")), open / 10);
    EXPECT_LT(rms(layer("pulse pitch=A5 highpass=8000")), open / 5);
    EXPECT_GT(rms(layer("pulse pitch=A5 lowpass=200 sweep=96")), open / 2);
    EXPECT_GT(rms(layer("pulse pitch=A5 lowpass=200 drive=1000")), open / 5);
}

TEST(Synth, AWaitDelaysANoteAndEchoesAlternateSides) {
    const auto note = layer("pulse volume=80 decay=100 wait=50 echo=50");
    EXPECT_EQ(peak(between(note, 0ms, 50ms)), 0);
    const Signal direct = between(note, 50ms, 150ms);
    const Signal first = between(note, 425ms, 525ms);
    const Signal second = between(note, 800ms, 900ms);
    EXPECT_NEAR(rms(first, &StereoSample::right) / rms(direct), 0.5, 0.001);
    EXPECT_LT(rms(first), rms(first, &StereoSample::right) / 2);
    EXPECT_NEAR(rms(second) / rms(direct), 0.25, 0.001);
}

TEST(Synth, OutputDoesNotDependOnBlockSize) {
    const Song song = load_effect("freed");
    Synth whole(song, Repeat::forever);
    Synth pieces(song, Repeat::forever);
    std::vector<StereoSample> joined;
    for (Random random{3}; joined.size() < frames_in(1s);) {
        const auto piece = pull(pieces, Samples(random.next_int(700)));
        joined.insert(joined.end(), piece.begin(), piece.end());
    }
    EXPECT_TRUE(joined == pull(whole, Samples(joined.size())));
}

TEST(Synth, ALoopSoundsTheSameAsWrittenOutRepeats) {
    Synth looped(sustained_song("pulse release=400 echo=50", "C4:3 G4:2"), Repeat::forever);
    Synth written_out(sustained_song("pulse release=400 echo=50", "C4:3 G4:2 C4:3 G4:2 C4:3 G4:2"),
                      Repeat::once);
    EXPECT_TRUE(pull(looped, 1800ms) == pull(written_out, 1800ms));
}

TEST(Synth, TheNumberOfVoicesIsBounded) {
    std::string text;
    for (std::size_t count = 0; count < 2 * Synth::max_voices; ++count) {
        text += "layer pulse volume=1\n";
    }
    const float voices = peak(render(parse_song({"test", text}))) / peak(layer("pulse volume=1"));
    EXPECT_NEAR(voices, Synth::max_voices, 0.01);
}

std::set<std::string> songs_in(std::string_view folder) {
    constexpr std::string_view ending = ".score";
    std::set<std::string> names;
    for (const Asset& asset : all_assets()) {
        if (asset.path.starts_with(folder) && asset.path.ends_with(ending)) {
            names.emplace(
                asset.path.substr(folder.size(), asset.path.size() - folder.size() - ending.size()));
        }
    }
    return names;
}

/// Every sound that a gun, a skill, a relic or the dawn asks for.
std::vector<SoundRequest> build_sounds() {
    std::vector<SoundRequest> requests;
    const auto add = [&](const std::vector<SoundRequest>& more) {
        requests.insert(requests.end(), more.begin(), more.end());
    };
    View view = view_of({});
    view.players.push_back({.id = teammate, .position = here});
    view.match_state.mode = HordeState{.dawned = true};
    for (std::uint8_t number = 0; number < enum_count<Relic>; ++number) {
        view.events.clear();
        for (PlayerView& player : view.players) {
            player.build.loadout.gun = static_cast<Gun>(number % enum_count<Gun>);
            for (const EventKind kind : {EventKind::shot, EventKind::reload, EventKind::reloaded,
                                         EventKind::skill, EventKind::relic_used, EventKind::victory}) {
                view.events.push_back(
                    {.kind = kind, .position = here, .player = player.id, .number = number, .power = number});
            }
        }
        add(sounds_for_events(view));
        view.players[0].charge = static_cast<float>(number) / 8;
        add(ChargeWhine().next_sounds(view));
    }
    return requests;
}

/// Every song that some event, upgrade or entity type can play.
std::set<std::string> songs_in_use() {
    std::set<std::string> used;
    for (const SoundDef& sound : sounds) {
        EXPECT_TRUE(used.emplace(sound.id).second) << sound.id;
    }
    const auto add = [&](const std::optional<SoundRequest>& request) {
        if (request) {
            used.emplace(request->song());
        }
    };
    for (const EntityType type : enum_values<EntityType>()) {
        for (const VoiceEvent voice_event : enum_values<VoiceEvent>()) {
            add(voice_of(type, voice_event));
        }
    }
    for (const UpgradeDef& upgrade : upgrades) {
        PlayerStats stats;
        upgrade.apply(stats);
        add(gunshot_sound(stats, stats.barrels));
        add(pellet_effect_sound(stats));
    }
    std::ranges::for_each(build_sounds(), add);
    for (const BarkTopic topic : enum_values<BarkTopic>()) {
        add(sounds_for_events({.events = {{.kind = EventKind::bark,
                                           .position = tuning::world.centre(),
                                           .number = static_cast<std::uint32_t>(topic)}}})
                .at(0));
    }
    for (const Tile tile : enum_values<Tile>()) {
        for (const EventKind kind : {EventKind::tile_hit, EventKind::tile_changed, EventKind::explosion,
                                     EventKind::fell, EventKind::bargain}) {
            for (const Tile ground : {Tile::gas, Tile::pool}) {
                std::ranges::for_each(sounds_for_events(view_of_tile_event(kind, tile, ground)), add);
            }
        }
    }
    for (std::uint8_t lit = 0; lit <= fixture_progress_steps; ++lit) {
        std::ranges::for_each(
            OngoingSounds().next_sounds(view_of_entity(EntityType::beacon, Pose::attacking, lit)), add);
    }
    return used;
}

TEST(Effects, EachSoundHasASongAndEachSongIsUsed) {
    EXPECT_EQ(songs_in("sounds/"), songs_in_use());
}

TEST(Effects, AreAudibleNeverClipAndEndInSilence) {
    for (const std::string& name : songs_in("sounds/")) {
        const auto samples = render(load_effect(name));
        EXPECT_GT(peak(samples), 0.1) << name;
        EXPECT_LT(peak(samples), Limiter::ceiling) << name;
        EXPECT_LT(peak(Signal(samples).last(10)), 0.001) << name;
    }
}

TEST(Effects, EveryVariationIsAudibleAndNeverClips) {
    for (const SoundDef& sound : sounds) {
        for (const Variation variation :
             std::span(effect_variations).first(sound.varies ? effect_variations.size() : 0)) {
            const float loudest = peak(render(load_effect(sound.id), variation));
            EXPECT_GT(loudest, 0.1) << sound.id;
            EXPECT_LT(loudest, Limiter::ceiling) << sound.id;
        }
    }
}

TEST(Effects, ThePlayersShotIsFarLouderThanATeammates) {
    const auto loudness = [](std::string_view id) {
        return rms(between(render(load_effect(id)), 0ms, 100ms));
    };
    EXPECT_GT(loudness("shot"), 2.5 * loudness("ally_shot"));
}

TEST(Effects, NoVariationOfAGunOrASkillClips) {
    std::set<std::string_view> songs;
    for (const SoundRequest& request : build_sounds()) {
        if (def(request.sound).varies && songs.insert(request.song()).second) {
            for (const Variation variation : effect_variations) {
                EXPECT_LT(peak(render(load_effect(request.song()), variation)), Limiter::ceiling)
                    << request.song();
            }
        }
    }
}

TEST(Effects, TheBlunderbussIsTheLoudestGunAndTheDrumTheQuietest) {
    const auto loudness = [](std::string_view id) {
        auto samples = render(load_effect(id));
        samples.resize(frames_in(400ms));
        return rms(samples);
    };
    for (const char* gun : {"shot", "guns/pump", "guns/long", "guns/lance", "guns/mortar"}) {
        EXPECT_GT(loudness("guns/blunderbuss"), 1.2 * loudness(gun)) << gun;
        EXPECT_LT(loudness("guns/drum"), 0.7 * loudness(gun)) << gun;
    }
    EXPECT_GT(loudness("guns/lance"), 1.3 * loudness("guns/long"));
}

TEST(Effects, LastUnderASecondOrUnderFourIfHighPriority) {
    for (const SoundDef& sound : sounds) {
        EXPECT_LT(sounding_length(load_effect(sound.id)), sound.high_priority ? 4s : 1s) << sound.id;
    }
}

TEST(Effects, LargerMonstersHaveLowerPitchedKillSounds) {
    const auto pitch = [](std::string_view id) { return hertz(render(load_effect(id))); };
    EXPECT_GT(pitch("kill_small"), 1.3 * pitch("kill"));
    EXPECT_GT(pitch("kill"), 1.3 * pitch("kill_large"));
}

class Tune : public testing::TestWithParam<std::string> {};

TEST_P(Tune, LastsHalfAMinuteWithMelodyBassAndDrums) {
    const Song song = load_tune(GetParam());
    EXPECT_GE(song.length, 30s);
    std::set<Pitch> melody;
    std::set<Pitch> bass;
    int drum_hits = 0;
    for (const Note& note : song.notes) {
        const Instrument& instrument = song.instruments[note.tone.instrument];
        if (instrument.wave == Wave::noise || instrument.slide_semitones != 0) {
            ++drum_hits;
        } else {
            (note.tone.pitch < parse_pitch("A3") ? bass : melody).insert(note.tone.pitch);
        }
    }
    EXPECT_GE(melody.size(), 12U);
    EXPECT_GE(bass.size(), 4U);
    EXPECT_GE(drum_hits, 60);
}

TEST_P(Tune, LeavesHeadroomForEffectsAndLoopsWithoutGapOrClick) {
    const Song song = load_tune(GetParam());
    Synth synth(song, Repeat::forever);
    const auto samples = pull(synth, song.length + 1s);
    EXPECT_LT(peak(samples), 0.5);
    for (Samples at{}; at < song.length; at += 1s) {
        EXPECT_GT(peak(between(samples, at, at + 1s)), 0.03) << "at second " << at / 1s;
    }
    EXPECT_GT(peak(between(samples, song.length - 100ms, song.length)), 0.01);
    EXPECT_GT(peak(between(samples, song.length, song.length + 100ms)), 0.01);
    const std::size_t loop_point = frames_in(song.length);
    EXPECT_NEAR(samples[loop_point].left, samples[loop_point - 1].left, 0.02);
}

INSTANTIATE_TEST_SUITE_P(Music, Tune, testing::ValuesIn(songs_in("music/")),
                         [](const auto& tune) { return tune.param; });

std::unique_ptr<Synth> drone(const std::string& note) {
    return std::make_unique<Synth>(sustained_song("pulse volume=50", note + ":256"), Repeat::forever);
}

TEST(MusicPlayer, FadesOneTuneOutBeforeTheLatestChoiceStarts) {
    MusicPlayer music;
    music.change_to(drone("A4"));
    EXPECT_NEAR(peak(pull(music, 100ms)), 0.5, 0.01);

    music.change_to(drone("C2"));
    const auto fading = pull(music, MusicPlayer::fade_time / 2);
    EXPECT_NEAR(hertz(fading), 440, 1);
    EXPECT_NEAR(peak(Signal(fading).last(100)), 0.25, 0.01);
    music.change_to(drone("A5"));
    EXPECT_LT(peak(Signal(pull(music, MusicPlayer::fade_time / 2)).last(100)), 0.01);

    const auto next = pull(music, 100ms);
    EXPECT_NEAR(hertz(next), 880, 1);
    EXPECT_NEAR(peak(next), 0.5, 0.01);
}

TEST(Limiter, LeavesAQuietMixAloneHoldsALoudOneAndRecovers) {
    const auto quiet = render(sustained_song("triangle volume=50", "A4:8"));
    Limiter limiter;
    auto samples = quiet;
    limiter.apply(samples, 1);
    EXPECT_TRUE(samples == quiet);

    for (StereoSample& sample : samples) {
        sample.right *= 10;
    }
    limiter.apply(samples, 1);
    EXPECT_NEAR(peak(samples), Limiter::ceiling, 1e-5);

    samples = quiet;
    limiter.apply(samples, 1);
    EXPECT_LT(peak(between(samples, 0ms, 50ms)), 0.25);
    EXPECT_EQ(peak(between(samples, 500ms, 1s)), peak(quiet));
}

} // namespace
} // namespace buckshot::audio
