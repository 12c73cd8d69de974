#include "client/render/scenery/prop_renderer.hpp"

#include "client/render/core/palette.hpp"
#include "client/render/terrain/tile_pixels.hpp"

namespace buckshot::render {
namespace {

constexpr int tree_shapes = 5;
constexpr int grass_shapes = 7;
/// The columns of a tree's sheet: its trunk, and then its leaves from the lowest layer up.
constexpr std::size_t tree_layers = 4;

/// Offsets from a plant's position to the centre of its cell. A trunk ends level with the feet of a player at
/// the same position, so that whichever is farther south appears in front.
constexpr Point tree_offset{0, -21};
/// A solid tree stands on top of its roots.
constexpr Point rooted_tree_offset{0, -31};
constexpr Point tree_foot{0, 7};
constexpr Point grass_offset{0, -4};

constexpr Seconds tree_fade_time = 180ms;
constexpr std::array<float, tree_layers> faded_layer_opacity{0.45F, 0.3F, 0.2F, 0.2F};

/// A plant's sway, from -1 to 1. Gusts travel from the west, and each plant has its own small delay.
float wind(RenderTime now, const Plant& plant, float lag) {
    constexpr float gust_length = 900;
    const float phase_offset = static_cast<float>(plant.variety >> 24U) / 256;
    const float gust = oscillate(
        now, 3100ms, phase_offset / 4 - lag - (plant.position.x + plant.position.y / 3) / gust_length);
    return 0.75F * gust + 0.25F * oscillate(now, 1300ms, phase_offset - lag);
}

/// The positions that no tree may hide. Ordinary monsters are left out unless `every_monster` is set, because
/// their eyes show through trees.
std::vector<Vec2> highlighted_positions(const View& view, bool every_monster) {
    std::vector<Vec2> positions;
    positions.reserve(view.players.size());
    for (const PlayerView& player : view.players) {
        positions.push_back(player.position);
    }
    for (const EntityView& entity : view.entities) {
        const EntityClass entity_class = def(entity.type).entity_class;
        if (is_boss_or_part(entity.type) || entity_class == EntityClass::ally ||
            entity_class == EntityClass::fixture || (every_monster && entity_class == EntityClass::monster)) {
            positions.push_back(entity.position);
        }
    }
    return positions;
}

/// Whether a tuft at `position` is well clear of anything but grass.
bool is_on_plain_ground(const Terrain& terrain, Vec2 position) {
    constexpr float tuft_reach = 10;
    bool plain = true;
    TileRect::around(position, tuft_reach).for_each([&](TilePos pos) {
        plain = plain && terrain.tile(pos) == Tile::grass && terrain.original(pos) == Tile::grass;
    });
    return plain;
}

} // namespace

PropRenderer::PropRenderer(const Biome& biome, Seed seed, bool open_ground)
    : biome_(&biome),
      tree_art_(biome.sheet("tree"), tree_shapes),
      dim_tree_art_(tree_art_.tinted(scenery_dimming)),
      grass_art_(biome.sheet("grass"), grass_shapes) {
    Forest forest = place_props(biome, seed);
    sown_grass_ = std::move(forest.grass);
    grass_ = sown_grass_;
    if (open_ground) {
        for (const Plant& tree : forest.trees) {
            plant(tree, tree_offset);
        }
    }
}

PropRenderer::Tree& PropRenderer::plant(const Plant& plant, Point offset) {
    Tree tree{plant, &tree_art_, offset};
    if (tree.layer(1).area().w > tree.layer(0).area().w) {
        tree.crown = 1;
    }
    return trees_.emplace_back(tree);
}

void PropRenderer::plant_on_trunks(const Terrain& terrain) {
    if (!roots_art_) {
        roots_art_.emplace(biome_->sheet("roots"), tree_shapes);
    }
    // Both lists are in the order of the tiles.
    const std::vector<Tree> before = std::exchange(trees_, {});
    const auto tile_of = [](const Tree& tree) { return TilePos::at(tree.position).index(); };
    whole_grid.for_each([&](TilePos pos) {
        if (terrain.tile(pos) != Tile::trunk) {
            return;
        }
        Tree& tree = plant({pos.centre(), variety_of(pos)}, rooted_tree_offset);
        tree.hides_keg = std::ranges::any_of(std::array{1, 2}, [&](int north) {
            return def(terrain.tile(pos - TilePos{0, north})).ground == Ground::keg;
        });
        const auto old = std::ranges::lower_bound(before, pos.index(), {}, tile_of);
        tree.thinning = old != before.end() && tile_of(*old) == pos.index() ? old->thinning : 0;
    });
}

void PropRenderer::trim_grass(const Terrain& terrain) {
    grass_ = sown_grass_;
    std::erase_if(grass_, [&](const Plant& tuft) { return !is_on_plain_ground(terrain, tuft.position); });
}

void PropRenderer::paint_tree_shadows(Bitmap& floor) const {
    for (const Tree& tree : trees_) {
        const int radius = tree.layer(tree.crown).area().w / 2;
        const Point foot = world_to_pixel(tree.position) + tree_foot;
        floor.blend_ellipse(foot + Point{3, -1}, {radius, radius * 2 / 5}, scenery_shadow);
        floor.blend_ellipse(foot + Point{1, 0}, {radius / 2, radius / 5}, scenery_shadow);
    }
}

void PropRenderer::update(const View& view, Seconds elapsed) {
    // Eyes show through trees so that no spider approaches unseen. Swarms are obvious anyway, and their eyes
    // would cover the trees.
    eyes_show_ = !def(view.mode).has_swarms;
    const std::vector<Vec2> highlighted = highlighted_positions(view, biome_->trees_fade_for_all);
    const float step = elapsed / tree_fade_time;
    for (Tree& tree : trees_) {
        const bool hiding = tree.hides_keg || std::ranges::any_of(highlighted, [&](Vec2 position) {
                                return tree.hides(position);
                            });
        tree.thinning = std::clamp(tree.thinning + (hiding ? step : -step), 0.0F, 1.0F);
    }
}

bool PropRenderer::Tree::hides(Vec2 pos) const {
    // Fading starts a little early, so that a running player is never fully hidden.
    constexpr int fade_margin = 10;
    constexpr float farthest = 160;
    if (std::abs(pos.x - position.x) > farthest) {
        return false;
    }
    const Point from_foot = world_to_pixel(pos) - world_to_pixel(position);
    for (std::size_t i = crown; i < layers() && from_foot.y <= 0; ++i) {
        if (layer(i).area().expanded(fade_margin).contains(from_foot - offset)) {
            return true;
        }
    }
    return false;
}

void PropRenderer::draw_grass(Bitmap& target, RenderTime now) const {
    const Rect near = target.area().expanded(8);
    for (const Plant& tuft : grass_) {
        if (const Point at = world_to_pixel(tuft.position); near.contains(at)) {
            // The minimum of two random values favours the first rows, which makes the flowers rare.
            const std::size_t shape =
                std::min(tuft.variety % grass_shapes, (tuft.variety >> 8U) % grass_shapes);
            const int lean = round_to_int(1 + wind(now, tuft, 0) * 1.4F);
            target.draw(grass_art_.cell(shape, static_cast<std::size_t>(lean)), at + grass_offset);
        }
    }
}

void PropRenderer::draw_tree(Bitmap& target, std::size_t index, const RenderContext& context) const {
    const Tree& tree = trees_[index];
    const SpriteSheet& art = context.options.high_contrast ? dim_tree_art_ : tree_art_;
    const float thinning = quantize(tree.thinning, 4);
    for (std::size_t layer = 0; layer < tree.layers(); ++layer) {
        const auto height = static_cast<float>(layer);
        const Point sway{round_to_int(wind(context.now, tree, height * 0.03F) * height * 0.85F), 0};
        const Point at = world_to_pixel(tree.position) + tree.offset + sway;
        const Bitmap& sprite = art.cell(tree.variety, layer);
        if (thinning > 0) {
            target.draw_faded(sprite, at, std::lerp(1.0F, faded_layer_opacity[layer], thinning));
        } else if (eyes_show_) {
            target.draw_masked(sprite, at, eye_color);
        } else {
            target.draw(sprite, at);
        }
        if (layer == 0 && roots_art_) {
            // Neither thinned nor dimmed, because this is what blocks the way.
            target.draw(roots_art_->cell(tree.variety, 0), world_to_pixel(tree.position));
        }
    }
}

} // namespace buckshot::render
