#pragma once

#include "client/assets/assets.hpp"
#include "client/audio/synth/notation.hpp"

namespace buckshot::audio {

/// Parses a song in the .score format (see docs/contributors/sound.md). The song may use any definition in
/// `shared_instruments`. Throws a SongError whose message starts with the path and line of the error.
Song parse_song(const Asset& file, const Asset& shared_instruments = {});

/// If assets/sounds/NAME.score exists, returns NAME as a view that stays valid until the program exits.
std::optional<std::string_view> find_effect(std::string_view name);
/// Whether there is an assets/music/NAME.score.
bool has_tune(std::string_view name);

/// Reads assets/sounds/NAME.score. Throws std::out_of_range if there is none.
Song load_effect(std::string_view name);
/// Reads assets/music/NAME.score, with the shared instruments. Throws std::out_of_range if there is none.
Song load_tune(std::string_view name);

} // namespace buckshot::audio
