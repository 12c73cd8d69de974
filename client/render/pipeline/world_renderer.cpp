#include "client/render/pipeline/world_renderer.hpp"

#include "client/render/core/palette.hpp"
#include "client/render/effects/vignette.hpp"
#include "client/render/players/own_mark.hpp"
#include "client/render/scenery/intro_carriage.hpp"

#include <iterator>

namespace buckshot::render {
namespace {

/// No sprite extends farther than this from its position, in art pixels.
constexpr int max_sprite_radius = 72;

/// The point by which an entity is depth-sorted: its position, moved south by the amount that its radius
/// exceeds a player's. This draws large spiders, and players, over the small spiders around them.
Point feet_of(const EntityView& entity) {
    const int south_offset =
        round_to_int((def(entity.type).radius - tuning::player_radius) / units_per_pixel);
    return world_to_pixel(entity.position) + Point{0, south_offset};
}

Point feet_of(Vec2 prop) {
    return world_to_pixel(prop);
}

Point feet_of(const PlayerView& player) {
    return world_to_pixel(player.position);
}

/// Whether an entity, other than an ally, is close enough to hide part of `body` if drawn in front.
bool covers(const EntityView& entity, Aabb body) {
    constexpr float leg_scale = 1.25F;
    const EntityDef& entity_def = def(entity.type);
    return entity_def.entity_class != EntityClass::ally &&
           body.expanded(entity_def.radius * leg_scale).contains(entity.position);
}

/// A rectangle that contains the local player's whole sprite at any sub-pixel offset.
Rect local_player_rect(const PlayerView& player) {
    return square(world_to_pixel(player.position), PlayerRenderer::max_radius + 1);
}

} // namespace

WorldRenderer::WorldRenderer(Canvas& canvas)
    : frame_blitter_(canvas, TextureBlitter::Alpha::ignored),
      self_blitter_(canvas, TextureBlitter::Alpha::blended),
      front_blitter_(canvas, TextureBlitter::Alpha::blended),
      outline_blitter_(canvas, TextureBlitter::Alpha::blended) {}

void WorldRenderer::update(const RenderContext& context, Seconds elapsed) {
    scenery_.update(context, elapsed);
    particles_.update(context);
    for (const auto& layer : layers_) {
        layer->update(context, elapsed);
    }
}

void WorldRenderer::clear() {
    particles_.clear();
    for (const auto& layer : layers_) {
        layer->clear();
    }
}

void WorldRenderer::draw(const RenderContext& context, const Camera& camera, Color shade) {
    const Rect area = camera.pixel_area();
    frame_.set_area(area);
    depth_sort(context);
    draw_ground(context);
    for (const std::vector<DrawItem>& row : rows_) {
        for (const DrawItem item : row) {
            draw_item(item, context);
        }
    }
    if (!context.options.high_contrast) {
        draw_vignette(frame_, context);
    }
    draw_air(context);
    for (const auto& layer : layers_) {
        layer->draw_last(frame_, context);
    }
    for (const PlayerView& player : context.view.players) {
        if (player.id != context.view.primary_id() && has_own_mark(player, context) &&
            !players_aboard(context.view)) {
            player_renderer_.draw_own_outline(frame_, world_to_pixel(player.position), player, context);
        }
    }
    frame_.blend(area, shade);
    frame_blitter_.blit(frame_, camera.pixel_to_screen({area.x, area.y}));
    if (const PlayerView* player = context.self(); player != nullptr && !players_aboard(context.view)) {
        draw_local_player(*player, context, camera, shade);
    }
}

void WorldRenderer::draw_counters(Canvas& canvas, const Font& font, Point at,
                                  const RenderContext& context) const {
    for (const auto& layer : layers_) {
        layer->draw_counter(canvas, font, at, context);
    }
}

void WorldRenderer::depth_sort(const RenderContext& context) {
    const View& view = context.view;
    const Rect near = frame_.area().expanded(max_sprite_radius);
    const auto add = [&](const auto& objects, DrawItem::Kind kind, std::uint8_t layer = 0) {
        for (std::uint32_t i = 0; i < objects.size(); ++i) {
            if (const Point feet = feet_of(objects[i]); near.contains(feet)) {
                const int row = feet.y - near.y;
                rows_[static_cast<std::size_t>(row)].push_back({kind, layer, i});
            }
        }
    };
    rows_.resize(static_cast<std::size_t>(near.h));
    for (std::vector<DrawItem>& row : rows_) {
        row.clear();
    }
    add(view.entities, DrawItem::Kind::entity);
    add(scenery_.trees(), DrawItem::Kind::tree);
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        add(layers_[i]->props(), DrawItem::Kind::prop, static_cast<std::uint8_t>(i));
    }
    if (!players_aboard(view)) {
        for (const PlayerView& player : view.players) {
            sort_player_on_top(player, context);
        }
        add(view.players, DrawItem::Kind::player);
        // Now that the players are listed too, this puts the local ones in front of their teammates.
        for (const PlayerView& player : view.players) {
            if (view.is_local(player.id)) {
                sort_player_on_top(player, context);
            }
        }
    }
}

