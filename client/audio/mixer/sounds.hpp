#pragma once

#include "common/base/time.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace buckshot::audio {

enum class Sound : std::uint8_t {
    shot,
    pellet_effect, ///< What the pellets carry, heard over the shot.
    teammate_shot,
    reload,
    reloaded,
    hit,
    kill_small,
    kill,
    kill_large,
    burrow,
    player_hurt,
    heartbeat,
    cocooned,
    freed,
    arrived,
    map_ping,
    wave,
    game_over,
    windup,
    attack,
    teleport,
    despawn,
    cry, ///< Whatever a boss or an ally utters.
    deflect,
    blast,
    stomp,
    dodge,
    ghost,
    swap,
    ghost_lost,
    coin,
    berry,
    power_up,
    shield,
    shield_failing,
    stunned,
    bought,
    companion_shot,
    bark,
    lull,
    life_lost,
    egg,
    boss,
    boss_down,
    saved,
    rewind,
    tree_bitten,
    achievement,
    fireworks,
    victory,
    menu_move,
    menu_confirm,
    menu_back,
    menu_error,
    chat,
    count,
};

/// Who keeps a channel when there are too few.
enum class Priority : std::uint8_t {
    background,    ///< What others do.
    own,           ///< What the player does and suffers.
    high_priority, ///< What the player must not miss. It carries across the whole forest.
};

/// How a sound behaves in the mix. The player's own and everyone else's are limited apart.
struct SoundDef {
    std::string_view id;               ///< Its score is assets/sounds/ID.score.
    int voices = 1;                    ///< How many may sound at once.
    std::chrono::milliseconds gap{};   ///< The least time between two starts.
    float others_gain = 1;             ///< When it is not the player's own.
    bool varies = false;               ///< Whether it is heard so often that it needs several takes.
    bool attenuates_on_repeat = false; ///< Whether it grows quieter as it recurs, unless it is background.
    bool high_priority = false;        ///< Whether it has Priority::news.
};

