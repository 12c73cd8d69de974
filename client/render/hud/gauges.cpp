#include "client/render/hud/gauges.hpp"

#include "client/gfx/text/font.hpp"
#include "client/render/core/palette.hpp"
#include "client/view/abilities.hpp"

namespace buckshot::render {
namespace {

constexpr Color spent_shell_color = Color::hex(0x3A4A40);
constexpr Color hull_color = Color::hex(0xF0503C);
constexpr int gauge_height = 5;

/// Diagonal lines, which tell a state apart without colour.
void hatch(Canvas& canvas, Rect rect, Color color) {
    constexpr int pitch = 4;
    std::vector<Rect> dots;
    for (int y = 0; y < rect.h; ++y) {
        for (int x = (pitch - y % pitch) % pitch; x < rect.w; x += pitch) {
            dots.push_back({rect.x + x, rect.y + y, 1, 1});
        }
    }
    canvas.fill(dots, color);
}

void draw_heat(Canvas& canvas, const PlayerView& player, Rect rect) {
    const float heat = heat_of(player);
    draw_bar(canvas, rect, heat, player.reload ? danger_color : heat_color(heat));
    if (player.reload) {
        hatch(canvas, {rect.x, rect.y, round_to_int(heat * static_cast<float>(rect.w)), rect.h}, white);
    } else {
        canvas.fill({rect.x + rect.w * 3 / 4, rect.y, 1, rect.h}, text_shadow);
    }
}

/// How many shells are ready to fire, and how far the loading has got, in shells.
std::pair<int, float> shells_of(const PlayerView& player) {
    if (def(player.build.loadout.gun).loading == Loading::one_by_one) {
        return {player.shells, static_cast<float>(player.shells) + player.reload.value_or(0)};
    }
    return {player.reload ? 0 : player.shells,
            std::floor(player.reload.value_or(0) * static_cast<float>(player.capacity + 1))};
}

/// An empty shell is gold from the bottom up, as far as it is `loaded`.
void draw_shell(Canvas& canvas, Rect pip, bool ready, float loaded) {
    const int gold =
        ready ? pip.h / 2 : round_to_int(std::clamp(loaded, 0.0F, 1.0F) * static_cast<float>(pip.h));
    canvas.fill(pip.expanded(1), text_shadow);
    canvas.fill(pip, ready ? hull_color : spent_shell_color);
    canvas.fill({pip.x, pip.bottom() - gold, pip.w, gold}, gold_color);
}

int width_for_shells(const PlayerView& player, int width) {
    return def(player.build.loadout.gun).trigger == Trigger::charged
               ? std::min(4 * player.capacity, width / 2)
               : width;
}

} // namespace

void draw_health(Canvas& canvas, Rect rect, const PlayerView& player) {
    const int most = apply_build({}, {.relics = player.build.relics}).perks.max_hp;
    if (most >= tuning::player_hp) {
        draw_hp_bar(canvas, rect, player.health());
        return;
    }
    const Color hurt = player.hp <= low_hp ? danger_color : gold_color;
    draw_bar(canvas, rect, static_cast<float>(player.hp) / tuning::player_hp,
             4 * player.hp <= 3 * most ? hurt : healthy_color);
    const int kept = (rect.w * most + tuning::player_hp - 1) / tuning::player_hp;
    const Rect lost{rect.x + kept, rect.y, rect.w - kept, rect.h};
    canvas.fill(lost, text_shadow);
    hatch(canvas, lost, rescue_color.faded(0.7F));
}

void draw_ammo(Canvas& canvas, const PlayerView& player, Point at, int width, bool centred) {
    const int pip_width = std::clamp(width / std::max(player.capacity, 1) - 1, 1, 3);
    const int pitch = pip_width + 1;
    const int per_row = std::max(1, width / pitch);
    const Rect bar = centred ? Rect{at.x - width / 3, at.y, 2 * (width / 3), 2}
                             : Rect{at.x, at.y, width - 1, gauge_height};
    if (runs_hot(player)) {
        draw_heat(canvas, player, bar);
        return;
    }
    const auto [ready, loaded] = shells_of(player);
    if (player.capacity > 2 * per_row) {
        draw_bar(canvas, bar,
                 std::max(static_cast<float>(ready), loaded) / static_cast<float>(player.capacity),
                 player.reload ? gold_color : hull_color);
        return;
    }
    const int pip_height = player.capacity > per_row ? 3 : gauge_height;
    const int left = at.x - (centred ? std::min(player.capacity, per_row) * pitch / 2 : 0);
    for (int i = 0; i < player.capacity; ++i) {
        draw_shell(canvas,
                   {left + i % per_row * pitch, at.y + i / per_row * (pip_height + 1), pip_width, pip_height},
                   i < ready, loaded - static_cast<float>(i));
    }
}

void draw_ammo_and_charge(Canvas& canvas, const PlayerView& player, Point at, int width) {
    const int shells_width = width_for_shells(player, width);
    draw_ammo(canvas, player, at, shells_width, false);
    if (shells_width < width) {
        draw_bar(canvas, {at.x + shells_width + 2, at.y + 1, width - shells_width - 3, 3}, player.charge,
                 charge_color(player.charge));
    }
}

bool has_two_rows(const PlayerView& player, int width) {
    return !runs_hot(player) && 2 * player.capacity > width_for_shells(player, width);
}

Color charge_color(float charge) {
    return charge >= 1 ? white : Color::hex(0x58B8FF);
}

Color heat_color(float heat) {
    const Color warm = heat < 0.4F ? gold_color : Color::hex(0xFF9838);
    return heat < 0.75F ? warm : danger_color;
}

} // namespace buckshot::render
