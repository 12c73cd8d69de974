#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "client/view/view.hpp"

#include <optional>

/// The local player's shot sound depends on their gun and upgrades: a gunshot, with a pellet effect on top.
namespace buckshot::audio {

/// The songs of one gun. An empty name means the double barrel's.
struct GunSongs {
    std::string_view shot;
    std::string_view teammate_shot;
    std::string_view reload;
    std::string_view reloaded;

    bool operator==(const GunSongs&) const = default;
};

const GunSongs& gun_songs(Gun gun);
/// The gunshot for anyone's `shot` event.
SoundRequest shot_sound(const Event& shot, const View& view);
/// The double barrel's gunshot.
SoundRequest gunshot_sound(const PlayerStats& stats, int shells);
/// The sound of an evolution that has one, or else of the pellet upgrade with the highest level, or else of a
/// blade. Nothing if the player has none of these.
std::optional<SoundRequest> pellet_effect_sound(const PlayerStats& stats);

} // namespace buckshot::audio
