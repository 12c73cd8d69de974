#include "client/audio/game/event_sounds.hpp"

#include "client/audio/game/build_sounds.hpp"
#include "client/audio/game/gunfire.hpp"
#include "client/audio/game/monster_voices.hpp"
#include "client/audio/game/terrain_sounds.hpp"
#include "client/cues/gun_kick.hpp"
#include "client/cues/tile_change.hpp"
#include "client/view/followed_players.hpp"
#include "client/view/night.hpp"
#include "common/game/defs/achievements.hpp"

#include <algorithm>
#include <cmath>

namespace buckshot::audio {
namespace {

/// Within this distance a sound is at full gain. It fades to nothing at `max_audible_distance`.
constexpr float full_gain_distance = 120;
constexpr float max_audible_distance = 1300;
/// Distance never reduces the gain of a high-priority sound below this factor.
constexpr float min_high_priority_gain = 0.6F;
/// Quieter sounds are dropped, to save channels.
constexpr float min_audible_gain = 0.02F;

/// Where a sound seems to come from.
enum class SoundOrigin : std::uint8_t {
    position,   ///< The event's position.
    player,     ///< The event's position, but at full gain for a local player, and centred for a lone one.
    everywhere, ///< No position: the event concerns the whole run.
};

/// What to play for a kind of event: a fixed sound, the voice of the event's entity type, or both.
struct EventSoundDef {
    EventKind kind;
    SoundOrigin origin;
    std::optional<Sound> sound{};
    std::optional<VoiceEvent> voice_event{};
};

constexpr auto reactions = std::to_array<EventSoundDef>({
    {EventKind::shot, SoundOrigin::player, Sound::shot},
    {EventKind::reload, SoundOrigin::player, Sound::reload},
    {EventKind::reloaded, SoundOrigin::player, Sound::reloaded},
    {EventKind::hit, SoundOrigin::position, Sound::hit},
    {EventKind::kill, SoundOrigin::position, {}, VoiceEvent::kill},
    {EventKind::spawn, SoundOrigin::position, {}, VoiceEvent::spawn},
    {EventKind::player_hurt, SoundOrigin::player, Sound::player_hurt},
    {EventKind::cocooned, SoundOrigin::player, Sound::cocooned},
    {EventKind::freed, SoundOrigin::player, Sound::freed},
    {EventKind::arrived, SoundOrigin::player, Sound::arrived},
    {EventKind::wave, SoundOrigin::everywhere, Sound::wave},
    {EventKind::game_over, SoundOrigin::everywhere, Sound::game_over},
    {EventKind::map_ping, SoundOrigin::position, Sound::map_ping},
    {EventKind::windup, SoundOrigin::position, {}, VoiceEvent::windup},
    {EventKind::attack, SoundOrigin::position, {}, VoiceEvent::attack},
    {EventKind::teleport, SoundOrigin::position, {}, VoiceEvent::teleport},
    {EventKind::despawn, SoundOrigin::position, {}, VoiceEvent::despawn},
    {EventKind::deflect, SoundOrigin::position, Sound::deflect},
    {EventKind::blast, SoundOrigin::position, Sound::blast},
    {EventKind::stomp, SoundOrigin::player, Sound::stomp},
    {EventKind::dodge, SoundOrigin::player, Sound::dodge},
    {EventKind::ghost, SoundOrigin::player, Sound::ghost},
    {EventKind::swap, SoundOrigin::player, Sound::swap},
    {EventKind::ghost_lost, SoundOrigin::player, Sound::ghost_lost},
    {EventKind::pickup, SoundOrigin::player, Sound::power_up},
    {EventKind::stunned, SoundOrigin::player, Sound::stunned},
    {EventKind::bought, SoundOrigin::player, Sound::bought},
    {EventKind::lull, SoundOrigin::everywhere, Sound::lull},
    {EventKind::life_lost, SoundOrigin::everywhere, Sound::life_lost},
    {EventKind::egg, SoundOrigin::position, Sound::egg},
    {EventKind::boss, SoundOrigin::everywhere, Sound::boss, VoiceEvent::spawn},
    {EventKind::boss_down, SoundOrigin::everywhere, Sound::boss_down, VoiceEvent::kill},
    {EventKind::saved, SoundOrigin::everywhere, Sound::saved},
    {EventKind::rewind, SoundOrigin::everywhere, Sound::rewind},
    {EventKind::companion_shot, SoundOrigin::position, Sound::companion_shot},
    {EventKind::bark, SoundOrigin::position, Sound::bark},
    {EventKind::tree_bitten, SoundOrigin::position, Sound::tree_bitten},
    {EventKind::achievement, SoundOrigin::everywhere, Sound::achievement},
    {EventKind::victory, SoundOrigin::everywhere, Sound::victory},
    {EventKind::scored, SoundOrigin::position}, // Silent: the hit has been heard already.
    {EventKind::assist, SoundOrigin::position},
    {EventKind::tile_hit, SoundOrigin::position, Sound::tile_hit},
    {EventKind::tile_changed, SoundOrigin::position, Sound::tile_broke},
    {EventKind::explosion, SoundOrigin::position, Sound::explosion},
    {EventKind::fell, SoundOrigin::position, Sound::fell},
    {EventKind::bell, SoundOrigin::position, Sound::bell},
    {EventKind::cart_coming, SoundOrigin::position, Sound::cart_coming},
    {EventKind::slam, SoundOrigin::position, Sound::slam},
    {EventKind::lightning, SoundOrigin::position, Sound::thunder},
    {EventKind::arena, SoundOrigin::position, Sound::arena},
    {EventKind::elite, SoundOrigin::position, Sound::elite},
    {EventKind::objective_step, SoundOrigin::position, Sound::objective_step},
    {EventKind::objective_loss, SoundOrigin::position, Sound::objective_loss},
    {EventKind::objective_done, SoundOrigin::everywhere, Sound::objective_done},
    {EventKind::objective_failed, SoundOrigin::everywhere, Sound::objective_failed},
    {EventKind::keg_taken, SoundOrigin::player, Sound::keg_taken},
    {EventKind::keg_thrown, SoundOrigin::player, Sound::keg_thrown},
    {EventKind::bargain, SoundOrigin::player, Sound::bargain},
    {EventKind::road_taken, SoundOrigin::everywhere, Sound::road_taken},
    {EventKind::marked, SoundOrigin::position, Sound::marked},
    {EventKind::skill, SoundOrigin::player, Sound::skill},
    {EventKind::rallied, SoundOrigin::player, Sound::rallied},
    {EventKind::shell_loaded, SoundOrigin::player, Sound::shell_loaded},
    {EventKind::shell_burst, SoundOrigin::position, Sound::shell_burst},
    {EventKind::blocked, SoundOrigin::player, Sound::blocked},
    {EventKind::thorns, SoundOrigin::player, Sound::thorns},
    {EventKind::stamp, SoundOrigin::player, Sound::stamp},
    {EventKind::shatter, SoundOrigin::position, Sound::shatter},
    {EventKind::thunder, SoundOrigin::position, Sound::zap},
    {EventKind::snapped, SoundOrigin::position, Sound::snapped},
    {EventKind::relic_used, SoundOrigin::player, Sound::relic_used},
    {EventKind::relic_gained, SoundOrigin::player, Sound::relic_gained},
    {EventKind::upgraded, SoundOrigin::player, Sound::upgraded},
    {EventKind::evolved, SoundOrigin::player, Sound::evolved},
    {EventKind::traded, SoundOrigin::player, Sound::traded},
    {EventKind::level_up, SoundOrigin::everywhere, Sound::level_up},
    {EventKind::swarm, SoundOrigin::position, Sound::swarm},
});
static_assert(in_order(reactions, &EventSoundDef::kind));

bool is_own(const Event& event, const View& view) {
    // In a companion's shot, `event.player` is the player whom she follows, not the shooter.
    return view.is_local(event.player) && event.kind != EventKind::companion_shot;
}

/// Whether to skip the event because a more specific one, such as `boss` or `victory`, has the sound.
bool is_superseded(const Event& event, const View& view) {
    const auto comes_with = [&view](EventKind kind) {
        return std::ranges::find(view.events, kind, &Event::kind) != view.events.end();
    };
    if (event.kind == EventKind::objective_step) {
        return comes_with(EventKind::objective_done);
    }
    if (event.kind == EventKind::objective_loss || event.kind == EventKind::lull) {
        return comes_with(EventKind::objective_failed);
    }
    if (event.kind == EventKind::wave) {
        return comes_with(EventKind::road_taken);
    }
    if (event.kind == EventKind::spawn || event.kind == EventKind::kill || event.kind == EventKind::despawn) {
        return def(event.entity_type).entity_class == EntityClass::boss;
    }
    return event.kind == EventKind::game_over && view.outcome == Outcome::won;
}

std::string_view bark_variant(BarkTopic topic) {
    constexpr std::array urgent{BarkTopic::crowd, BarkTopic::hurt, BarkTopic::player_hurt,
                                BarkTopic::player_down, BarkTopic::boss_coming};
    constexpr std::array curious{BarkTopic::revived, BarkTopic::power_up, BarkTopic::market};
    if (std::ranges::count(urgent, topic) > 0) {
        return "speech/scolds";
    }
    return std::ranges::count(curious, topic) > 0 ? "speech/asks" : "";
}

/// Returns `default_sound`, unless the event's details select a different sound, a variant or silence.
std::optional<SoundRequest> refine_sound(Sound default_sound, const Event& event, const View& view) {
    const auto is = [&](auto detail) { return event.number == static_cast<std::uint32_t>(detail); };
    const auto variant = [default_sound](std::string_view song) {
        return SoundRequest{.sound = default_sound, .variant = song};
    };
    switch (event.kind) {
    case EventKind::shot: return shot_sound(event, view);
    case EventKind::reload: return variant(gun_songs(gun_in(event, view)).reload);
    case EventKind::reloaded: return variant(gun_songs(gun_in(event, view)).reloaded);
    case EventKind::skill: return skill_sound(event);
    case EventKind::relic_used: return relic_sound(event);
    case EventKind::victory: return variant(has_dawned(view) ? "dawn" : "");
    case EventKind::bark: return variant(bark_variant(static_cast<BarkTopic>(event.number)));
    case EventKind::pickup:
        return SoundRequest{is(Item::coin)    ? Sound::coin
                            : is(Item::berry) ? Sound::berry
                            : is(Item::chest) ? Sound::chest
                                              : default_sound};
    case EventKind::achievement:
        return SoundRequest{is(Achievement::fireworks) ? Sound::fireworks : default_sound};
    case EventKind::tile_hit: return tile_hit_sound(event);
    case EventKind::tile_changed: return tile_change_sound(event, view.terrain);
    case EventKind::explosion: return variant(is_gas_explosion(event, view.terrain) ? "dangers/gas" : "");
    case EventKind::fell: return variant(is_splash(event, view.terrain) ? "dangers/splash" : "");
    case EventKind::bargain: return variant(is(Bargain::ambush) ? "objectives/bargain_ambush" : "");
    default: return SoundRequest{default_sound};
    }
}

float distance_gain(float distance) {
    const float nearness = std::clamp(
        (max_audible_distance - distance) / (max_audible_distance - full_gain_distance), 0.0F, 1.0F);
    return nearness * nearness;
}

/// Sets the request's ownership, gain and pan, for an event at `position`.
SoundRequest spatialized(SoundRequest request, SoundOrigin origin, bool own, Vec2 position,
                         const Listeners& listeners) {
    const SoundDef& sound = def(request.sound);
    request.own = own;
    request.gain = own ? 1 : sound.others_gain;
    if (origin == SoundOrigin::position || (origin == SoundOrigin::player && !own)) {
        request.gain *= std::max(distance_gain(listeners.distance_to(position)),
                                 sound.high_priority ? min_high_priority_gain : 0);
        request.pan = listeners.pan_of(position);
    } else if (origin == SoundOrigin::player) {
        request.pan = listeners.own_pan_of(position);
    }
    return request;
}

void keep_loudest(std::vector<SoundRequest>& requests, const SoundRequest& request, bool shared) {
    if (request.gain < min_audible_gain) {
        return;
    }
    const auto existing = std::ranges::find_if(requests, [&](const SoundRequest& other) {
        return other.sound == request.sound && other.own == request.own;
    });
    if (existing == requests.end()) {
        requests.push_back(request);
    } else if (request.gain > existing->gain) {
        *existing = request;
    } else if (shared && request.own && request.gain == existing->gain) {
        // Several local players made the sound at once, so it comes from as near the middle as any of them.
        existing->pan =
            std::clamp(0.0F, std::min(request.pan, existing->pan), std::max(request.pan, existing->pan));
    }
}

void add_sounds(std::vector<SoundRequest>& requests, const Event& event, const View& view,
                const Listeners& listeners) {
    const EventSoundDef& row = reactions[static_cast<std::size_t>(event.kind)];
    // An event for the whole team counts as the local player's own.
    const bool own =
        is_own(event, view) || (row.origin == SoundOrigin::everywhere && event.player == PlayerId::none);
    const auto add = [&](const std::optional<SoundRequest>& request) {
        if (request) {
            keep_loudest(requests, spatialized(*request, row.origin, own, event.position, listeners),
                         is_shared(view));
        }
    };
    if (row.sound) {
        add(refine_sound(*row.sound, event, view));
    }
    if (row.voice_event) {
        add(voice_of(event.entity_type, *row.voice_event));
    }
    if (own && event.kind == EventKind::shot) {
        // The drum gun adds it to only some of its shots, which would otherwise be one long noise.
        constexpr std::uint32_t rapid_shots_per_effect = 4;
        if (shot_sound(event, view).sound != Sound::rapid_shot ||
            event.number % rapid_shots_per_effect == 0) {
            add(pellet_effect_sound(view.find_local(event.player)->stats));
        }
    }
}

} // namespace

std::optional<SoundRequest> heard_from(SoundRequest request, Vec2 position, const Listeners& listeners) {
    request = spatialized(request, SoundOrigin::position, false, position, listeners);
    return request.gain >= min_audible_gain ? std::optional(request) : std::nullopt;
}

std::vector<SoundRequest> sounds_for_events(const View& view) {
    const Listeners listeners(view);
    std::vector<SoundRequest> requests;
    for (const Event& event : view.events) {
        if (!is_superseded(event, view)) {
            add_sounds(requests, event, view, listeners);
        }
    }
    std::ranges::sort(requests, std::ranges::greater{}, &SoundRequest::priority);
    return requests;
}

} // namespace buckshot::audio
