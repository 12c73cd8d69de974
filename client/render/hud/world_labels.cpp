#include "client/render/hud/world_labels.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/entities/status_icons.hpp"
#include "client/render/hud/hud_metrics.hpp"
#include "common/game/modes/defend_layout.hpp"

#include <functional>

namespace buckshot::render {
namespace {

constexpr int bar_width = 18;
constexpr int max_name_width = 72;
/// The offset from a player to the top of their name. Their bar is `bar_drop` below that.
constexpr Point tag_offset{0, -27};
constexpr int bar_drop = 10;
constexpr int sprite_clearance = 9;
constexpr int max_popup_points = 999'999;
constexpr RenderTime popup_time = 650ms;
constexpr Color rescue_color = Color::hex(0x8CE8FF);

bool rects_overlap(Rect a, Rect b) {
    const Rect shared = intersection(a, b);
    return shared.w > 0 && shared.h > 0;
}

Point top_centre(Rect rect) {
    return {rect.centre().x, rect.y};
}

/// The offset from a player to their tag, raised while a mushroom makes them a giant.
Point tag_offset_of(const PlayerView& player) {
    constexpr int giant_headroom = 12;
    return tag_offset - Point{0, player.powers[Power::mushroom] > 0 ? giant_headroom : 0};
}

void draw_player_bar(Canvas& canvas, const PlayerView& player, Point tag) {
    const Rect bar{tag.x - bar_width / 2, tag.y + bar_drop, bar_width, 2};
    if (player.life_state == LifeState::cocooned) {
        draw_bar(canvas, bar, player.rescue, rescue_color);
    } else {
        draw_hp_bar(canvas, bar, player.health());
    }
}

/// Draws a circle of dots, of which the first `fraction` are bold. `radius` is in world units.
void draw_dotted_ring(Canvas& canvas, Point centre, float radius, float fraction, Color color) {
    constexpr int dots = 32;
    for (int i = 0; i < dots; ++i) {
        const float turn = static_cast<float>(i) / dots;
        const Point at = centre + world_to_pixel(direction(tau * turn - pi / 2) * radius);
        canvas.fill(square(at, turn < fraction ? 1 : 0), color);
    }
}

/// Excludes stationary allies such as heart trees, whose sprites show their damage.
bool is_hurt_companion(const EntityView& entity) {
    const EntityDef& entity_def = def(entity.type);
    return entity_def.entity_class == EntityClass::ally && entity_def.speed > 0 && entity.hp < entity_def.hp;
}

} // namespace

WorldLabels::WorldLabels(Canvas& canvas, const Font& font, const Camera& camera, int top)
    : canvas_(&canvas),
      font_(&font),
      camera_(&camera),
      top_(top),
      straggler_arrow_(SpriteSheet("arrow", sixteen_direction_rows).team_colored(straggler_color)) {
    const SpriteSheet arrow("arrow", sixteen_direction_rows);
    const SpriteSheet map_ping("marker", 1);
    for (int color_index = 0; color_index < tuning::max_players; ++color_index) {
        badges_.push_back({arrow.team_colored(player_color(color_index)),
                           map_ping.team_colored(player_color(color_index))});
    }
}

const WorldLabels::Badges& WorldLabels::badges(int color_index) const {
    return badges_[static_cast<std::size_t>(color_index) % badges_.size()];
}

void WorldLabels::update(const RenderContext& context) {
    std::erase_if(popups_,
                  [&](const ScorePopup& popup) { return context.now - popup.spawned_at >= popup_time; });
    for (const Event& event : context.view.events) {
        if (event.kind == EventKind::tree_bitten) {
            add_popup({event.position, -segment_cost, context.now});
        } else if (event.kind == EventKind::assist && context.view.is_local(event.player)) {
            add_popup({event.position, 0, context.now, true});
        } else if (event.kind == EventKind::scored && context.view.is_local(event.player)) {
            add_popup({event.position,
                       static_cast<int>(std::min<std::uint32_t>(event.number, max_popup_points)),
                       context.now});
        }
    }
}

void WorldLabels::add_popup(ScorePopup popup) {
    constexpr float merge_distance = 56;
    const auto near = std::ranges::find_if(popups_, [&](const ScorePopup& other) {
        return distance(other.position, popup.position) < merge_distance;
    });
    if (near == popups_.end()) {
        popups_.push_back(popup);
    } else {
        near->points = std::clamp(near->points + popup.points, -max_popup_points, max_popup_points);
        near->spawned_at = popup.spawned_at;
        near->only_assists = near->only_assists && popup.only_assists;
    }
}

void WorldLabels::draw(const RenderContext& context, Rect banner) const {
    draw_popups(context.now, banner);
    if (context.view.outcome != Outcome::running) {
        return;
    }
    draw_entity_labels(context);
    std::vector<Tag> tags;
    for (const PlayerView& player : context.view.players) {
        if (player.life_state == LifeState::cocooned) {
            draw_dotted_ring(*canvas_, camera_->to_canvas(player.position), tuning::rescue_radius,
                             player.rescue, rescue_color);
        }
        if (player.life_state == LifeState::out) {
            continue;
        }
        if (context.view.is_local(player.id)) {
            draw_own_bar(player, context);
        } else if (Tag tag = place_tag(player); !rects_overlap(tag.rect.expanded(bar_width / 2), banner)) {
            tags.push_back(std::move(tag));
        }
    }
    draw_tags(tags, context);
    for (const MapPingView& map_ping : context.view.map_pings) {
        const PlayerView* player = context.view.find(map_ping.player);
        draw_map_ping(map_ping, player == nullptr ? 0 : player->color_index);
    }
}

void WorldLabels::draw_popups(RenderTime now, Rect banner) const {
    for (const ScorePopup& popup : popups_) {
        const float left = fade_out(now, popup.spawned_at, popup_time);
        const Point at = camera_->to_canvas(popup.position) - Point{0, 26 - round_to_int(10 * left * left)};
        if (!rects_overlap(square(at, Font::line_height), banner)) {
            const Color color = popup.points < 0 ? danger_color : text_color;
            const std::string points = (popup.points < 0 ? "" : "+") + std::to_string(popup.points);
            font_->draw(popup.only_assists ? "ASSIST" : points, at,
                        {.color = color.faded(quantize(left * 3, 3)), .align = Align::centre});
        }
    }
}

WorldLabels::Tag WorldLabels::place_tag(const PlayerView& player) const {
    std::string name = font_->shortened(player.name, max_name_width);
    const int width = font_->width(name);
    const Point at = camera_->to_canvas(player.position);
    const Point top = canvas_->bounds().contains(at)
                          ? at + tag_offset_of(player)
                          : draw_arrow(at, badges(player.color_index).arrow, width);
    return {&player, std::move(name), {top.x - width / 2, top.y, width, bar_drop}};
}

void WorldLabels::draw_tags(std::span<const Tag> tags, const RenderContext& context) const {
    constexpr int name_gap = 3;
    std::vector<Rect> taken{{0, 0, canvas_->size().x, top_ + second_row_height(*canvas_)}};
    if (const PlayerView* self = context.self()) {
        taken.push_back(square(camera_->to_canvas(self->position), sprite_clearance));
    }
    for (const Tag& tag : tags) {
        draw_player_bar(*canvas_, *tag.player, top_centre(tag.rect));
    }
    for (const auto& [player, name, rect] : tags) {
        if (player->life_state == LifeState::cocooned && blink(context.now, 1200ms)) {
            font_->draw("HELP!", top_centre(rect), {.color = white, .align = Align::centre});
        } else if (std::ranges::none_of(taken, std::bind_front(rects_overlap, rect))) {
            const Color color =
                player_color(player->color_index).faded(player->life_state == LifeState::away ? 0.5F : 1);
            font_->draw(name, top_centre(rect), {.color = color, .align = Align::centre});
        }
        taken.push_back({rect.x - name_gap, rect.y, rect.w + 2 * name_gap, rect.h});
    }
}

void WorldLabels::draw_own_bar(const PlayerView& player, const RenderContext& context) const {
    const bool has_teammates = context.view.players.size() > 1;
    if (has_teammates || context.low_hp_pulse() > 0 ||
        context.now - context.event_times(player.id).hurt < 1500ms) {
        draw_player_bar(*canvas_, player, camera_->to_canvas(player.position) + tag_offset_of(player));
    }
}

void WorldLabels::draw_map_ping(const MapPingView& map_ping, int color_index) const {
    constexpr float ripple_radius = 44;
    const bool blinked_out = MapPingView::lifetime - map_ping.age < 600ms && blink(map_ping.age, 200ms);
    if (blinked_out) {
        return;
    }
    const Bitmap& pin = badges(color_index).map_ping.cell(0, 0);
    const Point at = camera_->to_canvas(map_ping.position);
    const float pulse = cycle(map_ping.age, 700ms);
    if (canvas_->bounds().contains(at)) {
        draw_dotted_ring(*canvas_, at, ripple_radius * pulse, 0,
                         player_color(color_index).faded(quantize(2 - 2 * pulse, 3)));
        draw_sprite(*canvas_, pin, at - Point{0, pin.area().bottom() + round_to_int(4 * arc(pulse))});
    } else {
        draw_sprite(*canvas_, pin,
                    draw_arrow(at, badges(color_index).arrow, pin.area().w) + Point{0, bar_drop / 2});
    }
}

void WorldLabels::draw_entity_labels(const RenderContext& context) const {
    for (const EntityView& entity : context.view.entities) {
        if (entity.appearance.has(EntityFlag::straggler)) {
            if (const Point at = camera_->to_canvas(entity.position); !canvas_->bounds().contains(at)) {
                draw_arrow(at, straggler_arrow_, 0);
            }
        } else if (is_hurt_companion(entity)) {
            const Point below =
                camera_->to_canvas(entity.position) + Point{-bar_width / 2, sprite_clearance + 3};
            draw_hp_bar(*canvas_, {below.x, below.y, bar_width, 2},
                        entity.hp * tuning::player_hp / def(entity.type).hp);
        }
    }
}

Point WorldLabels::draw_arrow(Point target, const SpriteSheet& arrow, int width) const {
    constexpr float inset = 10;
    constexpr float label_half_height = 7;
    constexpr float clearance = 9;
    const Aabb edge =
        Aabb{to_vec({0, top_ + second_row_height(*canvas_)}), to_vec(canvas_->size())}.expanded(-inset);
    const Vec2 half = edge.max - edge.centre();
    const Vec2 offset = to_vec(target) - edge.centre();
    const float beyond = std::max({std::abs(offset.x) / half.x, std::abs(offset.y) / half.y, 1.0F});
    const Vec2 tip = edge.centre() + offset / beyond;
    draw_sprite(*canvas_, arrow.facing(normalized(offset), 0), {round_to_int(tip.x), round_to_int(tip.y)});

    const Vec2 space{static_cast<float>(width) / 2 + clearance, label_half_height + clearance};
    const Vec2 label = Aabb{edge.min + space, edge.max - space}.clamp(tip);
    return {round_to_int(label.x), round_to_int(label.y - label_half_height)};
}

} // namespace buckshot::render
