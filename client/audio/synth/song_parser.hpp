#pragma once

#include "client/assets/assets.hpp"
#include "client/audio/synth/notation.hpp"

namespace buckshot::audio {

/// Reads a score as docs/sound.md describes it. It may use whatever `shared_instruments` defines.
/// Throws a SongError that starts with the path and line at fault.
Song parse_song(const Asset& file, const Asset& shared_instruments = {});

/// If there is an assets/sounds/NAME.score, its NAME, in memory that lasts as long as the program.
std::optional<std::string_view> find_effect(std::string_view name);
/// Whether there is an assets/music/NAME.score.
bool has_tune(std::string_view name);

/// Reads assets/sounds/NAME.score. Throws std::out_of_range if there is none.
Song load_effect(std::string_view name);
/// Reads assets/music/NAME.score, with the band that all tunes share. Throws likewise.
Song load_tune(std::string_view name);

} // namespace buckshot::audio
