#include "client/render/backgrounds/title_background.hpp"

namespace buckshot::render {
namespace {

constexpr Seed backdrop_seed = 8;
constexpr MonsterId wanderers = 22;

/// Each walks a wavy loop of its own, so that where it is depends only on the time.
MonsterView wanderer(MonsterId id, SceneTime now) {
    Random random{mix(backdrop_seed, id)};
    const auto kind = static_cast<MonsterKind>(id % 5 % 3);
    const Vec2 home = rules::world.centre() + Vec2{random.between(-700, 700), random.between(-420, 420)};
    const float radius = random.between(150, 300);
    const float speed = traits(kind).speed * random.between(0.45F, 0.7F);
    const SceneTime lap{tau * radius / speed};
    const float lap_share = cycle(now, lap, random.unit());
    const float way_round = id % 2 == 0 ? tau : -tau;
    const auto place = [&](float share) {
        return home + direction(way_round * share) * (radius * (1 + 0.16F * sine(4 * tau * share)));
    };
    const Vec2 facing = normalized(place(lap_share + 0.002F) - place(lap_share));
    return {.id = id,
            .kind = kind,
            .position = place(lap_share),
            .velocity = facing * speed,
            .facing = facing,
            .walked = lap_share * tau * radius};
}

} // namespace

View backdrop_view(SceneTime now) {
    View view{.seed = backdrop_seed};
    for (MonsterId id = 1; id <= wanderers; ++id) {
        view.monsters.push_back(wanderer(id, now));
    }
    return view;
}

Vec2 backdrop_focus(SceneTime now) {
    return rules::world.centre() + direction(tau * cycle(now, 70s)) * 190;
}

} // namespace buckshot::render
