#include "client/audio/game/gunfire.hpp"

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

} // namespace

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
    const auto level = [&](const PelletEffectSound& sound) { return stats.effects.*sound.level; };
    const PelletEffectSound& highest = *std::ranges::max_element(pellet_effect_sounds, {}, level);
    if (level(highest) == 0) {
        return std::nullopt;
    }
    return SoundRequest{.sound = Sound::pellet_effect, .variant = highest.variant};
}

} // namespace buckshot::audio
