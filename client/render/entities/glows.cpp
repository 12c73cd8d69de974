#include "client/render/entities/glows.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "common/game/defs/items.hpp"

namespace buckshot::render {
namespace {
namespace auras {

/// The floor dips toward it, and ripples run down the slope.
void draw_funnel(Bitmap& frame, const Field& field, SceneTime now) {
    constexpr Color dark = Color::hex(0x140A04);
    constexpr Color crest = Color::hex(0xF0D8A0);
    constexpr int ripples = 3;
    const Point centre = to_art(field.centre());
    const Vec2 reach = Vec2{1, 1} * static_cast<float>(field.reach);
    for (const float share : {0.4F, 0.27F, 0.18F}) {
        frame.blend_ellipse(centre, to_art(reach * share), dark.faded(0.13F));
    }
    for (int i = 0; i < ripples; ++i) {
        const float share = cycle(now, 2700ms, static_cast<float>(i) / ripples);
        blend_hoop(frame, centre, to_art(reach * (0.9F - 0.78F * share * share)), 1,
                   crest.faded(stepped(share, 4) * 0.25F));
    }
}

/// Specks that spiral in, faster and longer as they go.
void draw_pull(Bitmap& frame, const Field& field, SceneTime now) {
    constexpr std::array colors{Color::hex(0xF0D8A0), Color::hex(0xC09858)};
    constexpr float specks_per_unit = 0.4F;
    constexpr float mouth = 36;
    constexpr float tail = 0.025F;
    const auto reach = static_cast<float>(field.reach);
    Random random{mix(static_cast<Seed>(field.x), static_cast<Seed>(field.y))};
    for (std::size_t i = 0; i < static_cast<std::size_t>(reach * specks_per_unit); ++i) {
        const float bearing = random.between(0, tau);
        const float start = reach * random.between(0.55F, 1);
        const SceneTime period = SceneTime(2s) * random.between(0.8F, 1.3F);
        const float share = cycle(now, period, random.unit());
        const auto place = [&](float when) {
            const float near = when * (1 + when) / 2;
            return to_art(field.centre() + direction(bearing + near * near) * std::lerp(start, mouth, near));
        };
        const Color color = colors[i % 2].faded(stepped(share * 2, 4) * 0.8F);
        trace_line(place(share - tail * share), place(share),
                   [&](Point at, int) { frame.blend(square(at, 0), color); });
    }
}

/// How many lights fall on this one's middle, itself among them. The far ones count for less.
float crowding_of(const MonsterView& monster, std::span<const MonsterView* const> lights) {
    float crowding = 0;
    for (const MonsterView* other : lights) {
        crowding += std::max(0.0F, 1 - distance(monster.position, other->position) /
                                           (1.3F * traits(other->kind).light));
    }
    return crowding;
}

/// Rings that add up toward the middle, which is how a wisp is found. They flare in a warning.
/// Lights that crowd share their rings, the wide ones most, or together they would be one white blot.
void draw_light(Bitmap& frame, const MonsterView& monster, float crowding, const Moment& moment) {
    constexpr float widest_core = 0.2F;
    const bool flaring = monster.guise.pose == Pose::warning || monster.guise.pose == Pose::attacking;
    const Color glow = flaring ? Color{26, 12, 5} : Color{7, 13, 15};
    const float flicker = swing(moment.now, 700ms, Random{monster.id}.unit()) * 0.05F * moment.options.flash;
    const float radius = traits(monster.kind).light * (1 + flicker) * monster.emerged;
    for (const float ring : {1.0F, 0.76F, 0.55F, 0.36F, 0.19F, 0.11F}) {
        const float sharers = ring < widest_core ? std::max(crowding / 3, 1.0F) : crowding;
        frame.light_ellipse(to_art(monster.position), to_art(Vec2{radius, radius * 0.85F} * ring),
                            dimmed(glow, 1 / sharers));
    }
}

/// Sets a pickup apart from the scenery, even under a tree. The rare ones have stars that circle them.
void draw_gleam(Bitmap& frame, const MonsterView& pickup, SceneTime now) {
    constexpr Color glow{20, 16, 6};
    constexpr Color star = Color::hex(0xFFFBD0);
    constexpr int stars = 3;
    const auto item = static_cast<Item>(pickup.guise.variant);
    const Point at = to_art(pickup.position);
    if (item == Item::coin) {
        return;
    }
    frame.light_ellipse(at, {11, 9}, glow);
    if (item == Item::berry) {
        return;
    }
    frame.light_ellipse(at, {16, 13}, glow);
    for (int i = 0; i < stars; ++i) {
        const Vec2 way = direction(tau * cycle(now, 1800ms, static_cast<float>(i) / stars));
        const Point centre = at + to_art({way.x * 27, way.y * 22});
        frame.fill({centre.x - 1, centre.y, 3, 1}, star);
        frame.fill({centre.x, centre.y - 1, 1, 3}, star);
    }
}

} // namespace auras
} // namespace

void Auras::draw_ground(Bitmap& frame, const Moment& moment) const {
    for (const Field& field : moment.view.fields) {
        if (field.kind == FieldKind::pull) {
            auras::draw_funnel(frame, field, moment.now);
            auras::draw_pull(frame, field, moment.now);
        }
    }
}

void Auras::draw_air(Bitmap& frame, const Moment& moment) const {
    std::vector<const MonsterView*> lights;
    for (const MonsterView& monster : moment.view.monsters) {
        if (traits(monster.kind).light > 0) {
            lights.push_back(&monster);
        } else if (traits(monster.kind).role == Role::pickup) {
            auras::draw_gleam(frame, monster, moment.now);
        }
    }
    for (const MonsterView* light : lights) {
        auras::draw_light(frame, *light, auras::crowding_of(*light, lights), moment);
    }
}

} // namespace buckshot::render
