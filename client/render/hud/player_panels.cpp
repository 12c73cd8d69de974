#include "client/render/hud/player_panels.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/hud/gauges.hpp"
#include "client/render/hud/inventory.hpp"

#include <fmt/format.h>

namespace buckshot::render {
namespace {

constexpr int panel_padding = 3;
constexpr int panel_inner_width = overlay::player_panel_width - 2 * panel_padding;
constexpr int heading_height = 11;
constexpr int vitals_height = 8;
constexpr int notice_pitch = 10;
constexpr Color panel_background = text_shadow.faded(0.62F);
constexpr Color panel_alarm = Color::hex(0x98101C).faded(0.8F);
constexpr Color out_color = Color::hex(0x8A9C8C);

} // namespace

std::string panel_notice(const PlayerView& player, const DeviceOptions& device) {
    if (device.unplugged) {
        return "Reconnect the gamepad";
    }
    if (player.life_state == LifeState::cocooned) {
        return player.rescue > 0
                   ? "BEING CUT FREE"
                   : fmt::format("COCOONED  {}",
                                 std::chrono::ceil<std::chrono::seconds>(player.breaks_out_in).count());
    }
    return player.life_state == LifeState::out ? "OUT OF LIVES" : "";
}

void draw_number_plate(OverlayCanvas on, Point corner, LocalIndex index, int color_index) {
    on.canvas->fill({corner.x, corner.y, number_plate_size.x, number_plate_size.y},
                    player_color(color_index));
    on.font->draw(std::to_string(index + 1), corner + Point{(number_plate_size.x + 1) / 2, 1},
                  {.color = text_shadow, .align = Align::centre, .shadow = {.a = 0}});
}

int PlayerPanels::small_icon_side() const {
    return static_cast<int>(std::ceil(icon_side * fine_.pixel_size() / hud_.canvas->pixel_size()));
}

void PlayerPanels::add_to(overlay::Layout& overlays, const RenderContext& context) {
    fine_.fit(hud_.canvas->screen_size(), std::max(1.0F, std::round(hud_.canvas->pixel_size() / 2)));
    for (const LocalPlayerView& local : context.view.local_players) {
        if (const PlayerView* const player = context.view.find(local.id)) {
            add_panel(overlays, local, *player, context);
        }
    }
}

std::pair<std::vector<PlayerPanels::Chip>, int> PlayerPanels::chips_of(const LocalPlayerView& local,
                                                                       const RenderContext& context) const {
    constexpr int longest_key = 40;
    const int side = small_icon_side();
    std::vector<Chip> chips;
    Point next;
    const auto end_row = [&] { next = {0, next.y + (next.x > 0 ? side + 3 : 0)}; };
    const auto add = [&](Chip chip) {
        const int width = side + (chip.text.empty() ? 0 : 2 + hud_.font->width(chip.text));
        if (next.x + width > panel_inner_width) {
            end_row();
        }
        chip.at = next;
        next.x += width + (chip.text.empty() ? 1 : 4);
        chips.push_back(std::move(chip));
    };
    for (const Ability& ability : abilities_to_show(local, context.options.devices.at(local.index).keys)) {
        add({ability.icon, hud_.font->shortened(ability.key, longest_key),
             ability.spent > 0 ? out_color : text_color, ability.spent, ability.count});
    }
    for (const EffectTimer& timer : timers_to_show(local)) {
        add({timer.icon, std::to_string(whole_seconds(timer.left)), timer.color_at(context.now)});
    }
    end_row();
    // Where icons cannot be made smaller, four players' builds would fill a landscape screen's sides.
    if (side < icon_side || hud_.canvas->size().y > 24 * icon_side) {
        const Build& build = local.status.build;
        for (const Upgrade upgrade : build.upgrade_list()) {
            const bool evolved = def(upgrade).parts.has_value();
            add({.icon = icon_of(upgrade).dulled(local.status.stun_left > 0),
                 .pips = evolved ? 0 : build.upgrades[upgrade],
                 .evolved = evolved});
        }
        for (const Relic relic : build.relic_list()) {
            add({.icon = icon_of(relic)});
        }
    }
    end_row();
    return {std::move(chips), next.y};
}

void PlayerPanels::add_panel(overlay::Layout& overlays, const LocalPlayerView& local,
                             const PlayerView& player, const RenderContext& context) {
    const bool running = context.view.outcome == Outcome::running;
    const DeviceOptions& device = context.options.devices.at(local.index);
    const std::string notice = running ? panel_notice(player, device) : "";
    const std::vector<std::string> lines =
        notice.empty() ? std::vector<std::string>{} : hud_.font->wrapped(notice, panel_inner_width - 1);
    std::vector<Chip> chips;
    int extras_height = 0;
    std::tie(chips, extras_height) = chips_of(local, context);
    if (!notice.empty() || !running) {
        chips.clear();
        extras_height = static_cast<int>(lines.size()) * notice_pitch;
    }
    const Rect panel{0, 0, overlay::player_panel_width,
                     2 * panel_padding + heading_height + vitals_height + extras_height};

    const float hurt = fade_out(context.now, context.event_times(player.id).hurt, 300ms);
    const bool alarmed =
        running && (context.low_hp_alarm(player) >= 0.5F || hurt * context.options.flash > 0.4F);
    const Color notice_color = device.unplugged
                                   ? (blink(context.now, 1s) ? white : gold_color)
                                   : (player.life_state == LifeState::out ? out_color : rescue_color);
    const auto paint = [=, this, &local, &player, &context](Point corner) {
        hud_.canvas->fill(translated(panel, corner), alarmed ? panel_alarm : panel_background);
        hud_.canvas->outline(translated(panel, corner), player_color(player.color_index));
        // The name and health stay in the screen's corner, however tall the panel grows.
        const bool at_top = overlay::is_top_corner(static_cast<int>(local.index));
        const Point inside = corner + Point{panel_padding, panel_padding};
        const Point heading = inside + Point{0, at_top ? 0 : extras_height};
        Point extras = inside + Point{0, at_top ? heading_height + vitals_height + 1 : 0};
        draw_heading(heading, local, player, context);
        draw_vitals(heading + Point{0, heading_height}, player);
        for (const Chip& chip : chips) {
            draw_chip(chip, extras + chip.at);
        }
        for (const std::string& line : lines) {
            hud_.font->draw(line, extras + Point{panel_inner_width / 2, 1},
                            {.color = notice_color, .align = Align::centre});
            extras.y += notice_pitch;
        }
    };
    overlays.add(*hud_.canvas, overlay::Kind::player_panel, panel, paint, static_cast<int>(local.index));
}

void PlayerPanels::draw_heading(Point at, const LocalPlayerView& local, const PlayerView& player,
                                const RenderContext& context) const {
    const Font& font = *hud_.font;
    draw_number_plate(hud_, at, local.index, player.color_index);
    int right = at.x + panel_inner_width - 1;
    const auto draw_at_right = [&](const std::string& text, Color color) {
        font.draw(text, {right, at.y + 1}, {.color = color, .align = Align::right});
        right -= font.width(text) + 2;
    };
    if (context.view.match_state.campaign() != nullptr) {
        const bool fresh = context.now - context.event_times(player.id).paid < 200ms;
        draw_at_right(std::to_string(local.coins), fresh ? white : gold_color);
        constexpr int coin_side = 7;
        right -= coin_side;
        hud_.canvas->fill(std::array<Rect, 2>{{{right + 1, at.y + 1, 5, 7}, {right, at.y + 2, 7, 5}}},
                          gold_color);
        hud_.canvas->fill({right + 3, at.y + 3, 1, 3}, Color::hex(0xB07818));
    } else if (player.tail_length > 0) {
        draw_at_right(fmt::format("TAIL {}", player.tail_length), text_color);
    }
    const int name_x = at.x + number_plate_size.x + 3;
    font.draw(font.shortened(player.name, right - name_x - 2), {name_x, at.y + 1},
              {.color = player_color(player.color_index)});
}

void PlayerPanels::draw_vitals(Point at, const PlayerView& player) const {
    constexpr int shells_width = 36;
    const bool has_lives = player.lives > 0 || player.life_state == LifeState::out;
    const int number_width = hud_.font->width(has_lives ? "x0" : "100") + 3;
    hud_.font->draw(has_lives ? fmt::format("x{}", player.lives) : std::to_string(player.hp), at,
                    {.color = player.health() <= low_hp ? danger_color : text_color});
    const Rect bar{at.x + number_width + 1, at.y + 1, panel_inner_width - number_width - shells_width - 5, 5};
    if (player.life_state == LifeState::cocooned) {
        draw_bar(*hud_.canvas, bar, player.rescue, rescue_color);
    } else {
        draw_health(*hud_.canvas, bar, player);
    }
    const bool two_rows = has_two_rows(player, shells_width);
    draw_ammo_and_charge(*hud_.canvas, player, {bar.right() + 4, two_rows ? at.y : bar.y}, shells_width);
}

void PlayerPanels::draw_chip(const Chip& chip, Point at) {
    const Point corner = rounded(to_vec(at) * (hud_.canvas->pixel_size() / fine_.pixel_size()));
    icons_.draw(chip.icon, corner);
    fine_.fill({corner.x, corner.y, icon_side, round_to_int(chip.spent * icon_side)},
               text_shadow.faded(0.75F));
    draw_level_pips(fine_, corner, chip.pips);
    if (chip.evolved) {
        draw_evolution_mark(fine_, corner);
    }
    const int side = small_icon_side();
    hud_.font->draw(chip.text, at + Point{side + 2, (side + 1 - Font::cap_height) / 2},
                    {.color = chip.color});
}

} // namespace buckshot::render
