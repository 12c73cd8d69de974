#pragma once

#include "common/base/time.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace buckshot::audio {

enum class Sound : std::uint8_t {
    shot,
    pellet_effect, ///< A pellet upgrade such as fire or frost, played on top of the shot.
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
    cry, ///< Any voice of a boss or an ally.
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
    tile_hit,
    tile_cracked,
    tile_broke,
    ignite,
    fire,
    fuse,
    freeze,
    regrow,
    explosion,
    fell,
    bell,
    cart_coming,
    cart_rumble,
    slam,
    thunder,
    rain,
    arena,
    elite,
    objective_begun,
    objective_step,
    objective_loss,
    objective_done,
    objective_failed,
    cutting,
    kindling,
    cart_creak,
    keg_taken,
    keg_thrown,
    shrine_hum,
    bargain,
    chest,
    road_taken,
    marked,
    rapid_shot, ///< The drum gun's. Unlike `shot` it ducks nothing, or no warning would be heard through it.
    shell_loaded,
    shell_burst,
    charge,
    charged,
    skill,
    rallied,
    blocked,
    snapped,
    thorns,
    stamp,
    shatter,
    zap,
    relic_used,
    saved_by_relic,
    relic_gained,
    upgraded,
    evolved,
    traded,
    level_up,
    swarm,
    menu_move,
    menu_confirm,
    menu_back,
    menu_error,
    chat,
    count,
};

/// Decides which sounds keep a channel when there are too few. Lowest first.
enum class Priority : std::uint8_t {
    background,    ///< Sounds of teammates and other entities.
    own,           ///< The local player's actions, and things that happen to them.
    high_priority, ///< Sounds that the player must not miss. Audible at any distance.
};

/// How a sound behaves in the mix. The limits apply separately to the local player and to everyone else.
struct SoundDef {
    std::string_view id;                      ///< The song file is assets/sounds/ID.score.
    int voices = 1;                           ///< How many instances may play at once.
    std::chrono::milliseconds min_interval{}; ///< Minimum time between two starts.
    float others_gain = 1;                    ///< Gain when the sound is not the local player's.
    bool varies = false;                      ///< Frequent enough to need several variations.
    bool attenuates_on_repeat = false;        ///< Gets quieter as it repeats, except at background priority.
    bool high_priority = false;               ///< Always plays at Priority::high_priority.
};

