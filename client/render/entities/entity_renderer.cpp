#include "client/render/entities/entity_renderer.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/entities/spawn_animations.hpp"
#include "client/render/entities/telegraphs.hpp"
#include "client/render/scenery/biome.hpp"

namespace buckshot::render {
namespace {
namespace bestiary {

constexpr int shield_facings = 17;

/// Swings about `middle` by up to `depth`, as far as the player allows flashes.
float throb(const Moment& moment, float middle, float depth) {
    return middle + (blink(moment.now, 240ms) ? depth : -depth) * moment.options.flash;
}

/// What is laid over a monster's own colours. Most often it is clear.
Color wash_of(const MonsterView& monster, const SheetLayout& layout, const Moment& moment) {
    constexpr Color hit = Color::hex(0xE6FFDC);
    constexpr Color fury = Color::hex(0xFFB040);
    constexpr Color ice = Color::hex(0xA0E4FF);
    if (monster.flash > 0) {
        return hit.faded(stepped(monster.flash * 1.5F, 3) * moment.options.needed_flash());
    }
    if (monster.guise.pose == Pose::warning && layout.warning_frames == 0) {
        return fury.faded(throb(moment, 0.45F, 0.2F));
    }
    return monster.guise.has(Mark::chilled) ? ice.faded(0.6F) : Color{0, 0, 0, 0};
}

/// How much shows of what is about to go. What lies on the floor wears away, as does an ally who hides;
/// the rest blink.
float remnant(const MonsterView& monster, const SheetLayout& layout, const Moment& moment) {
    const bool steady = layout.layer == SheetLayout::Layer::floor || traits(monster.kind).role == Role::ally;
    return moment.left_by_rewind().value_or(steady ? std::max(0.9F - monster.posed / 2s, 0.25F)
                                                   : throb(moment, 0.6F, 0.35F));
}

/// From 0 to 1. A hazard works from its first tick, but is seen to spread.
float arrival_of(const MonsterView& monster) {
    return traits(monster.kind).role == Role::hazard ? std::min(monster.emerged, monster.seen / 250ms)
                                                     : monster.emerged;
}

} // namespace bestiary
} // namespace

Bestiary::Bestiary(const Painters& painters)
    : burrow_art_("burrow", size_classes), shield_art_("front_shield", bestiary::shield_facings) {
    for (const MonsterKind kind : all_of<MonsterKind>()) {
        for (const auto& painter : painters) {
            if (painter->claims(kind)) {
                claimants_[kind] = painter.get();
            }
        }
    }
}

const MonsterLook* Bestiary::look_of(MonsterKind kind) const {
    if (!looks_[kind] && claimants_[kind] == nullptr) {
        looks_[kind] = std::make_unique<MonsterLook>(traits(kind));
    }
    return looks_[kind].get();
}

const Bitmap* Bestiary::burrow(MonsterKind kind, MonsterId id) const {
    const MonsterLook* look = look_of(kind);
    const bool digs = look != nullptr && look->layout().entrance == SheetLayout::Entrance::burrow;
    return digs ? &burrow_art_.cell(size_class(kind), id) : nullptr;
}

const Gore& Bestiary::gore(MonsterKind kind) const {
    const MonsterLook* look = look_of(kind);
    const Gore* gore = look != nullptr ? &look->gore() : claimants_[kind]->gore();
    return gore != nullptr ? *gore : plain_gore_;
}

void Bestiary::draw_beneath(Bitmap& frame, const MonsterView& monster, const Moment& moment) const {
    if (const MonsterLook* look = look_of(monster.kind); look == nullptr) {
        claimants_[monster.kind]->draw_beneath(frame, monster, moment);
    } else if (const Bitmap* hole = monster.emerged < 1 ? burrow(monster.kind, monster.id) : nullptr) {
        frame.draw(*hole, to_art(monster.position));
    } else if (&landscape_of(moment.view) == &night_forest) {
        // On its even green a shadow can be opaque, which a horde needs for speed.
        frame.draw(look->shadow(), to_art(monster.position));
    } else {
        const Rect spot = moved(look->shadow().area(), to_art(monster.position));
        frame.blend_ellipse(spot.centre(), {spot.w / 2, spot.h / 2}, scenery_shadow);
    }
}

void Bestiary::draw_ground(Bitmap& frame, const Moment& moment) const {
    for (const MonsterView& monster : moment.view.monsters) {
        const MonsterLook* look = look_of(monster.kind);
        if (look != nullptr && look->layout().layer_of(monster.guise.variant) == SheetLayout::Layer::floor) {
            draw_body(frame, *look, monster, moment);
        }
    }
}

void Bestiary::draw(Bitmap& frame, const MonsterView& monster, const Moment& moment) const {
    if (const MonsterLook* look = look_of(monster.kind); look == nullptr) {
        claimants_[monster.kind]->draw_monster(frame, monster, moment);
    } else if (look->layout().layer_of(monster.guise.variant) == SheetLayout::Layer::standing) {
        draw_body(frame, *look, monster, moment);
    }
}

void Bestiary::draw_air(Bitmap& frame, const Moment& moment) const {
    for (const MonsterView& monster : moment.view.monsters) {
        const MonsterLook* look = look_of(monster.kind);
        if (look == nullptr) {
            continue;
        }
        if (monster.guise.pose == Pose::warning) {
            draw_tell(frame, *look, monster, moment.now);
        }
        if (look->layout().layer_of(monster.guise.variant) == SheetLayout::Layer::air) {
            draw_body(frame, *look, monster, moment);
        } else if (look->layout().unhidden && monster.emerged == 1 && monster.guise.pose != Pose::fading) {
            frame.draw_faded(look->sprite(monster, moment.now), look->place(monster, moment.now), 0.6F);
        }
    }
}

void Bestiary::draw_body(Bitmap& frame, const MonsterLook& look, const MonsterView& monster,
                         const Moment& moment) const {
    if (const float arrival = bestiary::arrival_of(monster); arrival < 1 && monster.flash <= 0) {
        draw_entrance(frame, look, monster, arrival, moment.now);
        return;
    }
    if (look.layout().unseen && monster.flash <= 0) {
        return;
    }
    const Bitmap& sprite = look.sprite(monster, moment.now);
    const Point at = look.place(monster, moment.now);
    if (const Color wash = bestiary::wash_of(monster, look.layout(), moment); wash.a > 0) {
        frame.draw_washed(sprite, at, wash);
    } else if (monster.guise.pose == Pose::fading) {
        frame.draw_thinned(sprite, at, bestiary::remnant(monster, look.layout(), moment));
    } else {
        frame.draw(sprite, at);
    }
    if (monster.guise.marks != 0) {
        draw_armour(frame, monster, at, moment.now);
    }
}

void Bestiary::draw_armour(Bitmap& frame, const MonsterView& monster, Point at, SceneTime now) const {
    constexpr Color bubble = Color::hex(0xA8E0FF);
    if (monster.guise.has(Mark::front_shield)) {
        frame.draw(shield_art_.facing(monster.facing, 0), at);
    }
    if (monster.guise.has(Mark::guarded)) {
        const float radius = traits(monster.kind).radius * 1.3F + 6 + swing(now, 900ms);
        frame.blend_ellipse(at, to_art({radius, radius}), bubble.faded(0.2F));
        blend_hoop(frame, at, to_art({radius, radius}), 1, bubble.faded(0.85F));
    }
}

} // namespace buckshot::render
