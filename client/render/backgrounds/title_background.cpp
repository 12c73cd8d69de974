#include "client/render/backgrounds/title_background.hpp"

namespace buckshot::render {
namespace {

constexpr Seed title_background_seed = 8;
constexpr EntityId wanderers = 22;

/// A spider that walks its own wavy loop, so that its position depends only on the time.
EntityView wanderer(EntityId id, RenderTime now, bool portrait) {
    Random random{mix(title_background_seed, id)};
    const auto type = static_cast<EntityType>(id % 5 % 3);
    const Vec2 offset{random.range(-700, 700), random.range(-420, 420)};
    const Vec2 home = tuning::world.centre() + (portrait ? perpendicular(offset) : offset);
    const float radius = random.range(150, 300);
    const float speed = def(type).speed * random.range(0.45F, 0.7F);
    const RenderTime lap{tau * radius / speed};
    const float lap_fraction = cycle(now, lap, random.next_float());
    const float signed_turn = id % 2 == 0 ? tau : -tau;
    const auto position_at = [&](float fraction) {
        return home + direction(signed_turn * fraction) * (radius * (1 + 0.16F * sine(4 * tau * fraction)));
    };
    const Vec2 facing = normalized(position_at(lap_fraction + 0.002F) - position_at(lap_fraction));
    return {.id = id,
            .type = type,
            .position = position_at(lap_fraction),
            .velocity = facing * speed,
            .facing = facing,
            .walked = lap_fraction * tau * radius};
}

} // namespace

View title_background_view(RenderTime now, bool portrait) {
    View view{.seed = title_background_seed};
    for (EntityId id = 1; id <= wanderers; ++id) {
        view.entities.push_back(wanderer(id, now, portrait));
    }
    return view;
}

Vec2 title_background_focus(RenderTime now) {
    return tuning::world.centre() + direction(tau * cycle(now, 70s)) * 190;
}

} // namespace buckshot::render