inline constexpr auto sounds = std::to_array<SoundDef>({
    {.id = "shot", .voices = 3, .min_interval = 20ms, .varies = true},
    {.id = "payload", .voices = 2, .min_interval = 90ms, .varies = true},
    {.id = "ally_shot", .voices = 3, .min_interval = 90ms, .varies = true},
    {.id = "reload", .min_interval = 250ms, .others_gain = 0.25F},
    {.id = "reloaded", .min_interval = 150ms, .others_gain = 0.2F},
    {.id = "hit",
     .voices = 2,
     .min_interval = 50ms,
     .others_gain = 0.3F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "kill_small",
     .voices = 2,
     .min_interval = 70ms,
     .others_gain = 0.35F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "kill",
     .voices = 2,
     .min_interval = 90ms,
     .others_gain = 0.35F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "kill_large",
     .voices = 2,
     .min_interval = 160ms,
     .others_gain = 0.35F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "burrow", .voices = 2, .min_interval = 280ms, .varies = true},
    {.id = "bite", .min_interval = 180ms, .others_gain = 0.25F, .varies = true},
    {.id = "heartbeat", .min_interval = 300ms, .high_priority = true},
    {.id = "cocooned", .min_interval = 500ms, .others_gain = 0.65F, .high_priority = true},
    {.id = "freed", .min_interval = 400ms, .others_gain = 0.65F, .high_priority = true},
    {.id = "arrived", .min_interval = 500ms, .others_gain = 0.65F, .high_priority = true},
    {.id = "marker", .min_interval = 300ms, .high_priority = true},
    {.id = "wave", .min_interval = 800ms, .high_priority = true},
    {.id = "game_over", .min_interval = 1000ms, .high_priority = true},
    {.id = "warn", .voices = 3, .min_interval = 140ms, .varies = true},
    {.id = "attack", .voices = 2, .min_interval = 130ms, .others_gain = 0.7F, .varies = true},
    {.id = "jump", .voices = 2, .min_interval = 150ms, .varies = true},
    {.id = "vanish", .min_interval = 300ms, .others_gain = 0.6F, .varies = true},
    {.id = "cry", .voices = 3, .min_interval = 50ms, .attenuates_on_repeat = true, .high_priority = true},
    {.id = "glance",
     .voices = 2,
     .min_interval = 110ms,
     .others_gain = 0.7F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "blast", .voices = 2, .min_interval = 200ms, .others_gain = 0.5F, .varies = true},
    {.id = "stomp",
     .voices = 2,
     .min_interval = 110ms,
     .others_gain = 0.35F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "dodge", .min_interval = 200ms, .others_gain = 0.35F, .varies = true},
    {.id = "ghost", .min_interval = 300ms, .others_gain = 0.35F},
    {.id = "swap", .voices = 2, .min_interval = 80ms, .others_gain = 0.35F},
    {.id = "ghost_lost", .min_interval = 300ms, .others_gain = 0.35F},
    {.id = "coin", .voices = 2, .min_interval = 80ms, .others_gain = 0.4F, .attenuates_on_repeat = true},
    {.id = "berry", .min_interval = 150ms, .others_gain = 0.3F},
    {.id = "power_up", .min_interval = 200ms, .others_gain = 0.35F},
    {.id = "shield", .voices = 2, .min_interval = 300ms},
    {.id = "shield_failing", .min_interval = 80ms, .high_priority = true},
    {.id = "stunned", .min_interval = 400ms, .others_gain = 0.3F},
    {.id = "bought", .voices = 2, .min_interval = 100ms, .others_gain = 0.25F},
    {.id = "companion_shot", .voices = 2, .min_interval = 120ms, .varies = true},
    {.id = "speech", .min_interval = 700ms, .varies = true, .high_priority = true},
    {.id = "lull", .min_interval = 1000ms, .high_priority = true},
    {.id = "life_lost", .min_interval = 1000ms, .others_gain = 0.4F, .high_priority = true},
    {.id = "egg", .min_interval = 1000ms, .high_priority = true},
    {.id = "boss", .min_interval = 500ms, .high_priority = true},
    {.id = "boss_down", .min_interval = 500ms, .high_priority = true},
    {.id = "saved", .min_interval = 500ms, .high_priority = true},
    {.id = "rewind", .min_interval = 1000ms, .high_priority = true},
    {.id = "tree_bitten", .min_interval = 400ms, .high_priority = true},
    {.id = "achievement", .min_interval = 1000ms, .others_gain = 0.4F, .high_priority = true},
    {.id = "fireworks", .min_interval = 1000ms, .others_gain = 0.65F, .high_priority = true},
    {.id = "victory", .min_interval = 1000ms, .high_priority = true},
    {.id = "tiles/hit_stone",
     .voices = 2,
     .min_interval = 80ms,
     .others_gain = 0.3F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "tiles/crack", .min_interval = 150ms, .varies = true},
    {.id = "tiles/break_stone", .voices = 2, .min_interval = 120ms, .varies = true},
    {.id = "tiles/ignite", .min_interval = 350ms, .varies = true},
    {.id = "tiles/fire", .voices = 2, .min_interval = 300ms, .others_gain = 0.7F, .varies = true},
    {.id = "tiles/fuse", .min_interval = 200ms},
    {.id = "tiles/freeze", .min_interval = 250ms, .others_gain = 0.7F, .varies = true},
    {.id = "tiles/regrow", .min_interval = 400ms, .others_gain = 0.6F, .varies = true},
    {.id = "dangers/keg",
     .voices = 2,
     .min_interval = 140ms,
     .varies = true,
     .attenuates_on_repeat = true,
     .high_priority = true},
    {.id = "dangers/fall", .voices = 2, .min_interval = 180ms, .varies = true},
    {.id = "dangers/bell", .min_interval = 500ms, .high_priority = true},
    {.id = "dangers/cart_coming", .min_interval = 1000ms, .high_priority = true},
    {.id = "dangers/cart_rumble", .voices = 2, .min_interval = 200ms, .varies = true},
    {.id = "dangers/slam", .voices = 2, .min_interval = 200ms, .varies = true},
    {.id = "dangers/thunder", .min_interval = 500ms, .varies = true, .high_priority = true},
    {.id = "dangers/rain", .voices = 2, .min_interval = 400ms, .others_gain = 0.25F, .varies = true},
    {.id = "dangers/arena", .min_interval = 1000ms, .high_priority = true},
    {.id = "elite", .min_interval = 1500ms, .high_priority = true},
    {.id = "objectives/begun", .min_interval = 1000ms, .high_priority = true},
    {.id = "objectives/step", .min_interval = 300ms, .high_priority = true},
    {.id = "objectives/loss", .min_interval = 500ms, .high_priority = true},
    {.id = "objectives/done", .min_interval = 1000ms, .high_priority = true},
    {.id = "objectives/failed", .min_interval = 1000ms, .high_priority = true},
    {.id = "objectives/cutting", .min_interval = 200ms, .varies = true},
    {.id = "objectives/kindling", .min_interval = 500ms},
    {.id = "objectives/cart_creak", .min_interval = 500ms, .varies = true},
    {.id = "objectives/keg_taken", .min_interval = 200ms, .others_gain = 0.6F},
    {.id = "objectives/keg_thrown", .min_interval = 200ms, .others_gain = 0.6F},
    {.id = "objectives/shrine_hum", .voices = 2, .min_interval = 400ms},
    {.id = "objectives/bargain_blood", .min_interval = 500ms, .others_gain = 0.65F, .high_priority = true},
    {.id = "chest", .min_interval = 300ms, .others_gain = 0.5F},
    {.id = "road_taken", .min_interval = 1000ms, .high_priority = true},
    {.id = "marked", .min_interval = 300ms, .high_priority = true},
    {.id = "guns/drum", .voices = 2, .min_interval = 45ms, .varies = true},
    {.id = "guns/shell_loaded", .voices = 2, .min_interval = 50ms, .others_gain = 0.2F, .varies = true},
    {.id = "guns/shell_burst", .voices = 2, .min_interval = 100ms, .others_gain = 0.4F, .varies = true},
    {.id = "guns/charge", .voices = 2, .min_interval = 30ms},
    {.id = "guns/charged", .min_interval = 100ms},
    {.id = "skills/rally", .voices = 2, .min_interval = 100ms, .others_gain = 0.5F},
    {.id = "skills/rallied", .min_interval = 300ms, .others_gain = 0.2F},
    {.id = "skills/blocked", .voices = 2, .min_interval = 90ms, .others_gain = 0.5F, .varies = true},
    {.id = "skills/snapped", .voices = 2, .min_interval = 90ms, .others_gain = 0.4F, .varies = true},
    {.id = "builds/thorns", .min_interval = 240ms, .others_gain = 0.25F, .varies = true},
    {.id = "builds/stamp", .min_interval = 200ms, .others_gain = 0.4F, .varies = true},
    {.id = "builds/shatter",
     .min_interval = 140ms,
     .others_gain = 0.3F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "builds/zap",
     .min_interval = 140ms,
     .others_gain = 0.3F,
     .varies = true,
     .attenuates_on_repeat = true},
    {.id = "builds/relic_used", .min_interval = 900ms, .others_gain = 0.2F},
    {.id = "builds/phoenix", .voices = 2, .min_interval = 100ms, .others_gain = 0.3F, .high_priority = true},
    {.id = "builds/relic_gained", .min_interval = 500ms, .others_gain = 0.2F, .high_priority = true},
    {.id = "builds/upgraded", .min_interval = 100ms, .others_gain = 0.2F},
    {.id = "builds/evolved", .min_interval = 1000ms, .others_gain = 0.4F, .high_priority = true},
    {.id = "builds/traded", .min_interval = 100ms, .others_gain = 0.25F},
    {.id = "builds/level_up", .min_interval = 500ms, .high_priority = true},
    {.id = "swarm", .min_interval = 1500ms, .high_priority = true},
    {.id = "menu_move", .voices = 2, .min_interval = 30ms, .high_priority = true},
    {.id = "menu_confirm", .voices = 2, .min_interval = 50ms, .high_priority = true},
    {.id = "menu_back", .voices = 2, .min_interval = 50ms, .high_priority = true},
    {.id = "menu_error", .min_interval = 150ms, .high_priority = true},
    {.id = "chat", .min_interval = 250ms, .high_priority = true},
});
static_assert(sounds.size() == static_cast<std::size_t>(Sound::count));

constexpr const SoundDef& def(Sound sound) {
    return sounds[static_cast<std::size_t>(sound)];
}

/// A request to play a sound.
struct SoundRequest {
    Sound sound = Sound::shot;
    bool own = true; ///< Whether it is the local player's sound.
    float gain = 1;
    float pan = 0; ///< From -1 (left) to 1.
    /// If not empty, a different song to play under `sound`'s limits, such as one monster's voice.
    std::string_view variant{};

    /// The name of the song to play, in assets/sounds.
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
