#include "client/render/scenery/prop_renderer.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/entities/entity_renderer.hpp"
#include "client/render/scenery/floor.hpp"

namespace buckshot::render {
namespace {

constexpr int tree_shapes = 5;
constexpr int landmark_shapes = 5;
constexpr int grass_shapes = 7;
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

/// Where the things are that no tree may hide. The common monsters have their eyes to give them away.
std::vector<Vec2> spotlit_places(const View& view, bool every_monster) {
    std::vector<Vec2> places;
    places.reserve(view.players.size());
    for (const PlayerView& player : view.players) {
        places.push_back(player.position);
    }
    for (const MonsterView& monster : view.monsters) {
        const Role role = traits(monster.kind).role;
        if (is_of_a_boss(monster.kind) || role == Role::ally || (every_monster && role == Role::monster)) {
            places.push_back(monster.position);
        }
    }
    return places;
}

} // namespace

Woods::Woods(const Landscape& landscape, Seed seed)
    : water_(landscape.floor.water),
      tree_art_(landscape.sheet("tree"), tree_shapes),
      grass_art_(landscape.sheet("grass"), grass_shapes),
      thins_for_all_(landscape.thins_for_all) {
    Plot plot = lay_out_plot(landscape, seed);
    floor_ = paint_floor(landscape, plot, seed);
    grass_ = std::move(plot.grass);
    for (const Plant& tree : plot.trees) {
        plant(tree, tree_art_);
    }
    if (!plot.landmarks.empty()) {
        landmark_art_.emplace(landscape.sheet("landmark"), landmark_shapes);
    }
    for (const Plant& landmark : plot.landmarks) {
        plant(landmark, *landmark_art_);
    }
    paint_border(floor_);
}

void Woods::plant(const Plant& plant, const Sheet& art) {
    Tree tree{plant, &art};
    if (tree.layers() > 1 && tree.layer(1).area().w > tree.layer(0).area().w) {
        tree.crown = 1;
    }
    trees_.push_back(tree);

    const int radius = tree.layer(tree.crown).area().w / 2;
    const Point foot = to_art(plant.position) + tree_foot;
    floor_.blend_ellipse(foot + Point{3, -1}, {radius, radius * 2 / 5}, scenery_shadow);
    floor_.blend_ellipse(foot + Point{1, 0}, {radius / 2, radius / 5}, scenery_shadow);
}

void Woods::update(const View& view, Seconds elapsed) {
    // No spider should creep up unseen. A horde cannot, and its eyes would cover the trees like berries.
    eyes_show_ = !traits(view.mode).swarms;
    const std::vector<Vec2> spotlit = spotlit_places(view, thins_for_all_);
    const float step = elapsed / thinning_time;
    for (Tree& tree : trees_) {
        const bool hiding = std::ranges::any_of(spotlit, [&](Vec2 place) { return tree.hides(place); });
        tree.thinning = std::clamp(tree.thinning + (hiding ? step : -step), 0.0F, 1.0F);
    }
}

bool Woods::Tree::hides(Vec2 place) const {
    // It starts a little early, so that a running player is never quite lost.
    constexpr int forewarning = 10;
    constexpr float farthest = 160;
    if (std::abs(place.x - position.x) > farthest) {
        return false;
    }
    const Point offset = to_art(place) - to_art(position);
    for (std::size_t i = crown; i < layers() && offset.y <= 0; ++i) {
        if (layer(i).area().grown(forewarning).contains(offset - tree_offset)) {
            return true;
        }
    }
    return false;
}

void Woods::draw_floor(Bitmap& frame) const {
    if (overlap(frame.area(), floor_.area()) != frame.area()) {
        frame.fill(frame.area(), beyond_the_world);
    }
    frame.copy(floor_);
}

void Woods::draw_grass(Bitmap& frame, SceneTime now) const {
    const Rect near = frame.area().grown(8);
    for (const Plant& tuft : grass_) {
        if (const Point at = to_art(tuft.position); near.contains(at)) {
            // The lesser of two draws favours the first rows, which leaves the flowers rare.
            const std::size_t shape =
                std::min(tuft.variety % grass_shapes, (tuft.variety >> 8U) % grass_shapes);
            const int lean = nearest(1 + wind(now, tuft, 0) * 1.4F);
            frame.draw(grass_art_.cell(shape, static_cast<std::size_t>(lean)), at + grass_offset);
        }
    }
}

void Woods::draw_ripples(Bitmap& frame, const Moment& moment) const {
    constexpr Color crest{190, 230, 230, 130};
    if (water_ == Floor{}.water) {
        return;
    }
    const auto ripple = [&](Point feet, float radius) {
        if (!floor_.area().contains(feet) || std::ranges::count(water_, floor_.at(feet), to_pixel) == 0) {
            return;
        }
        for (const float phase : {0.0F, 0.5F}) {
            const float age = cycle(moment.now, 1100ms, phase);
            const int reach = nearest(radius / units_per_pixel + 9 * age);
            blend_hoop(frame, feet, {reach, reach / 2}, 1, crest.faded(stepped(1 - age, 4)));
        }
    };
    for (const PlayerView& player : moment.view.players) {
        ripple(to_art(player.position) + tree_foot, rules::player_radius);
    }
    for (const MonsterView& monster : moment.view.monsters) {
        if (const MonsterTraits& kind = traits(monster.kind); kind.role != Role::shot) {
            ripple(to_art(monster.position), kind.radius);
        }
    }
}

void Woods::draw_tree(Bitmap& frame, std::size_t index, SceneTime now) const {
    const Tree& tree = trees_[index];
    const float thinning = stepped(tree.thinning, 4);
    for (std::size_t layer = 0; layer < tree.layers(); ++layer) {
        const auto height = static_cast<float>(layer);
        const Point sway{nearest(wind(now, tree, height * 0.03F) * height * 0.85F), 0};
        const Point at = to_art(tree.position) + tree_offset + sway;
        if (thinning > 0) {
            frame.draw_faded(tree.layer(layer), at, std::lerp(1.0F, thinnest_layers[layer], thinning));
        } else if (eyes_show_) {
            frame.draw_sparing(tree.layer(layer), at, eye_color);
        } else {
            frame.draw(tree.layer(layer), at);
        }
    }
}

} // namespace buckshot::render
