#include "client/net/prediction/predicted_pellets.hpp"

#include "common/game/player/shot_pattern.hpp"

namespace buckshot {
namespace {

void kindle_at_friends(const View& view, Pellet& pellet) {
    for (const PlayerView& player : view.players) {
        if (player.id != pellet.owner && player.life_state == LifeState::alive) {
            kindle_pellet(pellet, player.position);
        }
    }
}

} // namespace

void PredictedPellets::fire(const Event& shot, const PlayerStats& stats, Seed seed) {
    spawn_pellets(shot, stats, seed, 0, pellets_);
}

void PredictedPellets::step(const View& view, Tick tick, ClientEntities& entities, Events& events) {
    std::erase_if(pellets_, [](const Pellet& pellet) { return pellet.spent(); });
    if (pellets_.empty()) {
        return;
    }
    const float seconds_ahead = static_cast<float>(tick - view.tick) * tick_seconds;
    grid_.fill(view.entities.size(), [&](std::size_t i) {
        const EntityView& entity = view.entities[i];
        return SpatialGrid::Entry{entity.id, entity.position + entity.velocity * seconds_ahead,
                                  def(entity.type).radius};
    });
    const auto can_be_hit = [&](EntityId id) {
        const EntityView* const entity = entities.find_living(id);
        return entity != nullptr && def(entity->type).damageable && std::ranges::count(already_hit_, id) == 0;
    };
    for (Pellet& pellet : pellets_) {
        already_hit_.clear();
        apply_pellet_forces(pellet, {view.force_fields, static_cast<Tick>(view.tick) - tick});
        if (pellet.effects.kindled_by_friends) {
            kindle_at_friends(view, pellet);
        }
        const auto on_hit = [&](const SpatialGrid::Entry& target) {
            const EntityView& entity = *entities.find_living(target.id);
            const int damage = pellet.damage();
            if (entity.appearance.deflects(pellet.direction)) {
                events.push_back(hit_event(EventKind::deflect, pellet, target, entity.type, tick));
                events.back().position = pellet.position;
                return HitResult::deflected;
            }
            if (!view.is_local(pellet.owner) || pellet.shot == 0 || is_graze(pellet, target)) {
                pellet.last_hit = target.id;
                already_hit_.push_back(target.id);
                return entity.hp <= damage ? HitResult::killed : HitResult::damaged;
            }
            events.push_back(hit_event(EventKind::hit, pellet, target, entity.type, tick));
            if (!entities.predict_hit(target.id, damage)) {
                return HitResult::damaged;
            }
            events.push_back(hit_event(EventKind::kill, pellet, target, entity.type, tick));
            return HitResult::killed;
        };
        if (const auto wall = step_pellet(pellet, grid_, view.terrain, can_be_hit, on_hit)) {
            events.push_back({.kind = EventKind::tile_hit,
                              .tick = tick,
                              .position = wall->point,
                              .player = pellet.owner,
                              .angle = Angle::toward(pellet.direction),
                              .number = static_cast<std::uint32_t>(view.terrain.tile(wall->pos))});
        } else if (pellet.effects.kind == PelletKind::shell && pellet.spent()) {
            events.push_back({EventKind::shell_burst, tick, tuning::world.clamp(pellet.position),
                              pellet.owner, pellet.aim});
        }
    }
}

void PredictedPellets::fill_view(float tick_fraction, std::vector<PelletView>& pellets) const {
    const float ticks_behind = 1 - std::max(tick_fraction, 0.0F);
    for (const Pellet& pellet : pellets_) {
        if (pellet.fuse == 0) {
            pellets.push_back({pellet.position - pellet.direction * (ticks_behind * pellet.step),
                               pellet.direction, pellet.owner, std::min(pellet.flown / pellet.range, 1.0F),
                               pellet.effects, pellet.returned, pellet.flown});
        }
    }
}

} // namespace buckshot
