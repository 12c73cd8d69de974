#pragma once

#include "common/base/time.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace buckshot::audio {

enum class Sound : std::uint8_t {
    shot,
    ally_shot,
    reload,
    reloaded,
    hit,
    kill_small,
    kill,
    kill_large,
    burrow,
    bite,
    heartbeat,
    cocooned,
    freed,
    arrived,
    marker,
    wave,
    game_over,
    menu_move,
    menu_confirm,
    menu_back,
    menu_error,
    chat,
    count,
};

/// Who keeps a channel when there are too few.
enum class Priority : std::uint8_t {
    background, ///< What others do.
    own,        ///< What the player does and suffers.
    news,       ///< What the player must not miss. It carries across the whole forest.
};

/// How a sound behaves in the mix. The player's own and everyone else's are limited apart.
struct SoundTraits {
    std::string_view id;             ///< Its score is assets/sounds/ID.score.
    int voices = 1;                  ///< How many may sound at once.
    std::chrono::milliseconds gap{}; ///< The least time between two starts.
    float others_gain = 1;           ///< When it is not the player's own.
    bool varies = false;             ///< Whether it is heard so often that it needs several takes.
    bool tires = false;              ///< Whether the player's own grow quieter as they come thick and fast.
    bool news = false;               ///< Whether it has Priority::news.
};

inline constexpr auto sounds = std::to_array<SoundTraits>({
    {.id = "shot", .voices = 3, .gap = 20ms, .varies = true},
    {.id = "ally_shot", .voices = 3, .gap = 90ms, .varies = true},
    {.id = "reload", .gap = 250ms, .others_gain = 0.25F},
    {.id = "reloaded", .gap = 150ms, .others_gain = 0.2F},
    {.id = "hit", .voices = 2, .gap = 50ms, .others_gain = 0.3F, .varies = true, .tires = true},
    {.id = "kill_small", .voices = 2, .gap = 70ms, .others_gain = 0.35F, .varies = true, .tires = true},
    {.id = "kill", .voices = 2, .gap = 90ms, .others_gain = 0.35F, .varies = true, .tires = true},
    {.id = "kill_large", .voices = 2, .gap = 160ms, .others_gain = 0.35F, .varies = true, .tires = true},
    {.id = "burrow", .voices = 2, .gap = 280ms, .varies = true},
    {.id = "bite", .gap = 180ms, .others_gain = 0.25F, .varies = true},
    {.id = "heartbeat", .gap = 300ms, .news = true},
    {.id = "cocooned", .gap = 500ms, .others_gain = 0.65F, .news = true},
    {.id = "freed", .gap = 400ms, .others_gain = 0.65F, .news = true},
    {.id = "arrived", .gap = 500ms, .others_gain = 0.65F, .news = true},
    {.id = "marker", .gap = 300ms, .news = true},
    {.id = "wave", .gap = 800ms, .news = true},
    {.id = "game_over", .gap = 1000ms, .news = true},
    {.id = "menu_move", .voices = 2, .gap = 30ms, .news = true},
    {.id = "menu_confirm", .voices = 2, .gap = 50ms, .news = true},
    {.id = "menu_back", .voices = 2, .gap = 50ms, .news = true},
    {.id = "menu_error", .gap = 150ms, .news = true},
    {.id = "chat", .gap = 250ms, .news = true},
});
static_assert(sounds.size() == static_cast<std::size_t>(Sound::count));

constexpr const SoundTraits& traits(Sound sound) {
    return sounds[static_cast<std::size_t>(sound)];
}

/// A request to play a sound.
struct Cue {
    Sound sound = Sound::shot;
    bool own = true;
    float gain = 1;
    float pan = 0; ///< From -1 (left) to 1.

    [[nodiscard]] constexpr Priority priority() const {
        if (traits(sound).news) {
            return Priority::news;
        }
        return own ? Priority::own : Priority::background;
    }
};

} // namespace buckshot::audio
