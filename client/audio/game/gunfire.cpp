#include "client/audio/game/gunfire.hpp"

#include "client/cues/gun_kick.hpp"

#include <algorithm>

namespace buckshot::audio {
namespace {

struct PelletEffectSound {
    std::uint8_t PelletEffects::* level;
    std::string_view variant;
};

/// The earlier row wins a tie. Piercing (`piercing`) uses the default song.
constexpr auto pellet_effect_sounds = std::to_array<PelletEffectSound>({
    {&PelletEffects::fire, "guns/fire"},
    {&PelletEffects::frost, "guns/frost"},
    {&PelletEffects::blast, "guns/blast"},
    {&PelletEffects::ricochets, "guns/ricochet"},
    {&PelletEffects::piercing, ""},
});

constexpr auto songs_of_guns = full_table<Gun, GunSongs>({
    {},
    {"guns/pump", "guns/pump_ally", "guns/pump_reload", "guns/pump_reloaded"},
    {"guns/blunderbuss", "guns/blunderbuss_ally", "guns/blunderbuss_reload", "guns/blunderbuss_reloaded"},
    {"guns/long", "guns/long_ally", "guns/long_reload", "guns/long_reloaded"},
    {"guns/drum", "guns/drum_ally", "guns/drum_reload", "guns/drum_reloaded"},
    {"guns/mortar", "guns/mortar_ally", "guns/mortar_reload", "guns/mortar_reloaded"},
});

} // namespace

const GunSongs& gun_songs(Gun gun) {
    return songs_of_guns[gun];
}

SoundRequest shot_sound(const Event& shot, const View& view) {
    const Gun gun = gun_in(shot, view);
    const LocalPlayerView* const local = view.find_local(shot.player);
    if (local == nullptr) {
        return {.sound = Sound::teammate_shot, .variant = gun_songs(gun).teammate_shot};
    }
    if (gun == Gun::double_barrel) {
        return gunshot_sound(local->stats, shot.shells);
    }
    return {.sound = def(gun).loading == Loading::cools ? Sound::rapid_shot : Sound::shot,
            .variant = is_full_charge(shot, view) ? "guns/lance" : gun_songs(gun).shot};
}

SoundRequest gunshot_sound(const PlayerStats& stats, int shells) {
    if (shells > 1) {
        return {.sound = Sound::shot, .variant = "guns/both_barrels"};
    }
    if (stats.slugs > 0) {
        return {.sound = Sound::shot, .variant = "guns/slugs"};
    }
    return {.sound = Sound::shot, .variant = stats.choke ? "guns/multi_shot" : ""};
}

std::optional<SoundRequest> pellet_effect_sound(const PlayerStats& stats) {
    const auto song = [](std::string_view name) {
        return SoundRequest{.sound = Sound::pellet_effect, .variant = name};
    };
    if (stats.effects.electric) {
        return song("guns/electric");
    }
    if (stats.pattern.cannonball) {
        return song("guns/cannonball");
    }
    const auto level = [&](const PelletEffectSound& sound) { return stats.effects.*sound.level; };
    const PelletEffectSound& highest = *std::ranges::max_element(pellet_effect_sounds, {}, level);
    if (level(highest) == 0) {
        return stats.pattern.blades > 0 ? std::optional(song("guns/blade")) : std::nullopt;
    }
    return song(highest.variant);
}

} // namespace buckshot::audio
