#include "client/audio/game/gunfire.hpp"

#include <algorithm>

namespace buckshot::audio {
namespace {

struct PayloadSound {
    int Loadout::* level;
    std::string_view variant;
};

/// The first wins a tie. Piercing has the plain sound.
constexpr auto payload_sounds = std::to_array<PayloadSound>({
    {&Loadout::fire, "guns/fire"},
    {&Loadout::frost, "guns/frost"},
    {&Loadout::blast, "guns/blast"},
    {&Loadout::ricochets, "guns/ricochet"},
    {&Loadout::deflections, ""},
});

} // namespace

Cue report_of(const Loadout& loadout, int shells) {
    if (shells > 1) {
        return {.sound = Sound::shot, .variant = "guns/both_barrels"};
    }
    if (loadout.slugs > 0) {
        return {.sound = Sound::shot, .variant = "guns/slugs"};
    }
    return {.sound = Sound::shot, .variant = loadout.choke ? "guns/multi_shot" : ""};
}

std::optional<Cue> payload_of(const Loadout& loadout) {
    const auto level = [&](const PayloadSound& sound) { return loadout.*sound.level; };
    const PayloadSound& highest = *std::ranges::max_element(payload_sounds, {}, level);
    if (level(highest) == 0) {
        return std::nullopt;
    }
    return Cue{.sound = Sound::payload, .variant = highest.variant};
}

} // namespace buckshot::audio
