#include "client/render/terrain/terrain_renderer.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/terrain/tall_sprite.hpp"

#include <limits>

namespace buckshot::render {

TerrainChanges TerrainRenderer::update(const RenderContext& context) {
    find_winding_up(context);
    const Terrain& next = context.view.terrain;
    if (next.level() != terrain_.level()) {
        terrain_ = next;
        whole_grid.for_each([&](TilePos pos) { floor_.refresh(next, pos); });
        list_standing();
        return {.tiles = true, .trees = true, .grass = true};
    }
    TerrainChanges changes;
    if (std::ranges::equal(next.cells(), terrain_.cells())) {
        return changes;
    }
    whole_grid.for_each([&](TilePos pos) {
        const Tile before = terrain_.tile(pos);
        if (const Tile after = next.tile(pos); after != before) {
            const auto matters_to_trees = [](Tile tile) {
                return tile == Tile::trunk || def(tile).ground == Ground::keg;
            };
            floor_.refresh(next, pos);
            changes.tiles = true;
            changes.trees = changes.trees || matters_to_trees(before) || matters_to_trees(after);
            changes.grass = changes.grass || before == Tile::grass || after == Tile::grass;
        }
        terrain_.set(pos, next.cell(pos), 0);
    });
    terrain_.forget_before(std::numeric_limits<Tick>::max());
    if (changes.tiles) {
        list_standing();
    }
    return changes;
}

void TerrainRenderer::find_winding_up(const RenderContext& context) {
    winding_up_.reset();
    if (context.lacks(EntityType::chess_piece)) {
        return;
    }
    for (const EntityView& entity : context.view.entities) {
        if (entity.type == EntityType::chess_piece && entity.appearance.pose == Pose::windup) {
            winding_up_.set(TilePos::at(entity.position).index());
        }
    }
}

void TerrainRenderer::list_standing() {
    standing_.clear();
    whole_grid.for_each([&](TilePos pos) {
        const Tile tile = terrain_.tile(pos);
        const bool has_lip =
            shape_of(tile) == TileShape::joined && terrain_.tile(pos - TilePos{0, 1}) != tile;
        if (has_lip || shape_of(tile) == TileShape::lone) {
            standing_.push_back(pos);
        }
    });
}

void TerrainRenderer::draw_water(Bitmap& target, const RenderContext& context) const {
    constexpr Color crest{190, 230, 230, 130};
    constexpr Point player_feet{0, 7};
    bool any_water = false;
    tiles_under(target.area()).for_each([&](TilePos pos) {
        if (terrain_.tile(pos) != Tile::water) {
            return;
        }
        any_water = true;
        Random random{variety_of(pos)};
        const Point at = pixels_of(pos).centre() + Point{random.next_int(9) - 4, random.next_int(9) - 4};
        const int reach = round_to_int(3 * oscillate(context.now, 2600ms, random.next_float()));
        target.blend({at.x - reach, at.y, 2 * reach, 1}, crest);
    });
    if (!any_water) {
        return;
    }
    const auto ripple = [&](Vec2 position, Point feet, float radius) {
        if (terrain_.tile(TilePos::at(position)) != Tile::water) {
            return;
        }
        for (const float phase : {0.0F, 0.5F}) {
            const float age = cycle(context.now, 1100ms, phase);
            const int range = round_to_int(radius / units_per_pixel + 9 * age);
            draw_ring(target, world_to_pixel(position) + feet, {range, range / 2}, 1,
                      crest.faded(quantize(1 - age, 4)));
        }
    };
    for (const PlayerView& player : context.view.players) {
        ripple(player.position, player_feet, tuning::player_radius);
    }
    for (const EntityView& entity : context.view.entities) {
        if (const EntityDef& entity_def = def(entity.type); entity_def.gait != Gait::flies) {
            ripple(entity.position, {}, entity_def.radius);
        }
    }
}

void TerrainRenderer::draw_firelight(Bitmap& target) const {
    constexpr Color firelight{26, 11, 0};
    tiles_under(target.area()).expanded(1).for_each([&](TilePos pos) {
        if (const Tile tile = terrain_.tile(pos); tile == Tile::fire || tile == Tile::lit_keg) {
            target.light_ellipse(pixels_of(pos).centre(), {tile_pixels - 3, tile_pixels - 6}, firelight);
        }
    });
}

void TerrainRenderer::draw_low(Bitmap& target, TilePos pos, const RenderContext& context) const {
    const Tile tile = terrain_.tile(pos);
    const Point centre = pixels_of(pos).centre();
    if (const TileShape shape = shape_of(tile); shape == TileShape::joined) {
        target.draw(sprites_.sprite(terrain_, pos, context), centre);
    } else if (shape == TileShape::cloud) {
        target.draw_faded(sprites_.sprite(terrain_, pos, context), centre, tile == Tile::gas ? 0.6F : 0.9F);
    } else if (context.options.high_contrast && def(tile).ground == Ground::gap) {
        floor_.outline_gap(target, pos);
    }
}

void TerrainRenderer::draw_standing(Bitmap& target, TilePos pos, const RenderContext& context) const {
    constexpr int lip_depth = 2;
    const Tile tile = terrain_.tile(pos);
    const Rect area = pixels_of(pos);
    const Bitmap& sprite = sprites_.sprite(terrain_, pos, context);
    if (shape_of(tile) == TileShape::joined) {
        target.draw_above(sprite, area.centre(), area.y + lip_depth);
    } else if (tile == Tile::lit_keg && blink(context.now, 120ms)) {
        target.draw_tinted(sprite, area.centre(), white.faded(0.7F * context.options.flash));
    } else if (!winding_up_[pos.index()] || !is_chess_piece(tile)) {
        draw_tall_sprite(target, sprite, area.centre(), context.view);
    }
}

} // namespace buckshot::render
