#include "client/render/pipeline/world_renderer.hpp"

#include "client/render/effects/vignette.hpp"
#include "client/render/scenery/intro_carriage.hpp"

namespace buckshot::render {
namespace {

/// No figure reaches farther than this from where it stands, in art pixels.
constexpr int figure_reach = 72;

/// A monster's feet are as much farther south than a player's as it is bigger. By this a large spider
/// wades over the small ones round it, and so does a player.
Point feet_of(const MonsterView& monster) {
    const int footing = nearest((traits(monster.kind).radius - rules::player_radius) / units_per_pixel);
    return to_art(monster.position) + Point{0, footing};
}

Point feet_of(Vec2 prop) {
    return to_art(prop);
}

Point feet_of(const PlayerView& player) {
    return to_art(player.position);
}

/// Whether an enemy is so near that, drawn in front, it would hide some of the player.
bool covers(const MonsterView& monster, const PlayerView& player) {
    constexpr float legs = 1.25F;
    const MonsterTraits& kind = traits(monster.kind);
    const float reach = kind.radius * legs + rules::player_radius;
    return kind.role != Role::ally && Box::around(player.position, {reach, reach}).contains(monster.position);
}

/// Holds all of this player, wherever between art pixels they are drawn.
Rect surroundings(const PlayerView& player) {
    return square(to_art(player.position), Hunters::reach + 1);
}

} // namespace

Stage::Stage(Canvas& canvas)
    : frame_projector_(canvas, Projector::Alpha::ignored),
      self_projector_(canvas, Projector::Alpha::blended),
      front_projector_(canvas, Projector::Alpha::blended) {}

void Stage::update(const Moment& moment, Seconds elapsed) {
    scenery_.update(moment, elapsed);
    effects_.update(moment);
    for (const auto& painter : painters_) {
        painter->update(moment, elapsed);
    }
}

void Stage::clear() {
    effects_.clear();
    for (const auto& painter : painters_) {
        painter->clear();
    }
}

void Stage::draw(const Moment& moment, const Camera& camera, Color shade) {
    const Rect area = camera.art_area();
    frame_.cover(area);
    line_up(moment.view);
    draw_ground(moment);
    for (const std::vector<Figure>& row : rows_) {
        for (const Figure figure : row) {
            draw_figure(figure, moment);
        }
    }
    draw_vignette(frame_, moment);
    draw_air(moment);
    for (const auto& painter : painters_) {
        painter->draw_last(frame_, moment);
    }
    frame_.blend(area, shade);
    frame_projector_.show(frame_, camera.art_to_screen({area.x, area.y}));
    if (const PlayerView* player = moment.self(); player != nullptr && !players_aboard(moment.view)) {
        show_self(*player, moment, camera, shade);
    }
}

void Stage::draw_readouts(Canvas& canvas, const Font& font, Point at, const Moment& moment) const {
    for (const auto& painter : painters_) {
        painter->draw_readout(canvas, font, at, moment);
    }
}

void Stage::line_up(const View& view) {
    const Rect near = frame_.area().grown(figure_reach);
    const auto add = [&](const auto& things, Figure::Kind kind, std::uint8_t painter = 0) {
        for (std::uint32_t i = 0; i < things.size(); ++i) {
            if (const Point feet = feet_of(things[i]); near.contains(feet)) {
                const int row = feet.y - near.y;
                rows_[static_cast<std::size_t>(row)].push_back({kind, painter, i});
            }
        }
    };
    rows_.resize(static_cast<std::size_t>(near.h));
    for (std::vector<Figure>& row : rows_) {
        row.clear();
    }
    add(view.monsters, Figure::Kind::monster);
    add(scenery_.trees(), Figure::Kind::tree);
    for (std::size_t i = 0; i < painters_.size(); ++i) {
        add(painters_[i]->props(), Figure::Kind::prop, static_cast<std::uint8_t>(i));
    }
    if (!players_aboard(view)) {
        for (const PlayerView& player : view.players) {
            unbury(player, view);
        }
        add(view.players, Figure::Kind::player);
    }
}

void Stage::unbury(const PlayerView& player, const View& view) {
    const auto is_upon = [&](Figure figure) {
        return figure.kind == Figure::Kind::monster && covers(view.monsters[figure.index], player);
    };
    const Rect near = frame_.area().grown(figure_reach);
    if (!near.contains(feet_of(player))) {
        return;
    }
    const auto own = static_cast<std::size_t>(feet_of(player).y - near.y);
    for (std::size_t row = own + 1; row < std::min(own + figure_reach, rows_.size()); ++row) {
        std::ranges::copy_if(rows_[row], std::back_inserter(rows_[own]), is_upon);
        std::erase_if(rows_[row], is_upon);
    }
}

void Stage::draw_ground(const Moment& moment) {
    scenery_.draw_floor(frame_, moment.now);
    for (const MonsterView& monster : moment.view.monsters) {
        bestiary_.draw_beneath(frame_, monster, moment);
    }
    scenery_.draw_undergrowth(frame_, moment);
    effects_.draw_ground(frame_, moment.now);
    for (const auto& painter : painters_) {
        painter->draw_ground(frame_, moment);
    }
    bestiary_.draw_ground(frame_, moment);
    for (const PlayerView& player : moment.view.players) {
        Hunters::draw_light(frame_, player, moment);
    }
}

void Stage::draw_figure(Figure figure, const Moment& moment) {
    const View& view = moment.view;
    if (figure.kind == Figure::Kind::monster) {
        bestiary_.draw(frame_, view.monsters[figure.index], moment);
    } else if (figure.kind == Figure::Kind::tree) {
        scenery_.draw_tree(frame_, figure.index, moment.now);
    } else if (figure.kind == Figure::Kind::prop) {
        painters_[figure.painter]->draw_prop(frame_, figure.index, moment);
    } else if (const PlayerView& player = view.players[figure.index]; player.id != view.self) {
        hunters_.draw(frame_, to_art(player.position), player, moment);
    } else {
        // From here on, a pixel that is made opaque again is in front of this player.
        frame_.clear_alpha(surroundings(player));
    }
}

void Stage::draw_air(const Moment& moment) {
    scenery_.draw_air(frame_, moment);
    for (const auto& painter : painters_) {
        painter->draw_air(frame_, moment);
    }
    effects_.draw_air(frame_, moment);
    for (const PlayerView& player : moment.view.players) {
        hunters_.draw_muzzle_flash(frame_, player, moment);
    }
    bestiary_.draw_air(frame_, moment);
}

void Stage::show_self(const PlayerView& player, const Moment& moment, const Camera& camera, Color shade) {
    constexpr Color nothing{0, 0, 0, 0};
    const Rect own = square({}, Hunters::reach);
    patch_.cover(own);
    patch_.fill(own, nothing);
    hunters_.draw(patch_, {}, player, moment);
    patch_.blend(own, shade);
    const Point corner = camera.art_to_screen({own.x, own.y}) - camera.art_to_screen({});
    self_projector_.show(patch_, camera.focus_on_screen() + corner);

    const Rect around = surroundings(player);
    patch_.cover(around);
    patch_.fill(around, nothing);
    patch_.copy(frame_);

    front_projector_.show(patch_, camera.art_to_screen({around.x, around.y}));
}

} // namespace buckshot::render