void WorldRenderer::sort_player_on_top(const PlayerView& player, const RenderContext& context) {
    const View& view = context.view;
    const float reach = has_own_mark(player, context) ? own_ring_radius : tuning::player_radius;
    const Aabb body = Aabb::around(player.position, {reach, reach});
    const auto overlaps_player = [&](DrawItem item) {
        if (item.kind == DrawItem::Kind::player) {
            const PlayerView& other = view.players[item.index];
            return !view.is_local(other.id) &&
                   body.expanded(2 * tuning::player_radius).contains(other.position);
        }
        return item.kind == DrawItem::Kind::entity && covers(view.entities[item.index], body);
    };
    const Rect near = frame_.area().expanded(max_sprite_radius);
    if (!near.contains(feet_of(player))) {
        return;
    }
    const auto player_row = static_cast<std::size_t>(feet_of(player).y - near.y);
    for (std::size_t row = player_row + 1; row < std::min(player_row + max_sprite_radius, rows_.size());
         ++row) {
        std::ranges::copy_if(rows_[row], std::back_inserter(rows_[player_row]), overlaps_player);
        std::erase_if(rows_[row], overlaps_player);
    }
    std::ranges::stable_partition(rows_[player_row], [&](DrawItem item) {
        return item.kind != DrawItem::Kind::player || view.players[item.index].id != player.id;
    });
}

void WorldRenderer::draw_ground(const RenderContext& context) {
    scenery_.draw_floor(frame_, context.now);
    for (const EntityView& entity : context.view.entities) {
        entity_renderer_.draw_beneath(frame_, entity, context);
    }
    scenery_.draw_undergrowth(frame_, context);
    particles_.draw_ground(frame_, context.now);
    if (context.options.high_contrast) {
        // The vignette goes on early, so that it darkens no threat.
        frame_.blend(frame_.area(), scenery_dimming);
        draw_vignette(frame_, context);
    }
    for (const auto& layer : layers_) {
        layer->draw_ground(frame_, context);
    }
    entity_renderer_.draw_ground(frame_, context);
    for (const PlayerView& player : context.view.players) {
        PlayerRenderer::draw_light(frame_, player, context);
    }
}

void WorldRenderer::draw_item(DrawItem item, const RenderContext& context) {
    const View& view = context.view;
    if (item.kind == DrawItem::Kind::entity) {
        entity_renderer_.draw(frame_, view.entities[item.index], context);
    } else if (item.kind == DrawItem::Kind::tree) {
        scenery_.draw_tree(frame_, item.index, context);
    } else if (item.kind == DrawItem::Kind::prop) {
        layers_[item.layer]->draw_prop(frame_, item.index, context);
    } else if (const PlayerView& player = view.players[item.index]; player.id != view.primary_id()) {
        player_renderer_.draw(frame_, world_to_pixel(player.position), player, context);
    } else {
        // The alpha channel serves as a mask: pixels drawn opaque after this are in front of the local
        // player.
        frame_.clear_alpha(local_player_rect(player));
    }
}

void WorldRenderer::draw_air(const RenderContext& context) {
    scenery_.draw_air(frame_, context);
    for (const auto& layer : layers_) {
        layer->draw_air(frame_, context);
    }
    particles_.draw_air(frame_, context);
    for (const PlayerView& player : context.view.players) {
        player_renderer_.draw_muzzle_flash(frame_, player, context);
    }
    entity_renderer_.draw_air(frame_, context);
}

void WorldRenderer::draw_local_player(const PlayerView& player, const RenderContext& context,
                                      const Camera& camera, Color shade) {
    constexpr Color transparent{0, 0, 0, 0};
    const Rect sprite_area = square({}, PlayerRenderer::max_radius);
    patch_.set_area(sprite_area);
    patch_.fill(sprite_area, transparent);
    player_renderer_.draw(patch_, {}, player, context);
    patch_.blend(sprite_area, shade);
    const Point corner = camera.pixel_to_screen({sprite_area.x, sprite_area.y}) - camera.pixel_to_screen({});
    self_blitter_.blit(patch_, camera.focus_on_screen() + corner);

    const Rect around = local_player_rect(player);
    patch_.set_area(around);
    patch_.fill(around, transparent);
    patch_.copy(frame_);

    front_blitter_.blit(patch_, camera.pixel_to_screen({around.x, around.y}));

    if (has_own_mark(player, context)) {
        patch_.set_area(sprite_area);
        patch_.fill(sprite_area, transparent);
        player_renderer_.draw_own_outline(patch_, {}, player, context);
        patch_.blend(sprite_area, shade);
        outline_blitter_.blit(patch_, camera.focus_on_screen() + corner);
    }
}

} // namespace buckshot::render
