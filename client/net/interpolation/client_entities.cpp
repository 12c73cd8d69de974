#include "client/net/interpolation/client_entities.hpp"

namespace buckshot {
namespace {

constexpr Seconds flash_time = 120ms;
constexpr Seconds turning_time = 90ms;
/// Longer than the server's verdict on a hit takes to be drawn, on the worst link that is judged fairly.
constexpr Seconds doubt_time = 800ms;
/// A coarse track jumps about within its tolerance, so the coarser it is, the longer it is averaged.
constexpr Seconds smoothing_per_unit_of_tolerance = 10ms;
constexpr float slowest_to_turn = 6;

Event tell(EventKind kind, const MonsterView& monster, Tick tick, std::uint32_t number = 0) {
    return {.kind = kind,
            .tick = tick,
            .position = monster.position,
            .angle = Angle::toward(-monster.facing), // It was facing whoever shot it, most likely.
            .monster = monster.id,
            .species = monster.kind,
            .number = number};
}

void tell_going(const MonsterView& monster, bool truce, Tick tick, Events& events) {
    if (!truce && traits(monster.kind).hurtable && monster.guise.pose != Pose::fading) {
        events.push_back(tell(EventKind::hit, monster, tick));
        events.push_back(tell(EventKind::kill, monster, tick));
    } else {
        events.push_back(tell(EventKind::vanish, monster, tick, monster.guise.variant));
    }
}

void take_guise(MonsterView& view, const MonsterSample& sample, Tick tick, Events& events) {
    if (sample.guise.has(Mark::jumped) != view.guise.has(Mark::jumped)) {
        events.push_back(tell(EventKind::jump, view, tick, 0));
        view.position = sample.position;
        events.push_back(tell(EventKind::jump, view, tick, 1));
    }
    if (const Pose pose = sample.guise.pose; pose != view.guise.pose) {
        view.posed = {};
        if (pose == Pose::warning || pose == Pose::attacking) {
            events.push_back(tell(pose == Pose::warning ? EventKind::warn : EventKind::attack, view, tick));
        }
    }
    view.guise = sample.guise;
}

float emerged(const MonsterSample& sample) {
    return std::max(1 - sample.burrow / rules::burrow_time, 0.0F);
}

MonsterView first_sight(const MonsterSample& sample, Vec2 centre) {
    const Vec2 way = length(sample.velocity) > slowest_to_turn ? sample.velocity : centre - sample.position;
    return {.id = sample.id,
            .kind = sample.kind,
            .position = sample.position,
            .velocity = sample.velocity,
            .facing =
                sample.guise.has(Mark::aims) || length(way) < 0.1F ? sample.guise.ahead() : normalized(way),
            .emerged = emerged(sample),
            .hp = sample.hp,
            .guise = sample.guise};
}

} // namespace

void ShownMonsters::follow(std::span<const MonsterSample> samples, Tick tick, Seconds elapsed, Box watched,
                           bool truce, Events& events) {
    next_.clear();
    auto known = shown_.begin();
    const auto pass_those_before = [&](MonsterId id) {
        for (; known != shown_.end() && known->view.id < id; ++known) {
            if (known->view.hp > 0 && watched.contains(known->view.position)) {
                tell_going(known->view, truce, tick, events);
            }
        }
    };
    for (const MonsterSample& sample : samples) {
        pass_those_before(sample.id);
        if (known != shown_.end() && known->view.id == sample.id) {
            update(next_.emplace_back(*known++), sample, tick, elapsed, events);
            continue;
        }
        next_.push_back({first_sight(sample, watched.centre())});
        if (sample.burrow > 0) {
            events.push_back(tell(EventKind::spawn, next_.back().view, tick));
        }
    }
    pass_those_before(IdRange::no_end);
    shown_.swap(next_);
}

void ShownMonsters::update(Shown& shown, const MonsterSample& sample, Tick tick, Seconds elapsed,
                           Events& events) {
    MonsterView& view = shown.view;
    view.posed += elapsed;
    view.seen += elapsed;
    take_guise(view, sample, tick, events);
    const Vec2 expected = view.position + sample.velocity * elapsed.count();
    const Seconds smoothing = smoothing_per_unit_of_tolerance * sample.tolerance;
    const Vec2 lingering = (expected - sample.position) * (smoothing / (smoothing + elapsed));
    view.position = sample.position + limited(lingering, sample.tolerance);
    view.velocity = sample.velocity;
    view.emerged = emerged(sample);
    view.flash = std::max(view.flash - elapsed / flash_time, 0.0F);

    const float speed = length(sample.velocity);
    view.walked += speed * elapsed.count();
    if (const bool aims = view.guise.has(Mark::aims); aims || speed > slowest_to_turn) {
        const Vec2 turned = lerp(view.facing, aims ? view.guise.ahead() : sample.velocity / speed,
                                 elapsed / (turning_time + elapsed));
        view.facing =
            normalized(turned + perpendicular(view.facing) * 1e-3F); // Even an about-turn gets going.
    }

    shown.doubt_left = std::max(shown.doubt_left - elapsed, Seconds{});
    if (sample.hp < view.hp) {
        view.flash = 1;
        events.push_back(tell(EventKind::hit, view, tick));
    }
    view.hp = shown.doubt_left > Seconds{} ? std::min<int>(view.hp, sample.hp) : sample.hp;
}

std::size_t ShownMonsters::index_of(MonsterId id) const {
    const auto at =
        std::ranges::lower_bound(shown_, id, {}, [](const Shown& shown) { return shown.view.id; });
    return static_cast<std::size_t>(at - shown_.begin());
}

const MonsterView* ShownMonsters::find_living(MonsterId id) const {
    const std::size_t index = index_of(id);
    const bool living = index < shown_.size() && shown_[index].view.id == id && shown_[index].view.hp > 0;
    return living ? &shown_[index].view : nullptr;
}

bool ShownMonsters::predict_hit(MonsterId id, int damage) {
    Shown& shown = shown_.at(index_of(id));
    shown.doubt_left = doubt_time;
    shown.view.flash = 1;
    // A boss's death is too big a thing to take back.
    shown.view.hp = std::max(shown.view.hp - damage, traits(shown.view.kind).role == Role::monster ? 0 : 1);
    return shown.view.hp == 0;
}

void ShownMonsters::copy_living(std::vector<MonsterView>& monsters) const {
    monsters.clear();
    for (const Shown& shown : shown_) {
        if (shown.view.hp > 0) {
            monsters.push_back(shown.view);
        }
    }
    for (MonsterView& monster : monsters) {
        if (monster.guise.link != 0) {
            const auto other = std::ranges::find(monsters, monster.guise.link, [](const MonsterView& each) {
                return Guise::link_to(each.id);
            });
            monster.chained_to = other != monsters.end() ? std::optional(other->position) : std::nullopt;
        }
    }
}

} // namespace buckshot
