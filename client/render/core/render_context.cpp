#include "client/render/core/render_context.hpp"

#include "client/cues/gun_kick.hpp"
#include "client/cues/tremor.hpp"
#include "common/game/builds/skills.hpp"
#include "common/game/player/throws.hpp"

namespace buckshot::render {
namespace {

void record_event(PlayerEventTimes& times, const Event& event, const View& view, RenderTime now) {
    switch (event.kind) {
    case EventKind::shot:
        times.shot = now;
        times.shots = event.number;
        times.shells_fired = event.shells;
        times.fired_full_charge = is_full_charge(event, view);
        break;
    case EventKind::skill:
        times.skill = now;
        times.skill_target = landing_place(view.terrain, skill_target(event));
        break;
    case EventKind::blocked: times.blocked = now; break;
    case EventKind::hit: times.hit = now; break;
    case EventKind::reloaded: times.reloaded = now; break;
    case EventKind::cocooned: times.cocooned = now; break;
    case EventKind::pickup:
        times.grew = event.number == static_cast<std::uint32_t>(Item::mushroom) ? now : times.grew;
        break;
    case EventKind::player_hurt:
        times.hurt = now;
        times.hurt_from = event.angle.unit();
        break;
    default: break;
    }
}

void match_roster(std::vector<PlayerEventTimes>& players, const View& view) {
    std::erase_if(players, [&](const PlayerEventTimes& times) { return view.find(times.id) == nullptr; });
    for (const PlayerView& player : view.players) {
        if (std::ranges::find(players, player.id, &PlayerEventTimes::id) == players.end()) {
            players.push_back({.id = player.id});
        }
    }
}

/// Caps the number of bosses, boss parts and lights, because drawing each one loops over the other entities.
/// No real fight comes near the caps, but a faulty server could stall the client by sending thousands.
void drop_excess(std::vector<EntityView>& entities) {
    int bosses = 0;
    int others = 0;
    std::erase_if(entities, [&](const EntityView& entity) {
        const EntityDef& entity_def = def(entity.type);
        if (entity_def.entity_class == EntityClass::boss) {
            return ++bosses > max_bosses_drawn;
        }
        return (entity_def.entity_class == EntityClass::boss_part || entity_def.light_radius > 0) &&
               ++others > max_parts_and_lights_drawn;
    });
}

/// The server puts a snare or a keg at its landing place at once. It is left out while its toss is drawn.
void drop_tossed(RenderContext& context) {
    constexpr float landing_area = skills::snare_spacing * skills::snare_count;
    constexpr RenderTime event_delay = 100ms;
    for (const PlayerEventTimes& times : context.players) {
        if (const RenderTime flown = context.now - times.skill; flown < skills::toss_time * tick_duration) {
            std::erase_if(context.view.entities, [&](const EntityView& entity) {
                return (entity.type == EntityType::snare || entity.type == EntityType::thrown_keg) &&
                       entity.age < flown + event_delay &&
                       distance(entity.position, times.skill_target) < landing_area;
            });
        }
    }
}

void record_absences(RenderContext& context) {
    context.absent_types.values.fill(true);
    context.lacks_elites = true;
    for (const EntityView& entity : context.view.entities) {
        context.absent_types[entity.type] = false;
        context.lacks_elites = context.lacks_elites && !entity.appearance.is_elite();
    }
}

/// A new tremor replaces the last one only if it is stronger than what is left of that.
void update_tremor(RenderContext& context) {
    for (const PlayerView* const player : followed_players(context.view)) {
        const bool has_own_picture =
            context.view.is_local(player->id) && context.view.local_players.size() == 1;
        if (const float felt =
                tremor_at(context.view, player->position, has_own_picture ? player->id : PlayerId::none);
            felt > context.tremor * fade_out(context.now, context.tremor_began, tremor_time)) {
            context.tremor = felt;
            context.tremor_began = context.now;
        }
    }
}

} // namespace

bool RenderContext::update(const View& next, Seconds elapsed) {
    now += elapsed;
    const bool another_run = next.run != view.run || next.seed != view.seed;
    if (another_run) {
        players.clear();
        wave_began = run_joined = now;
        scored = life_lost = boss_shake_at = tremor_began = long_ago;
    } else {
        scored = next.score > view.score ? now : scored;
        for (PlayerEventTimes& times : players) {
            const LocalPlayerView* const before = view.find_local(times.id);
            const LocalPlayerView* const after = next.find_local(times.id);
            if (before != nullptr && after != nullptr && after->coins > before->coins) {
                times.paid = now;
            }
        }
        if (view.local_players.empty() && !next.local_players.empty()) {
            run_joined = now;
        }
    }

    view = next;
    drop_excess(view.entities);
    record_absences(*this);

    update_tremor(*this);
    match_roster(players, view);
    for (const Event& event : view.events) {
        if (event.kind == EventKind::wave) {
            wave_began = now;
        } else if (event.kind == EventKind::boss) {
            boss_shake_at = now;
        } else if (event.kind == EventKind::boss_down) {
            boss_shake_at = now + boss_death_time;
        }
        if (event.kind == EventKind::life_lost &&
            (event.player == PlayerId::none || view.is_local(event.player))) {
            life_lost_by = event.player;
            life_lost = now;
            lives_left = static_cast<int>(std::min<std::uint32_t>(event.number, MatchState::max_lives));
        }
        if (const auto times = std::ranges::find(players, event.player, &PlayerEventTimes::id);
            times != players.end()) {
            record_event(*times, event, view, now);
        }
    }
    drop_tossed(*this);
    return another_run;
}

bool RenderContext::would_bury_player(Vec2 position) const {
    constexpr float clearance = 40;
    return def(view.mode).has_builds && std::ranges::any_of(view.players, [&](const PlayerView& player) {
               return length_squared(player.position - position) < clearance * clearance &&
                      view.is_local(player.id);
           });
}

PlayerEventTimes RenderContext::event_times(PlayerId id) const {
    const auto found = std::ranges::find(players, id, &PlayerEventTimes::id);
    return found == players.end() ? PlayerEventTimes{} : *found;
}

std::optional<float> RenderContext::rewind_opacity() const {
    return view.match_state.rewind_left > 0 ? std::optional(1 - view.match_state.rewind_progress())
                                            : std::nullopt;
}

float RenderContext::low_hp_alarm(const PlayerView& player) const {
    if (player.life_state != LifeState::alive || player.hp > low_hp) {
        return 0;
    }
    constexpr float between_beats = 0.4F;
    constexpr float steady = 0.5F;
    return std::lerp(steady, std::max(between_beats, 1 - 1.5F * cycle(now, 800ms)), options.flash);
}

} // namespace buckshot::render