inline constexpr auto sounds = std::to_array<SoundDef>({
    {.id = "shot", .voices = 3, .gap = 20ms, .varies = true},
    {.id = "payload", .voices = 2, .gap = 90ms, .varies = true},
    {.id = "ally_shot", .voices = 3, .gap = 90ms, .varies = true},
    {.id = "reload", .gap = 250ms, .others_gain = 0.25F},
    {.id = "reloaded", .gap = 150ms, .others_gain = 0.2F},
    {.id = "hit",
     .voices = 2,
     .gap = 50ms,
     .others_gain = 0.3F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "kill_small",
     .voices = 2,
     .gap = 70ms,
     .others_gain = 0.35F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "kill",
     .voices = 2,
     .gap = 90ms,
     .others_gain = 0.35F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "kill_large",
     .voices = 2,
     .gap = 160ms,
     .others_gain = 0.35F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "burrow", .voices = 2, .gap = 280ms, .varies = true},
    {.id = "bite", .gap = 180ms, .others_gain = 0.25F, .varies = true},
    {.id = "heartbeat", .gap = 300ms, .high_priority = true},
    {.id = "cocooned", .gap = 500ms, .others_gain = 0.65F, .high_priority = true},
    {.id = "freed", .gap = 400ms, .others_gain = 0.65F, .high_priority = true},
    {.id = "arrived", .gap = 500ms, .others_gain = 0.65F, .high_priority = true},
    {.id = "marker", .gap = 300ms, .high_priority = true},
    {.id = "wave", .gap = 800ms, .high_priority = true},
    {.id = "game_over", .gap = 1000ms, .high_priority = true},
    {.id = "warn", .voices = 3, .gap = 140ms, .varies = true},
    {.id = "attack", .voices = 2, .gap = 130ms, .others_gain = 0.7F, .varies = true},
    {.id = "jump", .voices = 2, .gap = 150ms, .varies = true},
    {.id = "vanish", .gap = 300ms, .others_gain = 0.6F, .varies = true},
    {.id = "cry", .voices = 3, .gap = 50ms, .attenuates_on_repeat = true, .high_priority = true},
    {.id = "glance",
     .voices = 2,
     .gap = 110ms,
     .others_gain = 0.7F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "blast", .voices = 2, .gap = 200ms, .others_gain = 0.5F, .varies = true},
    {.id = "stomp",
     .voices = 2,
     .gap = 110ms,
     .others_gain = 0.35F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "dodge", .gap = 200ms, .others_gain = 0.35F, .varies = true},
    {.id = "ghost", .gap = 300ms, .others_gain = 0.35F},
    {.id = "swap", .voices = 2, .gap = 80ms, .others_gain = 0.35F},
    {.id = "ghost_lost", .gap = 300ms, .others_gain = 0.35F},
    {.id = "coin", .voices = 2, .gap = 80ms, .others_gain = 0.4F, .attenuates_on_repeat = true},
    {.id = "berry", .gap = 150ms, .others_gain = 0.3F},
    {.id = "power_up", .gap = 200ms, .others_gain = 0.35F},
    {.id = "shield", .voices = 2, .gap = 300ms},
    {.id = "shield_failing", .gap = 80ms, .high_priority = true},
    {.id = "stunned", .gap = 400ms, .others_gain = 0.3F},
    {.id = "bought", .voices = 2, .gap = 100ms, .others_gain = 0.25F},
    {.id = "companion_shot", .voices = 2, .gap = 120ms, .varies = true},
    {.id = "speech", .gap = 700ms, .varies = true, .high_priority = true},
    {.id = "lull", .gap = 1000ms, .high_priority = true},
    {.id = "life_lost", .gap = 1000ms, .others_gain = 0.4F, .high_priority = true},
    {.id = "egg", .gap = 1000ms, .high_priority = true},
    {.id = "boss", .gap = 500ms, .high_priority = true},
    {.id = "boss_down", .gap = 500ms, .high_priority = true},
    {.id = "saved", .gap = 500ms, .high_priority = true},
    {.id = "rewind", .gap = 1000ms, .high_priority = true},
    {.id = "tree_bitten", .gap = 400ms, .high_priority = true},
    {.id = "achievement", .gap = 1000ms, .others_gain = 0.4F, .high_priority = true},
    {.id = "fireworks", .gap = 1000ms, .others_gain = 0.65F, .high_priority = true},
    {.id = "victory", .gap = 1000ms, .high_priority = true},
    {.id = "menu_move", .voices = 2, .gap = 30ms, .high_priority = true},
    {.id = "menu_confirm", .voices = 2, .gap = 50ms, .high_priority = true},
    {.id = "menu_back", .voices = 2, .gap = 50ms, .high_priority = true},
    {.id = "menu_error", .gap = 150ms, .high_priority = true},
    {.id = "chat", .gap = 250ms, .high_priority = true},
});
static_assert(sounds.size() == static_cast<std::size_t>(Sound::count));

constexpr const SoundDef& def(Sound sound) {
    return sounds[static_cast<std::size_t>(sound)];
}

/// A request to play a sound.
struct SoundRequest {
    Sound sound = Sound::shot;
    bool own = true;
    float gain = 1;
    float pan = 0; ///< From -1 (left) to 1.
    /// Another score to play under the sound's limits, such as a monster's own voice.
    std::string_view variant{};

    /// Its name in assets/sounds.
    [[nodiscard]] constexpr std::string_view song() const {
        return variant.empty() ? def(sound).id : variant;
    }
    [[nodiscard]] constexpr Priority priority() const {
        if (def(sound).high_priority) {
            return Priority::high_priority;
        }
        return own ? Priority::own : Priority::background;
    }
    bool operator==(const SoundRequest&) const = default;
};

} // namespace buckshot::audio
