#include "client/render/hud/world_labels.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/entities/status_icons.hpp"
#include "client/render/hud/edge_arrow.hpp"
#include "client/render/hud/gauges.hpp"
#include "client/render/hud/player_panels.hpp"
#include "common/game/modes/defend_layout.hpp"

namespace buckshot::render {
namespace {

constexpr int bar_width = 18;
constexpr int max_name_width = 72;
/// The offset from a player to the middle of their bar, in world units. Their name is above that.
constexpr Vec2 bar_offset{0, -36};
constexpr int max_popup_points = 999'999;
constexpr RenderTime popup_time = 650ms;

/// The offset to a player's bar, which is higher while a mushroom makes them a giant.
Vec2 bar_offset_of(const PlayerView& player) {
    constexpr Vec2 giant_headroom{0, -24};
    return bar_offset + (player.powers[Power::mushroom] > 0 ? giant_headroom : Vec2{});
}

void draw_player_bar(Canvas& canvas, const PlayerView& player, Rect bar) {
    if (player.life_state == LifeState::cocooned) {
        draw_bar(canvas, bar, player.rescue, rescue_color);
    } else {
        draw_health(canvas, bar, player);
    }
}

/// A map ping blinks shortly before it ends.
bool blinked_out(const MapPingView& map_ping) {
    return MapPingView::lifetime - map_ping.age < 600ms && blink(map_ping.age, 200ms);
}

int color_index_of(const MapPingView& map_ping, const View& view) {
    const PlayerView* const player = view.find(map_ping.player);
    return player == nullptr ? 0 : player->color_index;
}

/// Draws a circle of dots, of which the first `fraction` are bold. `radius` is in world units at the canvas's
/// scale.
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

WorldLabels::WorldLabels(Canvas& world, OverlayCanvas hud, OverlayCanvas text, const Panes& panes)
    : world_(&world),
      hud_(hud),
      text_(text),
      panes_(&panes),
      straggler_arrow_(arrow_sheet(straggler_color)),
      tree_arrow_(arrow_sheet(Color::hex(0xFF78A8))),
      bitten_tree_arrow_(arrow_sheet(white)) {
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

Vec2 WorldLabels::beside(Vec2 anchor, Vec2 offset) const {
    // About a third of an offset is the label's own size, and the rest is the sprite's.
    return anchor + offset * std::lerp(1.0F, magnification(), 0.3F);
}

void WorldLabels::clear() {
    popups_.clear();
    tree_bitten_.fill(long_ago);
}

void WorldLabels::update(const RenderContext& context) {
    std::erase_if(popups_,
                  [&](const ScorePopup& popup) { return context.now - popup.spawned_at >= popup_time; });
    for (const Event& event : context.view.events) {
        if (event.kind == EventKind::tree_bitten) {
            add_popup({event.position, -segment_cost, context.now});
            const auto tree = std::ranges::min_element(
                heart_tree_positions, {}, [&](Vec2 position) { return distance(position, event.position); });
            tree_bitten_.at(static_cast<std::size_t>(tree - heart_tree_positions.begin())) = context.now;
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
        popup.id = popup_count_ = (popup_count_ + 1) % max_popup_points;
        popups_.push_back(popup);
    } else {
        near->points = std::clamp(near->points + popup.points, -max_popup_points, max_popup_points);
        near->spawned_at = popup.spawned_at;
        near->only_assists = near->only_assists && popup.only_assists;
    }
}

void WorldLabels::add_to(overlay::Layout& overlays, const RenderContext& context) const {
    const View& view = context.view;
    if (context.options.shopping) {
        return;
    }
    add_popups(overlays, context.now);
    if (view.outcome != Outcome::running) {
        return;
    }
    add_tree_arrows(overlays, context);
    for (const MapPingView& map_ping : view.map_pings) {
        add_map_ping(overlays, map_ping, color_index_of(map_ping, view));
    }
    // Those who need help get the first pick of the places for names and arrows.
    for (const bool cocooned : {true, false}) {
        for (const PlayerView& player : view.players) {
            if (player.life_state == LifeState::out ||
                (player.life_state == LifeState::cocooned) != cocooned) {
                continue;
            }
            if (view.is_local(player.id)) {
                add_own_bars(overlays, player, context);
            } else {
                add_teammate(overlays, player, context);
            }
        }
    }
    add_entity_labels(overlays, view);
}

void WorldLabels::draw_rings(const RenderContext& context) const {
    constexpr float ripple_radius = 44;
    if (context.view.outcome != Outcome::running) {
        return;
    }
    for (const PlayerView& player : context.view.players) {
        const Camera* const camera = panes_->find(player.position);
        if (player.life_state == LifeState::cocooned && camera != nullptr) {
            draw_dotted_ring(*world_, camera->to_canvas(player.position, *world_),
                             tuning::rescue_radius / magnification(), player.rescue, rescue_color);
        }
    }
    for (const MapPingView& map_ping : context.view.map_pings) {
        const Camera* const camera = panes_->find(map_ping.position);
        if (const float pulse = cycle(map_ping.age, 700ms); !blinked_out(map_ping) && camera != nullptr) {
            draw_dotted_ring(
                *world_, camera->to_canvas(map_ping.position, *world_), ripple_radius * pulse, 0,
                player_color(color_index_of(map_ping, context.view)).faded(quantize(2 - 2 * pulse, 3)));
        }
    }
}

void WorldLabels::add_popups(overlay::Layout& overlays, RenderTime now) const {
    for (const ScorePopup& popup : popups_) {
        const Camera* const camera = panes_->find(popup.position);
        if (camera == nullptr) {
            continue;
        }
        const float left = fade_out(now, popup.spawned_at, popup_time);
        const Point at = camera->to_canvas(beside(popup.position, {0, 20 * left * left - 52}), *hud_.canvas);
        const std::string text =
            popup.only_assists ? "ASSIST" : (popup.points < 0 ? "" : "+") + std::to_string(popup.points);
        const Color color = (popup.points < 0 ? danger_color : text_color).faded(quantize(left * 3, 3));
        const int width = hud_.font->width(text);
        overlays.add(
            *hud_.canvas, overlay::Kind::score_popup,
            {at.x - width / 2, at.y, width + 1, Font::cap_height + 1},
            [this, text, color](Point corner) { hud_.font->draw(text, corner, {.color = color}); }, popup.id);
    }
}

void WorldLabels::add_bar(overlay::Layout& overlays, overlay::Kind kind, int index, Point at, Point size,
                          const std::function<void(Rect)>& draw) const {
    overlays.add(
        *world_, kind, Rect{at.x - size.x / 2, at.y - size.y / 2, size.x, size.y}.expanded(1),
        [size, draw](Point corner) { draw({corner.x + 1, corner.y + 1, size.x, size.y}); }, index);
}

void WorldLabels::add_own_bars(overlay::Layout& overlays, const PlayerView& player,
                               const RenderContext& context) const {
    const int index = 2 * static_cast<int>(player.id);
    const bool has_teammates = context.view.players.size() > 1;
    const LocalPlayerView& local = *context.view.find_local(player.id);
    const auto at = [&](Vec2 offset) {
        return panes_->camera_of(player.id).to_canvas(beside(player.position, offset), *world_);
    };
    if (is_shared(context.view)) {
        add_number_tag(overlays, player, local.index);
    } else if (has_teammates || context.low_hp_alarm(player) > 0 ||
               context.now - context.event_times(player.id).hurt < 1500ms) {
        add_bar(overlays, overlay::Kind::own_bar, index, at(bar_offset_of(player)), {bar_width, 2},
                [this, &player](Rect bar) { draw_player_bar(*world_, player, bar); });
    }
    // Repeat the dodge cooldown under the player, who has no time to look at a corner during a fight.
    if (local.status.dodge_cooldown_left > 0 && local.status.roll_left == 0) {
        const float ready = 1 - static_cast<float>(local.status.dodge_cooldown_left) /
                                    static_cast<float>(std::max(local.stats.dodge_cooldown, 1));
        add_bar(overlays, overlay::Kind::own_bar, index + 1,
                at({0, player.powers[Power::mushroom] > 0 ? 56.0F : 34.0F}), {12, 1},
                [this, ready](Rect bar) { draw_bar(*world_, bar, ready, Color::hex(0xB8F4FF)); });
    }
}

void WorldLabels::add_number_tag(overlay::Layout& overlays, const PlayerView& player,
                                 LocalIndex index) const {
    static constexpr Rect plate = Rect{0, 0, number_plate_size.x, number_plate_size.y}.expanded(1);
    static constexpr Rect bar{plate.right(), plate.bottom() - 3, 14, 2};
    constexpr Point size{bar.right() + 1 - plate.x, plate.h};
    const Point at =
        panes_->camera_of(player.id).to_canvas(beside(player.position, bar_offset_of(player)), *hud_.canvas);
    const Point corner = at - Point{size.x / 2, size.y - 2};
    // Players who stand together stack their tags, since none may go without.
    overlay::Request request{
        overlay::Kind::number_tag, static_cast<int>(index), size, {{corner, overlay::up, 4 * size.y}}};
    overlays.add(*hud_.canvas, std::move(request), [this, &player, index](Point top_left) {
        const Point origin = top_left + Point{1, 1};
        hud_.canvas->fill(translated(plate, origin), text_shadow);
        draw_number_plate(hud_, origin, index, player.color_index);
        draw_player_bar(*hud_.canvas, player, translated(bar, origin));
    });
}

void WorldLabels::add_teammate(overlay::Layout& overlays, const PlayerView& player,
                               const RenderContext& context) const {
    const Camera* const camera = panes_->showing(player.position);
    const bool in_view = camera != nullptr;
    const OverlayCanvas on = in_view ? text_ : hud_;
    const bool calling = player.life_state == LifeState::cocooned && blink(context.now, 1200ms);
    const std::string name = calling ? "HELP!" : on.font->shortened(player.name, max_name_width);
    const Color color =
        calling ? white
                : player_color(player.color_index).faded(player.life_state == LifeState::away ? 0.5F : 1);
    const Rect name_area =
        text_bounds({0, 0, std::max(on.font->width(name), bar_width + 2) + 2, Font::cap_height});
    const auto paint_name = [=](Point corner) {
        on.font->draw(name, corner + Point{name_area.w / 2, Font::accent_height},
                      {.color = color, .align = Align::centre});
    };
    const int index = static_cast<int>(player.id);
    if (!in_view) {
        add_arrow(overlays, *hud_.canvas, *panes_,
                  {ArrowTarget::teammate,
                   index,
                   player.position,
                   &badges(player.color_index).arrow,
                   {name_area.w, name_area.h + 4},
                   [=, &player](Point corner) {
                       paint_name(corner);
                       draw_player_bar(*on.canvas, player,
                                       {corner.x + (name_area.w - bar_width) / 2, corner.y + name_area.h + 1,
                                        bar_width, 2});
                   }});
        return;
    }
    const Vec2 bar_position = beside(player.position, bar_offset_of(player));
    add_bar(overlays, overlay::Kind::health_bar, index, camera->to_canvas(bar_position, *world_),
            {bar_width, 2}, [this, &player](Rect bar) { draw_player_bar(*world_, player, bar); });
    const Point above = camera->to_canvas(bar_position - Vec2{0, 6} * magnification(), *on.canvas);
    overlays.add(*on.canvas, overlay::Kind::name_tag,
                 {above.x - name_area.w / 2, above.y - name_area.h, name_area.w, name_area.h}, paint_name,
                 index);
}

void WorldLabels::add_map_ping(overlay::Layout& overlays, const MapPingView& map_ping,
                               int color_index) const {
    if (blinked_out(map_ping)) {
        return;
    }
    const Bitmap& pin = badges(color_index).map_ping.cell(0, 0);
    const Rect area = pin.area();
    const auto paint = [this, &pin, area](Point corner) {
        draw_sprite(*hud_.canvas, pin, corner - Point{area.x, area.y});
    };
    const int index = static_cast<int>(map_ping.player);
    if (const Camera* const camera = panes_->showing(map_ping.position)) {
        const Point hop{0, area.bottom() + round_to_int(4 * arc(cycle(map_ping.age, 700ms)))};
        overlays.add(*hud_.canvas, overlay::Kind::map_ping,
                     translated(area, camera->to_canvas(map_ping.position, *hud_.canvas) - hop), paint,
                     index);
    } else {
        add_arrow(overlays, *hud_.canvas, *panes_,
                  {ArrowTarget::map_ping,
                   index,
                   map_ping.position,
                   &badges(color_index).arrow,
                   {area.w, area.h},
                   paint});
    }
}

void WorldLabels::add_entity_labels(overlay::Layout& overlays, const View& view) const {
    for (const EntityView& entity : view.entities) {
        if (entity.appearance.has(EntityFlag::straggler)) {
            if (panes_->showing(entity.position) == nullptr) {
                add_arrow(overlays, *hud_.canvas, *panes_,
                          {ArrowTarget::straggler, static_cast<int>(entity.id), entity.position,
                           &straggler_arrow_});
            }
        } else if (const Camera* const camera =
                       is_hurt_companion(entity) ? panes_->find(entity.position) : nullptr) {
            add_bar(overlays, overlay::Kind::health_bar, -1,
                    camera->to_canvas(beside(entity.position, {0, 26}), *world_), {bar_width, 2},
                    [this, hp = entity.hp * tuning::player_hp / def(entity.type).hp](Rect bar) {
                        draw_hp_bar(*world_, bar, hp);
                    });
        }
    }
}

void WorldLabels::add_tree_arrows(overlay::Layout& overlays, const RenderContext& context) const {
    const DefendState* const defend = context.view.match_state.defend();
    const Rect heart = hearts_.cell(0, 0).area();
    for (std::size_t tree = 0; defend != nullptr && tree < heart_tree_positions.size(); ++tree) {
        const int segments = defend->segments[tree];
        if (segments == 0 || panes_->showing(heart_tree_positions[tree]) != nullptr) {
            continue;
        }
        const auto paint = [=, this](Point corner) {
            for (int i = 0; i < tree_segments; ++i) {
                draw_sprite(*hud_.canvas, hearts_.cell(0, i < segments ? 1 : 0),
                            corner + Point{i * (heart.w - 1) - heart.x, -heart.y});
            }
        };
        const bool alarm = context.now - tree_bitten_[tree] < 2s && blink(context.now, 400ms);
        add_arrow(overlays, *hud_.canvas, *panes_,
                  {ArrowTarget::tree,
                   static_cast<int>(tree),
                   heart_tree_positions[tree],
                   alarm ? &bitten_tree_arrow_ : &tree_arrow_,
                   {tree_segments * (heart.w - 1) + 1, heart.h},
                   paint});
    }
}

} // namespace buckshot::render
