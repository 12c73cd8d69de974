#include "client/render/woods.hpp"

#include "client/render/bestiary.hpp"

namespace buckshot::render {
namespace {

constexpr float checker_size = 48;
constexpr Color beyond_the_world = Color::hex(0x040A08);
constexpr Color tree_shadow{4, 16, 18, 70};

constexpr int tree_shapes = 5;
constexpr int grass_shapes = 7;
constexpr int litter_shapes = 9;
/// The columns of a tree's sheet: its trunk, and then its leaves from the lowest layer up.
constexpr std::size_t tree_layers = 4;

/// From where a plant stands to the centre of its cell. A trunk ends level with the feet of a player
/// who stands in the same place, so that whoever is farther south is seen to be in front.
constexpr Point tree_offset{0, -21};
constexpr Point tree_foot{0, 7};
constexpr Point grass_offset{0, -4};

constexpr Seconds thinning_time = 180ms;
constexpr std::array<float, tree_layers> thinnest_layers{0.45F, 0.3F, 0.2F, 0.2F};

/// From -1 to 1. Gusts roll through the forest from the west, and each plant lags a little.
float wind(SceneTime now, const Plant& plant, float lag) {
    constexpr float gust_length = 900;
    const float own = static_cast<float>(plant.variety >> 24U) / 256;
    const float gust =
        swing(now, 3100ms, own / 4 - lag - (plant.position.x + plant.position.y / 3) / gust_length);
    return 0.75F * gust + 0.25F * swing(now, 1300ms, own - lag);
}

Point random_point(Random& random, Rect area) {
    return {area.x + random.below(area.w), area.y + random.below(area.h)};
}

void paint_checkers(Bitmap& floor) {
    constexpr int side = static_cast<int>(checker_size / units_per_pixel);
    for (int row = 0; row * side < floor.area().h; ++row) {
        for (int column = 0; column * side < floor.area().w; ++column) {
            floor.fill({column * side, row * side, side, side},
                       checker_colors[static_cast<std::size_t>(row + column) % 2]);
        }
    }
}

/// Clumps of short blades, lighter and darker than the floor.
void paint_moss(Bitmap& floor, Random& random) {
    constexpr int clumps = 1100;
    constexpr int blades = 9;
    constexpr std::array colors{Color::hex(0x33633A), Color::hex(0x22462A)};
    for (std::size_t clump = 0; clump < clumps; ++clump) {
        const Point centre = random_point(random, floor.area());
        for (int blade = 0; blade < blades; ++blade) {
            const Point at =
                centre + random_point(random, {-8, -4, 16, 8}) + random_point(random, {-6, -4, 12, 8});
            floor.fill({at.x, at.y, 1 + blade % 2, 2 - blade % 2}, colors[clump % 2]);
        }
    }
}

/// The floor darkens in steps where the world ends.
void paint_border(Bitmap& floor) {
    const Rect all = floor.area();
    for (const int width : {3, 7, 12}) {
        for (const Rect side : {Rect{0, 0, all.w, width}, Rect{0, all.h - width, all.w, width},
                                Rect{0, width, width, all.h - 2 * width},
                                Rect{all.w - width, width, width, all.h - 2 * width}}) {
            floor.blend(side, beyond_the_world.faded(0.25F));
        }
    }
}

} // namespace

Woods::Woods()
    : tree_art_("tree", tree_shapes),
      grass_art_("grass", grass_shapes),
      litter_art_("litter", litter_shapes) {}

void Woods::update(const Moment& moment, Seconds elapsed) {
    if (seed_ != moment.view.seed) {
        seed_ = moment.view.seed;
        forest_ = grow_forest(*seed_);
        thinning_.assign(forest_.trees.size(), 0);
        paint_floor(*seed_);
    }
    // No spider should creep up unseen. A horde cannot, and its eyes would cover the trees like berries.
    eyes_show_ = moment.view.mode != Mode::horde;
    const float step = elapsed / thinning_time;
    for (std::size_t i = 0; i < thinning_.size(); ++i) {
        const bool hiding = std::ranges::any_of(moment.view.players, [&](const PlayerView& player) {
            return hides(forest_.trees[i], player.position);
        });
        thinning_[i] = std::clamp(thinning_[i] + (hiding ? step : -step), 0.0F, 1.0F);
    }
}

bool Woods::hides(const Plant& tree, Vec2 player) const {
    // It starts a little early, so that a running player is never quite lost.
    constexpr int margin = 10;
    const Point offset = to_art(player) - to_art(tree.position);
    if (offset.y > 0) {
        return false;
    }
    for (std::size_t layer = 1; layer < tree_layers; ++layer) {
        if (tree_art_.cell(tree.variety, layer).area().grown(margin).contains(offset - tree_offset)) {
            return true;
        }
    }
    return false;
}

void Woods::paint_floor(Seed seed) {
    constexpr int litter_count = 420;
    Random random{mix(seed, 0xF100B)};
    const Point size = to_art(rules::world.max);
    floor_.cover({0, 0, size.x, size.y});
    paint_checkers(floor_);
    paint_moss(floor_, random);
    for (std::size_t i = 0; i < litter_count; ++i) {
        floor_.draw(litter_art_.cell(i, 0), random_point(random, floor_.area()));
    }
    for (const Plant& tree : forest_.trees) {
        const int radius = tree_art_.cell(tree.variety, 1).area().w / 2;
        const Point foot = to_art(tree.position) + tree_foot;
        floor_.blend_ellipse(foot + Point{3, -1}, {radius, radius * 2 / 5}, tree_shadow);
        floor_.blend_ellipse(foot + Point{1, 0}, {radius / 2, radius / 5}, tree_shadow);
    }
    paint_border(floor_);
}

void Woods::draw_floor(Bitmap& frame) const {
    if (overlap(frame.area(), floor_.area()) != frame.area()) {
        frame.fill(frame.area(), beyond_the_world);
    }
    frame.copy(floor_);
}

void Woods::draw_grass(Bitmap& frame, SceneTime now) const {
    const Rect near = frame.area().grown(8);
    for (const Plant& tuft : forest_.grass) {
        if (const Point at = to_art(tuft.position); near.contains(at)) {
            // The lesser of two draws favours the first rows, which leaves the flowers rare.
            const std::size_t shape =
                std::min(tuft.variety % grass_shapes, (tuft.variety >> 8U) % grass_shapes);
            const int lean = nearest(1 + wind(now, tuft, 0) * 1.4F);
            frame.draw(grass_art_.cell(shape, static_cast<std::size_t>(lean)), at + grass_offset);
        }
    }
}

void Woods::draw_tree(Bitmap& frame, std::size_t index, SceneTime now) const {
    const Plant& tree = forest_.trees[index];
    const float thinning = stepped(thinning_[index], 4);
    for (std::size_t layer = 0; layer < tree_layers; ++layer) {
        const auto height = static_cast<float>(layer);
        const Point sway{nearest(wind(now, tree, height * 0.03F) * height * 0.85F), 0};
        const Point at = to_art(tree.position) + tree_offset + sway;
        if (thinning > 0) {
            frame.draw_faded(tree_art_.cell(tree.variety, layer), at,
                             std::lerp(1.0F, thinnest_layers[layer], thinning));
        } else if (eyes_show_) {
            frame.draw_sparing(tree_art_.cell(tree.variety, layer), at, eye_color);
        } else {
            frame.draw(tree_art_.cell(tree.variety, layer), at);
        }
    }
}

} // namespace buckshot::render
