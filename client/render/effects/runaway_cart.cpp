#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/threat_outline.hpp"
#include "client/render/core/tremble.hpp"
#include "client/render/core/warning_marks.hpp"
#include "client/render/effects/debris.hpp"
#include "client/render/effects/effect_layers.hpp"
#include "client/render/scenery/biome.hpp"
#include "common/game/modes/campaign_defs.hpp"

namespace buckshot::render {
namespace {
namespace runaway {

constexpr float road_y = tuning::carriage_position.y;
constexpr RenderTime dust_interval = 40ms;
/// From the cart's position down to where its wheels meet the road, in world units.
constexpr float wheel_drop = 34;

/// The part of the road that the cart has still to cover.
struct Lane {
    float heading = 1; ///< 1 for east, -1 for west.
    /// Where the cart was last known to be, and the time by which it is sure to have left there.
    float known_x = 0;
    RenderTime leaves_by{};
    RenderTime began{};

    [[nodiscard]] float cart_x(RenderTime now) const {
        const float rolled =
            def(EntityType::runaway_cart).speed * std::max(progress(now, leaves_by, 1s), 0.0F);
        return known_x + heading * rolled;
    }
};

/// Dashes along both edges, and chevrons that run the way that the cart will.
void draw_lane(Bitmap& target, const Lane& lane, RenderTime now) {
    constexpr float spacing = 96;
    constexpr float dash = 28;
    const float half_width = def(EntityType::runaway_cart).radius;
    const float front = lane.cart_x(now) + lane.heading * half_width;
    const float opacity = quantize(progress(now, lane.began, 200ms) + 0.3F, 4);
    const float west = std::max(lane.heading > 0 ? front : 0,
                                static_cast<float>(target.area().x) * units_per_pixel - spacing);
    const float east = std::min(lane.heading > 0 ? tuning::world_size : front,
                                static_cast<float>(target.area().right()) * units_per_pixel + spacing);
    const Point corner = world_to_pixel({west, road_y - half_width});
    const Point size = world_to_pixel({east, road_y + half_width}) - corner;
    if (!overlap({corner.x, corner.y, size.x, size.y}, target.area())) {
        return;
    }
    WarningMark mark;
    // The row starts on a multiple of its spacing, so that it keeps its place as the cart and the camera
    // move.
    const float first = spacing * (lane.heading > 0 ? std::ceil(west / spacing) : std::floor(east / spacing));
    mark.add_chevrons({first, road_y}, {lane.heading, 0},
                      {.length = lane.heading > 0 ? east - first : first - west,
                       .spacing = spacing,
                       .wing = 20,
                       .period = 420ms,
                       .opacity = opacity},
                      now);
    for (int i = static_cast<int>(west / spacing) - 1; i <= static_cast<int>(east / spacing) + 1; ++i) {
        const float x = static_cast<float>(i) * spacing;
        for (const float start : {x, x + spacing / 2}) {
            if (start > west && start + dash < east) {
                mark.add_line({start, road_y - half_width}, {start + dash, road_y - half_width}, opacity);
                mark.add_line({start, road_y + half_width}, {start + dash, road_y + half_width}, opacity);
            }
        }
    }
    mark.draw(target);
}

class RunawayCartLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override { return type == EntityType::runaway_cart; }

    void clear() override {
        lane_.reset();
        debris_.clear();
        dust_at_ = long_ago;
    }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        const RenderTime now = context.now;
        for (const Event& event : context.view.events) {
            if (event.kind == EventKind::cart_coming) {
                lane_ = Lane{std::copysign(1.0F, event.angle.unit().x), event.position.x,
                             now + cart_warning_time * tick_duration, now};
            } else if (event.kind == EventKind::despawn && draws_type(event.entity_type)) {
                lane_.reset();
            }
        }
        const std::vector<EntityView>& entities = context.view.entities;
        const auto cart = context.lacks(EntityType::runaway_cart)
                              ? entities.end()
                              : std::ranges::find(entities, EntityType::runaway_cart, &EntityView::type);
        if (cart != entities.end()) {
            lane_ = Lane{heading_of(*cart), cart->position.x, now, lane_ ? lane_->began : now};
            kick_up_dust(*cart, now);
        } else if (lane_ && (!tuning::world.contains({lane_->cart_x(now), road_y}) ||
                             context.view.match_state.phase() == CampaignPhase::lull)) {
            lane_.reset();
        }
    }

    void draw_beneath(Bitmap& target, const EntityView& entity,
                      const RenderContext& /*context*/) const override {
        target.blend_ellipse(world_to_pixel(entity.position + Vec2{0, wheel_drop}), {27, 6}, scenery_shadow);
    }

    void draw_entity(Bitmap& target, const EntityView& entity, const RenderContext& context) const override {
        const bool rolling = entity.appearance.pose == Pose::attacking;
        const Bitmap& sprite = art_.cell(heading_of(entity) > 0 ? 0 : 1,
                                         rolling ? frame_at(context.now, 200ms, art_.columns()) : 0);
        const Point at =
            world_to_pixel(entity.position) - Point{0, 4 + round_to_int(tremble(context, 130ms))};
        draw_threat_outline(target, sprite, at, entity, context);
        target.draw(sprite, at);
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        debris_.draw_air(target, context.now);
        if (lane_) {
            draw_lane(target, *lane_, context.now);
        }
    }

private:
    static float heading_of(const EntityView& cart) {
        return std::copysign(1.0F, cart.appearance.forward().x);
    }

    void kick_up_dust(const EntityView& cart, RenderTime now) {
        constexpr std::array dust{Color::hex(0xD8C8A0), Color::hex(0xA89068)};
        if (cart.appearance.pose != Pose::attacking || now - dust_at_ < dust_interval) {
            return;
        }
        dust_at_ = now;
        const float heading = heading_of(cart);
        const BurstSource behind{.position = cart.position + Vec2{-heading * 44, wheel_drop - 10},
                                 .scatter = 12,
                                 .heading = heading > 0 ? pi : 0,
                                 .spread = 0.9F};
        debris_.add({BitShape::puff, 2, dust, 30, 34, 750ms, 12}, behind, now);
        debris_.add({BitShape::chunk, 2, dust, 60, 34, 450ms}, behind, now);
    }

    SpriteSheet art_{"effects/runaway_cart", 2};
    std::optional<Lane> lane_;
    Debris debris_;
    RenderTime dust_at_ = long_ago;
};

} // namespace runaway
} // namespace

std::unique_ptr<RenderLayer> make_runaway_cart_layer() {
    return std::make_unique<runaway::RunawayCartLayer>();
}

} // namespace buckshot::render
