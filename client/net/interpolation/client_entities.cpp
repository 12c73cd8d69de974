#include "client/net/interpolation/client_entities.hpp"

namespace buckshot {
namespace {

constexpr Seconds flash_time = 120ms;
constexpr Seconds turning_time = 90ms;
/// Longer than a confirmed hit takes to be drawn, on the slowest connection that lag compensation covers.
constexpr Seconds hit_prediction_timeout = 800ms;
/// A replicated position jitters within its tolerance, so a larger tolerance is smoothed over a longer time.
constexpr Seconds smoothing_per_unit_of_tolerance = 10ms;
constexpr float min_turning_speed = 6;

Event entity_event(EventKind kind, const EntityView& entity, Tick tick, std::uint32_t number = 0) {
    return {.kind = kind,
            .tick = tick,
            .position = entity.position,
            .angle = Angle::toward(-entity.facing), // The entity most likely faced its shooter.
            .entity = entity.id,
            .entity_type = entity.type,
            .number = number};
}

void emit_departure(const EntityView& entity, Departure::Cause cause, Tick tick, Events& events) {
    switch (cause) {
    case Departure::Cause::killed:
        events.push_back(entity_event(EventKind::hit, entity, tick));
        events.push_back(entity_event(EventKind::kill, entity, tick));
        break;
    case Departure::Cause::despawned:
        events.push_back(entity_event(EventKind::despawn, entity, tick, entity.appearance.variant));
        break;
    case Departure::Cause::teleported:
        events.push_back(entity_event(EventKind::teleport, entity, tick, 0));
        break;
    }
}

void apply_appearance(EntityView& view, const EntitySample& sample, Tick tick, Events& events) {
    if (sample.appearance.has(EntityFlag::teleport_bit) != view.appearance.has(EntityFlag::teleport_bit)) {
        events.push_back(entity_event(EventKind::teleport, view, tick, 0));
        view.position = sample.position;
        events.push_back(entity_event(EventKind::teleport, view, tick, 1));
    }
    if (const Pose pose = sample.appearance.pose; pose != view.appearance.pose) {
        view.pose_age = {};
        if (pose == Pose::windup || pose == Pose::attacking) {
            events.push_back(
                entity_event(pose == Pose::windup ? EventKind::windup : EventKind::attack, view, tick));
        }
    }
    view.appearance = sample.appearance;
}

float emerged_fraction(const EntitySample& sample) {
    return std::max(1 - sample.burrow / tuning::burrow_time, 0.0F);
}

EntityView new_entity_view(const EntitySample& sample, Vec2 centre) {
    const Vec2 dir = length(sample.velocity) > min_turning_speed ? sample.velocity : centre - sample.position;
    return {.id = sample.id,
            .type = sample.type,
            .position = sample.position,
            .velocity = sample.velocity,
            .facing = sample.appearance.has(EntityFlag::has_facing) || length(dir) < 0.1F
                          ? sample.appearance.forward()
                          : normalized(dir),
            .emerged = emerged_fraction(sample),
            .hp = sample.hp,
            .appearance = sample.appearance};
}

} // namespace

void ClientEntities::update(const EntityFrame& frame, Tick tick, Seconds elapsed, Vec2 focus,
                            Events& events) {
    next_.clear();
    auto known = entities_.begin();
    const auto remove_before = [&](EntityId id) {
        for (; known != entities_.end() && known->view.id < id; ++known) {
            const auto departure =
                std::ranges::lower_bound(frame.departures, known->view.id, {}, &Departure::id);
            if (known->view.hp > 0 && departure != frame.departures.end() &&
                departure->id == known->view.id) {
                emit_departure(known->view, departure->cause, tick, events);
            }
        }
    };
    for (const EntitySample& sample : frame.samples) {
        remove_before(sample.id);
        if (known != entities_.end() && known->view.id == sample.id) {
            update_entity(next_.emplace_back(*known++), sample, tick, elapsed, events);
            continue;
        }
        next_.push_back({new_entity_view(sample, focus)});
        if (sample.burrow > 0) {
            events.push_back(entity_event(EventKind::spawn, next_.back().view, tick));
        }
    }
    remove_before(IdRange::no_end);
    entities_.swap(next_);
}

void ClientEntities::update_entity(ClientEntity& entity, const EntitySample& sample, Tick tick,
                                   Seconds elapsed, Events& events) {
    EntityView& view = entity.view;
    view.pose_age += elapsed;
    view.age += elapsed;
    apply_appearance(view, sample, tick, events);
    const Vec2 expected = view.position + sample.velocity * elapsed.count();
    const Seconds smoothing = smoothing_per_unit_of_tolerance * sample.tolerance;
    const Vec2 smoothing_offset = (expected - sample.position) * (smoothing / (smoothing + elapsed));
    view.position = sample.position + clamp_length(smoothing_offset, sample.tolerance);
    view.velocity = sample.velocity;
    view.emerged = emerged_fraction(sample);
    view.flash = std::max(view.flash - elapsed / flash_time, 0.0F);

    const float speed = length(sample.velocity);
    view.walked += speed * elapsed.count();
    if (const bool has_facing = view.appearance.has(EntityFlag::has_facing);
        has_facing || speed > min_turning_speed) {
        const Vec2 turned =
            lerp(view.facing, has_facing ? view.appearance.forward() : sample.velocity / speed,
                 elapsed / (turning_time + elapsed));
        // The sideways nudge starts a 180-degree turn, which `lerp` alone would never begin.
        view.facing = normalized(turned + perpendicular(view.facing) * 1e-3F);
    }

    entity.hit_prediction_left = std::max(entity.hit_prediction_left - elapsed, Seconds{});
    if (sample.hp < view.hp) {
        view.flash = 1;
        events.push_back(entity_event(EventKind::hit, view, tick));
    }
    view.hp = entity.hit_prediction_left > Seconds{} ? std::min<int>(view.hp, sample.hp) : sample.hp;
}

std::size_t ClientEntities::index_of(EntityId id) const {
    const auto at = std::ranges::lower_bound(entities_, id, {},
                                             [](const ClientEntity& entity) { return entity.view.id; });
    return static_cast<std::size_t>(at - entities_.begin());
}

const EntityView* ClientEntities::find_living(EntityId id) const {
    const std::size_t index = index_of(id);
    const bool living =
        index < entities_.size() && entities_[index].view.id == id && entities_[index].view.hp > 0;
    return living ? &entities_[index].view : nullptr;
}

bool ClientEntities::predict_hit(EntityId id, int damage) {
    ClientEntity& entity = entities_.at(index_of(id));
    entity.hit_prediction_left = hit_prediction_timeout;
    entity.view.flash = 1;
    entity.view.hp = hp_after_predicted_hit(entity.view.type, entity.view.hp, damage);
    return entity.view.hp == 0;
}

void ClientEntities::copy_living(std::vector<EntityView>& entities) const {
    entities.clear();
    for (const ClientEntity& entity : entities_) {
        if (entity.view.hp > 0) {
            entities.push_back(entity.view);
        }
    }
    for (EntityView& view : entities) {
        if (view.appearance.tether_id != 0) {
            const auto other =
                std::ranges::find(entities, view.appearance.tether_id,
                                  [](const EntityView& each) { return Appearance::tether_id_of(each.id); });
            view.chained_to = other != entities.end() ? std::optional(other->position) : std::nullopt;
        }
    }
}

} // namespace buckshot
