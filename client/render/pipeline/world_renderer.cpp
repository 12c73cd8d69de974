#include "client/render/pipeline/world_renderer.hpp"

#include "client/render/core/palette.hpp"
#include "client/render/effects/vignette.hpp"
#include "client/render/players/own_mark.hpp"
#include "client/render/scenery/intro_carriage.hpp"

#include <iterator>
#include <numeric>

namespace buckshot::render {
namespace {

/// No sprite extends farther than this from its position, in art pixels.
constexpr int max_sprite_radius = 72;

/// The point by which an entity is depth-sorted: its position, moved south by the amount that its radius
/// exceeds a player's. This draws large spiders, and players, over the small spiders around them.
///
/// One that is climbing or flying over a wall is sorted south of that tile, and so is drawn on top of it.
Point feet_of(const EntityView& entity, const Terrain& terrain) {
    const int south_offset =
        round_to_int((def(entity.type).radius - tuning::player_radius) / units_per_pixel);
    Point feet = world_to_pixel(entity.position) + Point{0, south_offset};
    if (terrain.empty()) {
        return feet;
    }
    const TilePos pos = TilePos::at(entity.position);
    if (entity.appearance.has(EntityFlag::climbing)) {
        // It may be touching the next tile south, and not have reached it.
        feet.y = std::max(feet.y, pixels_of(pos + TilePos{0, 1}).centre().y + 1);
    } else if (walls.has(terrain.tile(pos))) {
        feet.y = std::max(feet.y, pixels_of(pos).centre().y + 1);
    }
    return feet;
}

Point feet_of(Vec2 prop, const Terrain& /*terrain*/) {
    return world_to_pixel(prop);
}

Point feet_of(const PlayerView& player, const Terrain& /*terrain*/) {
    return world_to_pixel(player.position);
}

/// Whether an entity, other than an ally, is close enough to hide part of `body` if drawn in front.
bool covers(const EntityView& entity, Aabb body) {
    constexpr float leg_scale = 1.25F;
    const EntityDef& entity_def = def(entity.type);
    return entity_def.entity_class != EntityClass::ally &&
           body.expanded(entity_def.radius * leg_scale).contains(entity.position);
}

/// A rectangle that contains a player's whole sprite at any sub-pixel offset.
Rect sprite_rect(const PlayerView& player) {
    return square(world_to_pixel(player.position), PlayerRenderer::max_radius + 1);
}

/// The players whom a pane follows, from north to south.
std::vector<const PlayerView*> players_in(const Panes& panes, std::size_t pane, const View& view) {
    std::vector<const PlayerView*> players;
    for (const Site& site : panes.sites()) {
        if (const PlayerView* const player = view.find(site.player); player != nullptr && site.pane == pane) {
            players.push_back(player);
        }
    }
    std::ranges::stable_sort(players, {}, [](const PlayerView* player) { return player->position.y; });
    return players;
}

} // namespace

WorldRenderer::WorldRenderer(const Canvas& canvas)
    : canvas_(canvas), zoomed_(*canvas.renderer(), RenderTarget::Alpha::opaque) {}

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

void WorldRenderer::draw(const RenderContext& context, const Panes& panes, Color shade) {
    const float whole = std::floor(panes.scale());
    if (panes.scale() == whole) {
        draw_panes(context, panes, shade);
        return;
    }
    // Shrinking keeps edges sharper than enlarging does, but costs more, so a slight enlargement is allowed.
    constexpr float enlarged_up_to = 0.3F;
    const Point screen = panes.cameras().front().screen_size();
    const Panes larger = panes.rescaled(panes.scale() - whole < enlarged_up_to ? whole : whole + 1);
    const Point most = rounded(to_vec(screen) * ((whole + 1) / (whole + enlarged_up_to))) + Point{1, 1};
    zoomed_.capture({std::max(most.x, zoomed_.size().x), std::max(most.y, zoomed_.size().y)},
                    [&] { draw_panes(context, larger, shade); });
    zoomed_.stretch(larger.cameras().front().screen_size(), screen);
}

void WorldRenderer::draw_panes(const RenderContext& context, const Panes& panes, Color shade) {
    canvas_.fit(panes.cameras().front().screen_size(), panes.scale());
    for (std::size_t pane = 0; pane < panes.cameras().size(); ++pane) {
        const Camera& camera = panes.cameras()[pane];
        const std::vector<Rect> parts = panes.cover(pane);
        if (parts.empty()) {
            continue;
        }
        const Rect area = std::accumulate(parts.begin(), parts.end(), Rect{}, bounding_box);
        composited_ = players_aboard(context.view) ? std::vector<const PlayerView*>{}
                                                   : players_in(panes, pane, context.view);
        frame_.set_area(area, camera.pixel_area());
        draw_frame(context);
        frame_.blend(area, shade);
        frame_blitter_.blit(frame_, camera.pixel_to_screen({area.x, area.y}), parts);
        composite_players(context, camera, shade);
    }
}

bool WorldRenderer::is_composited(const PlayerView& player) const {
    return std::ranges::count(composited_, &player) > 0;
}

void WorldRenderer::draw_frame(const RenderContext& context) {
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
        if (!is_composited(player) && has_own_mark(player, context) && !players_aboard(context.view)) {
            player_renderer_.draw_own_outline(frame_, world_to_pixel(player.position), player, context);
        }
    }
}

