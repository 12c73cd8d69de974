#include "client/link/shown_monsters.hpp"

namespace buckshot {
namespace {

constexpr Seconds flash_time = 120ms;
constexpr Seconds turning_time = 90ms;
/// Longer than the server's verdict on a hit takes to be drawn, on the worst link that is judged fairly.
constexpr Seconds doubt_time = 800ms;
/// A coarse track jumps about within its tolerance, so the coarser it is, the longer it is averaged.
constexpr Seconds smoothing_per_unit_of_tolerance = 10ms;
constexpr float slowest_to_turn = 6;

Event tell(EventKind kind, const MonsterView& monster, Tick tick) {
    return {.kind = kind,
            .tick = tick,
            .position = monster.position,
            .angle = Angle::toward(-monster.facing), // It was facing whoever shot it, most likely.
            .monster = monster.id,
            .species = monster.kind};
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
            .facing = length(way) > 0.1F ? normalized(way) : Vec2{1, 0},
            .emerged = emerged(sample),
            .hp = sample.hp};
}

} // namespace

void ShownMonsters::follow(std::span<const MonsterSample> samples, Tick tick, Seconds elapsed, Box watched,
                           Events& events) {
    next_.clear();
    auto known = shown_.begin();
    const auto pass_those_before = [&](MonsterId id) {
        for (; known != shown_.end() && known->view.id < id; ++known) {
            if (known->view.hp > 0 && watched.contains(known->view.position)) {
                events.push_back(tell(EventKind::hit, known->view, tick));
                events.push_back(tell(EventKind::kill, known->view, tick));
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
    const Vec2 expected = view.position + sample.velocity * elapsed.count();
    const Seconds smoothing = smoothing_per_unit_of_tolerance * sample.tolerance;
    const Vec2 lingering = (expected - sample.position) * (smoothing / (smoothing + elapsed));
    view.position = sample.position + limited(lingering, sample.tolerance);
    view.velocity = sample.velocity;
    view.emerged = emerged(sample);
    view.flash = std::max(view.flash - elapsed / flash_time, 0.0F);

    const float speed = length(sample.velocity);
    view.walked += speed * elapsed.count();
    if (speed > slowest_to_turn) {
        const Vec2 turned = lerp(view.facing, sample.velocity / speed, elapsed / (turning_time + elapsed));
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

bool ShownMonsters::predict_hit(MonsterId id) {
    Shown& shown = shown_.at(index_of(id));
    shown.doubt_left = doubt_time;
    shown.view.flash = 1;
    return --shown.view.hp == 0;
}

void ShownMonsters::copy_living(std::vector<MonsterView>& monsters) const {
    monsters.clear();
    for (const Shown& shown : shown_) {
        if (shown.view.hp > 0) {
            monsters.push_back(shown.view);
        }
    }
}

} // namespace buckshot
