#include "client/render/bestiary.hpp"

#include "client/assets.hpp"

namespace buckshot::render {
namespace {

constexpr Color eye_glint = Color::hex(0xFFB08A);
constexpr Color eyelid = Color::hex(0x3A0F2E);
constexpr Color shadow_color = Color::hex(0x1D3E28);
constexpr Color hit_flash = Color::hex(0xE6FFDC);

/// How far it walks in one round of its frames, in radii.
constexpr float stride = 2.2F;

/// From 0 to 1 and fixed for each monster, so that a crowd neither marches nor blinks in step.
float quirk(MonsterId id) {
    return Random{id}.unit();
}

Bitmap make_shadow(float radius) {
    const Point radii = to_art({radius * 0.95F, radius * 0.55F});
    return make_ellipse({0, radii.y / 2}, radii, shadow_color);
}

void draw_clods(Bitmap& frame, const MonsterView& monster) {
    const float radius = traits(monster.kind).radius;
    Random random{monster.id};
    for (std::size_t i = 0; i < static_cast<std::size_t>(radius * 0.7F); ++i) {
        const Vec2 way = direction(random.between(0, tau));
        const float out = radius * (0.4F + monster.emerged * random.between(0.6F, 1.6F));
        const float height = radius * arc(monster.emerged) * random.between(0.5F, 1.6F);
        const Point at = to_art(monster.position + Vec2{way.x * out, way.y * out * 0.6F - height});
        const int side = i % 3 == 0 ? 1 : 2;
        frame.fill({at.x, at.y, side, side}, soil_colors[i % 2]);
    }
}

} // namespace

std::size_t size_class(MonsterKind kind) {
    constexpr float radius_per_class = 10;
    return std::min(static_cast<std::size_t>(traits(kind).radius / radius_per_class),
                    std::size_t{size_classes - 1});
}

Bestiary::Bestiary(const Painters& painters) : burrow_art_("burrow", size_classes) {
    for (std::size_t kind = 0; kind < claimants_.size(); ++kind) {
        for (const auto& painter : painters) {
            if (painter->claims(static_cast<MonsterKind>(kind))) {
                claimants_[kind] = painter.get();
            }
        }
    }
}

const Bestiary::Look& Bestiary::look_of(MonsterKind kind) const {
    std::optional<Look>& look = looks_[static_cast<std::size_t>(kind)];
    if (!look) {
        look = load(traits(kind));
    }
    return *look;
}

Bestiary::Look Bestiary::load(const MonsterTraits& kind) {
    const std::string path = "sprites/" + std::string(kind.id) + ".xpm";
    const bool drawn = std::ranges::find(all_assets(), path, &Asset::path) != all_assets().end();
    const Sheet sheet(drawn ? kind.id : "spiderling", sixteen_ways);
    return {sheet, sheet.recolored({{eye_color, eyelid}, {eye_glint, eyelid}}), make_shadow(kind.radius),
            static_cast<float>(sheet.columns()) / (stride * kind.radius)};
}

const Bitmap& Bestiary::burrow(MonsterKind kind, MonsterId id) const {
    return burrow_art_.cell(size_class(kind), id);
}

void Bestiary::draw_beneath(Bitmap& frame, const MonsterView& monster, const Moment& moment) const {
    if (const Painter* painter = claimants_[static_cast<std::size_t>(monster.kind)]) {
        painter->draw_beneath(frame, monster, moment);
        return;
    }
    const Bitmap& shadow = look_of(monster.kind).shadow;
    frame.draw(monster.emerged < 1 ? burrow(monster.kind, monster.id) : shadow, to_art(monster.position));
}

void Bestiary::draw(Bitmap& frame, const MonsterView& monster, const Moment& moment) const {
    constexpr float blink_share = 0.05F;
    if (const Painter* painter = claimants_[static_cast<std::size_t>(monster.kind)]) {
        painter->draw_monster(frame, monster, moment);
        return;
    }
    const Look& look = look_of(monster.kind);
    const float own = quirk(monster.id);
    const Sheet& sheet = cycle(moment.now, 2900ms, own) < blink_share ? look.blinking : look.awake;
    const auto step = static_cast<std::size_t>(monster.walked * look.frames_per_unit + own) + monster.id;
    const Bitmap& sprite = sheet.facing(monster.facing, step);
    const Point at = to_art(monster.position);

    if (monster.flash > 0) {
        // Even with flashes turned off, a hit has to show.
        const float strength = std::lerp(0.3F, 1.0F, moment.options.flash);
        frame.draw_washed(sprite, at, hit_flash.faded(stepped(monster.flash * 1.5F, 3) * strength));
    } else if (monster.emerged < 1) {
        const Rect area = sprite.area();
        const int depth = nearest(static_cast<float>(2 - area.y) * (1 - monster.emerged));
        const int shown_below =
            nearest(static_cast<float>(area.bottom()) * monster.emerged * monster.emerged);
        frame.draw_above(sprite, at + Point{0, depth}, at.y + 2 + shown_below);
        draw_clods(frame, monster);
    } else {
        frame.draw(sprite, at);
    }
}

} // namespace buckshot::render