void WorldRenderer::depth_sort(const RenderContext& context) {
    const View& view = context.view;
    const Rect near = frame_.area().expanded(max_sprite_radius);
    const auto add = [&](const auto& objects, DrawItem::Kind kind, std::uint8_t layer = 0) {
        for (std::uint32_t i = 0; i < objects.size(); ++i) {
            if (const Point feet = feet_of(objects[i], view.terrain); near.contains(feet)) {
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
    add(scenery_.standing(), DrawItem::Kind::scenery);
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
    if (!near.contains(feet_of(player, view.terrain))) {
        return;
    }
    const auto player_row = static_cast<std::size_t>(feet_of(player, view.terrain).y - near.y);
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
    scenery_.draw_low_tiles(frame_, context); // After the dimming, so that what blocks the way stays plain.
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
    } else if (item.kind == DrawItem::Kind::scenery) {
        scenery_.draw_standing(frame_, item.index, context);
    } else if (item.kind == DrawItem::Kind::prop) {
        layers_[item.layer]->draw_prop(frame_, item.index, context);
    } else if (const PlayerView& player = view.players[item.index]; !is_composited(player)) {
        player_renderer_.draw(frame_, world_to_pixel(player.position), player, context);
    } else {
        // The alpha channel serves as a mask: pixels drawn opaque after this are in front of the player.
        frame_.clear_alpha(sprite_rect(player));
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

void WorldRenderer::composite_players(const RenderContext& context, const Camera& camera, Color shade) {
    constexpr Color transparent{0, 0, 0, 0};
    const Rect sprite_area = square({}, PlayerRenderer::max_radius);
    const Point corner = camera.pixel_to_screen({sprite_area.x, sprite_area.y}) - camera.pixel_to_screen({});
    // Blending is slow in software, so only the part of a patch that was drawn on is blitted. Returns that
    // part.
    const auto composite = [&](TextureBlitter& blitter, const PlayerView& player, const auto& draw) {
        patch_.set_area(sprite_area);
        patch_.fill(sprite_area, transparent);
        draw();
        patch_.blend(sprite_area, shade);
        const Rect used = patch_.used_area();
        blitter.blit(patch_, camera.place_of(player) + corner, std::array{used});
        return used;
    };

    std::vector<Rect> covered;
    for (const PlayerView* const player : composited_) {
        const Rect used =
            composite(self_blitter_, *player, [&] { player_renderer_.draw(patch_, {}, *player, context); });
        covered.push_back(translated(used, world_to_pixel(player->position)).expanded(1));
    }
    for (const Rect around : covered) {
        patch_.set_area(around);
        patch_.fill(around, transparent);
        patch_.copy(frame_);
        front_blitter_.blit(patch_, camera.pixel_to_screen({around.x, around.y}));
    }
    for (const PlayerView* const player : composited_) {
        if (has_own_mark(*player, context)) {
            composite(outline_blitter_, *player,
                      [&] { player_renderer_.draw_own_outline(patch_, {}, *player, context); });
        }
    }
}

} // namespace buckshot::render
