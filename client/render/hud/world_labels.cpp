#include "client/render/hud/world_labels.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/entities/status_icons.hpp"
#include "common/game/modes/defend_layout.hpp"

#include <functional>

namespace buckshot::render {
namespace {

constexpr int bar_width = 18;
constexpr int longest_name = 72;
/// From a player to the top of their name, and from there to their bar.
constexpr Point tag_offset{0, -27};
constexpr int bar_drop = 10;
constexpr int figure_clearance = 9;
constexpr int greatest_prize = 999'999;
constexpr SceneTime prize_time = 650ms;
constexpr Color rescue_color = Color::hex(0x8CE8FF);

bool touch(Rect a, Rect b) {
    const Rect shared = overlap(a, b);
    return shared.w > 0 && shared.h > 0;
}

Point top_centre(Rect rect) {
    return {rect.centre().x, rect.y};
}

/// From a player to their tag, which must clear a giant's head.
Point tag_offset_of(const PlayerView& player) {
    constexpr int giant_headroom = 12;
    return tag_offset - Point{0, player.powers[Power::mushroom] > 0 ? giant_headroom : 0};
}

void draw_player_bar(Canvas& canvas, const PlayerView& player, Point tag) {
    const Rect bar{tag.x - bar_width / 2, tag.y + bar_drop, bar_width, 2};
    if (player.stance == Stance::cocooned) {
        draw_bar(canvas, bar, player.rescue, rescue_color);
    } else {
        draw_hp_bar(canvas, bar, player.hp);
    }
}

/// Dots round a circle of the world, of which the first `share` are bold.
void draw_ring(Canvas& canvas, Point centre, float radius, float share, Color color) {
    constexpr int dots = 32;
    for (int i = 0; i < dots; ++i) {
        const float turn = static_cast<float>(i) / dots;
        const Point at = centre + to_art(direction(tau * turn - pi / 2) * radius);
        canvas.fill(square(at, turn < share ? 1 : 0), color);
    }
}

/// An ally that stands still, as a heart tree does, shows its harm in its own way.
bool is_hurt_companion(const MonsterView& monster) {
    const MonsterTraits& kind = traits(monster.kind);
    return kind.role == Role::ally && kind.speed > 0 && monster.hp < kind.hp;
}

} // namespace

Labels::Labels(Canvas& canvas, const Font& font, const Camera& camera, int top)
    : canvas_(&canvas),
      font_(&font),
      camera_(&camera),
      top_(top),
      straggler_arrow_(Sheet("arrow", sixteen_ways).dyed(straggler_color)) {
    const Sheet arrow("arrow", sixteen_ways);
    const Sheet marker("marker", 1);
    for (int hat = 0; hat < rules::max_players; ++hat) {
        badges_.push_back({arrow.dyed(hat_color(hat)), marker.dyed(hat_color(hat))});
    }
}

const Labels::Badges& Labels::badges(int hat) const {
    return badges_[static_cast<std::size_t>(hat) % badges_.size()];
}

void Labels::update(const Moment& moment) {
    std::erase_if(prizes_, [&](const Prize& prize) { return moment.now - prize.won >= prize_time; });
    if (traits(moment.view.mode).swarms) {
        return;
    }
    for (const Event& event : moment.view.events) {
        if (event.kind == EventKind::kill && event.player == moment.view.self) {
            const int points =
                traits(moment.view.mode).points_per_kill.value_or(traits(event.species).points);
            add_prize({event.position, points, moment.now});
        } else if (event.kind == EventKind::tree_bitten) {
            add_prize({event.position, -segment_cost, moment.now});
        } else if (event.kind == EventKind::stomp && event.player == moment.view.self) {
            add_prize({event.position,
                       static_cast<int>(std::min<std::uint32_t>(event.number, greatest_prize)), moment.now});
        }
    }
}

void Labels::add_prize(Prize prize) {
    constexpr float apart = 56;
    const auto near = std::ranges::find_if(
        prizes_, [&](const Prize& other) { return distance(other.position, prize.position) < apart; });
    if (near == prizes_.end()) {
        prizes_.push_back(prize);
    } else {
        near->points = std::clamp(near->points + prize.points, -greatest_prize, greatest_prize);
        near->won = prize.won;
    }
}

void Labels::draw(const Moment& moment, Rect banner) const {
    draw_prizes(moment.now, banner);
    if (moment.view.outcome != Outcome::running) {
        return;
    }
    draw_monsters(moment);
    std::vector<Tag> tags;
    for (const PlayerView& player : moment.view.players) {
        if (player.stance == Stance::cocooned) {
            draw_ring(*canvas_, camera_->to_canvas(player.position), rules::rescue_reach, player.rescue,
                      rescue_color);
        }
        if (player.stance == Stance::out) {
            continue;
        }
        if (player.id == moment.view.self) {
            draw_own_bar(player, moment);
        } else if (Tag tag = pin_tag(player); !touch(tag.place.grown(bar_width / 2), banner)) {
            tags.push_back(std::move(tag));
        }
    }
    draw_tags(tags, moment);
    for (const MarkerView& marker : moment.view.markers) {
        const PlayerView* player = moment.view.find(marker.player);
        draw_marker(marker, player == nullptr ? 0 : player->hat);
    }
}

void Labels::draw_prizes(SceneTime now, Rect banner) const {
    for (const Prize& prize : prizes_) {
        const float left = fading(now, prize.won, prize_time);
        const Point at = camera_->to_canvas(prize.position) - Point{0, 26 - nearest(10 * left * left)};
        if (!touch(square(at, Font::line_height), banner)) {
            const Color color = prize.points < 0 ? danger_color : text_color;
            font_->draw((prize.points < 0 ? "" : "+") + std::to_string(prize.points), at,
                        {.color = color.faded(stepped(left * 3, 3)), .align = Align::centre});
        }
    }
}

Labels::Tag Labels::pin_tag(const PlayerView& player) const {
    std::string name = font_->shortened(player.name, longest_name);
    const int width = font_->width(name);
    const Point at = camera_->to_canvas(player.position);
    const Point top = canvas_->bounds().contains(at) ? at + tag_offset_of(player)
                                                     : draw_arrow(at, badges(player.hat).arrow, width);
    return {&player, std::move(name), {top.x - width / 2, top.y, width, bar_drop}};
}

void Labels::draw_tags(std::span<const Tag> tags, const Moment& moment) const {
    constexpr int name_gap = 3;
    std::vector<Rect> taken{{0, 0, canvas_->size().x, top_}};
    if (const PlayerView* self = moment.self()) {
        taken.push_back(square(camera_->to_canvas(self->position), figure_clearance));
    }
    for (const Tag& tag : tags) {
        draw_player_bar(*canvas_, *tag.player, top_centre(tag.place));
    }
    for (const auto& [player, name, place] : tags) {
        if (player->stance == Stance::cocooned && blink(moment.now, 1200ms)) {
            font_->draw("HELP!", top_centre(place), {.color = white, .align = Align::centre});
        } else if (std::ranges::none_of(taken, std::bind_front(touch, place))) {
            const Color color = hat_color(player->hat).faded(player->stance == Stance::away ? 0.5F : 1);
            font_->draw(name, top_centre(place), {.color = color, .align = Align::centre});
        }
        taken.push_back({place.x - name_gap, place.y, place.w + 2 * name_gap, place.h});
    }
}

void Labels::draw_own_bar(const PlayerView& player, const Moment& moment) const {
    const bool in_company = moment.view.players.size() > 1;
    if (in_company || moment.alarm() > 0 || moment.now - moment.cues(player.id).bitten < 1500ms) {
        draw_player_bar(*canvas_, player, camera_->to_canvas(player.position) + tag_offset_of(player));
    }
}

void Labels::draw_marker(const MarkerView& marker, int hat) const {
    constexpr float ripple_radius = 44;
    const bool blinked_out = MarkerView::lifetime - marker.age < 600ms && blink(marker.age, 200ms);
    if (blinked_out) {
        return;
    }
    const Bitmap& pin = badges(hat).marker.cell(0, 0);
    const Point at = camera_->to_canvas(marker.position);
    const float beat = cycle(marker.age, 700ms);
    if (canvas_->bounds().contains(at)) {
        draw_ring(*canvas_, at, ripple_radius * beat, 0, hat_color(hat).faded(stepped(2 - 2 * beat, 3)));
        draw_sprite(*canvas_, pin, at - Point{0, pin.area().bottom() + nearest(4 * arc(beat))});
    } else {
        draw_sprite(*canvas_, pin, draw_arrow(at, badges(hat).arrow, pin.area().w) + Point{0, bar_drop / 2});
    }
}

void Labels::draw_monsters(const Moment& moment) const {
    for (const MonsterView& monster : moment.view.monsters) {
        if (monster.guise.has(Mark::straggler)) {
            if (const Point at = camera_->to_canvas(monster.position); !canvas_->bounds().contains(at)) {
                draw_arrow(at, straggler_arrow_, 0);
            }
        } else if (is_hurt_companion(monster)) {
            const Point below =
                camera_->to_canvas(monster.position) + Point{-bar_width / 2, figure_clearance + 3};
            draw_hp_bar(*canvas_, {below.x, below.y, bar_width, 2},
                        monster.hp * rules::player_hp / traits(monster.kind).hp);
        }
    }
}

Point Labels::draw_arrow(Point target, const Sheet& arrow, int width) const {
    constexpr float inset = 10;
    constexpr float label_half_height = 7;
    constexpr float clearance = 9;
    const Box edge = Box{to_vec({0, top_}), to_vec(canvas_->size())}.grown(-inset);
    const Vec2 half = edge.max - edge.centre();
    const Vec2 offset = to_vec(target) - edge.centre();
    const float beyond = std::max({std::abs(offset.x) / half.x, std::abs(offset.y) / half.y, 1.0F});
    const Vec2 tip = edge.centre() + offset / beyond;
    draw_sprite(*canvas_, arrow.facing(normalized(offset), 0), {nearest(tip.x), nearest(tip.y)});

    const Vec2 room{static_cast<float>(width) / 2 + clearance, label_half_height + clearance};
    const Vec2 label = Box{edge.min + room, edge.max - room}.clamp(tip);
    return {nearest(label.x), nearest(label.y - label_half_height)};
}

} // namespace buckshot::render
