#include "client/audio/game/build_sounds.hpp"
#include "client/audio/game/event_sounds.hpp"
#include "client/audio/mixer/channels.hpp"
#include "common/game/player/weapon.hpp"
#include "tests/client/audio/audio_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::audio {
namespace {

SoundRequest heard_with(Gun gun, const Event& event) {
    View view = view_of({event});
    view.players.push_back({.id = teammate, .position = here});
    for (PlayerView& player : view.players) {
        player.build.loadout.gun = gun;
    }
    return sounds_for_events(view).at(0);
}

TEST(BuildSounds, EachGunHasItsOwnShotsAndReload) {
    std::set<std::string_view> songs;
    for (const Gun gun : enum_values<Gun>()) {
        for (const Event& event : {event_at(EventKind::shot, me), event_at(EventKind::shot, teammate),
                                   event_at(EventKind::reload, me), event_at(EventKind::reloaded, me)}) {
            EXPECT_TRUE(songs.insert(heard_with(gun, event).song()).second) << def(gun).id;
        }
        EXPECT_EQ(heard_with(gun, event_at(EventKind::companion_shot, me)).song(), "companion_shot");
    }
}

TEST(BuildSounds, OnlyAChargedGunFiresALance) {
    Event shot = event_at(EventKind::shot, me);
    shot.power = full_charge;
    EXPECT_EQ(heard_with(Gun::long_gun, shot).song(), "guns/lance");
    EXPECT_EQ(heard_with(Gun::mortar, shot).song(), "guns/mortar");
}

TEST(BuildSounds, TheDrumDucksNoWarning) {
    Channels channels;
    channels.admit(heard_with(Gun::drum, event_at(EventKind::shot, me)), 1s, 0s);
    EXPECT_EQ(channels.admit({Sound::windup, false}, 1s, 10ms).value().gain, 1);
}

TEST(BuildSounds, EachSkillHasItsOwnAndAnUnknownOneDoesNoHarm) {
    std::set<std::string_view> songs;
    for (const HunterDef& hunter : hunter_defs) {
        EXPECT_TRUE(
            songs.insert(skill_sound({.number = static_cast<std::uint32_t>(hunter.skill)}).song()).second);
    }
    EXPECT_TRUE(songs.contains(skill_sound({.number = UINT32_MAX}).song()));
}

TEST(ChargeWhine, RisesInStepsAndClicksOnceAtFullCharge) {
    View view = view_of({});
    ChargeWhine whine;
    for (int round = 0; round < 2; ++round) {
        std::vector<std::string_view> songs;
        for (int frame = 0; frame < 60; ++frame) {
            view.players[0].charge = std::min(static_cast<float>(frame) / 40, 1.0F);
            std::ranges::transform(whine.next_sounds(view), std::back_inserter(songs), &SoundRequest::song);
        }
        EXPECT_EQ(songs, (std::vector<std::string_view>{"guns/charge", "guns/charge_2", "guns/charge_3",
                                                        "guns/charge_4", "guns/charged"}));
    }
}

} // namespace
} // namespace buckshot::audio
