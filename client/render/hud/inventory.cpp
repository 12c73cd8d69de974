#include "client/render/hud/inventory.hpp"

#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/hud/hud_metrics.hpp"
#include "client/view/abilities.hpp"

namespace buckshot::render {
namespace {

constexpr int inventory_margin = 7;
constexpr Color inventory_background = text_shadow.faded(0.55F);
constexpr Color ready_color = Color::hex(0xB8F4FF);
constexpr Color stun_color = Color::hex(0xB478F8);
constexpr EnumArray<Power, Color> power_colors{
    {Color::hex(0xF08C30), Color::hex(0xF0402C), Color::hex(0xC89CFF), Color::hex(0x48A8FF)}};

float fraction_of(Ticks part, Ticks total) {
    return static_cast<float>(part) / static_cast<float>(std::max(total, 1));
}

} // namespace

void InventoryHud::draw(const RenderContext& context, Point player, Rect boss_area) const {
    const View& view = context.view;
    if (view.outcome != Outcome::running || context.options.shopping) {
        return;
    }
    const LocalPlayerView& local = *view.primary();
    Point at{inventory_margin, top_ + second_row_height(*canvas_) + 1};
    if (view.match_state.campaign() != nullptr) {
        at.y += draw_lives_and_coins(context, at);
    }
    if (is_narrow(canvas_->size().x) && boss_area.h > 0) {
        at.y = boss_area.bottom() + 2;
    } else {
        at.y += draw_upgrades(local.status, at);
    }
    at.y += draw_timer({icon_of(MiscIcon::stun), local.status.stun_left, tuning::stun_time, stun_color},
                       context.now, at);
    for (const Power power : enum_values<Power>()) {
        const Ticks total = power_durations[power] * local.stats.power_percent / 100;
        at.y += draw_timer({icon_of(item_of(power)), local.status.powers[power], total, power_colors[power]},
                           context.now, at);
    }
    draw_abilities(context);
    // Repeat the dodge cooldown under the player, who has no time to look at a corner during a fight.
    if (local.status.dodge_cooldown_left > 0 && local.status.roll_left == 0) {
        const int below = local.status.powers[Power::mushroom] > 0 ? 23 : 13;
        draw_bar(*canvas_, {player.x - 6, player.y + below, 12, 1},
                 1 - fraction_of(local.status.dodge_cooldown_left, local.stats.dodge_cooldown), ready_color);
    }
}

int InventoryHud::draw_lives_and_coins(const RenderContext& context, Point at) const {
    constexpr int pitch = 13;
    const int lives = context.view.match_state.campaign()->lives;
    const bool blinks = context.now - context.life_lost < 2s && blink(context.now, 300ms);
    for (int life = 0; life < MatchState::max_lives; ++life) {
        const bool lit = life < lives + (blinks ? 1 : 0);
        icons_.draw(icon_of(lit ? MiscIcon::life : MiscIcon::lost_life), at + Point{life * pitch - 1, 0});
    }
    const Point coin = at + Point{MatchState::max_lives * pitch + 5, 0};
    const float fresh = fade_out(context.now, context.paid, 200ms);
    icons_.draw(icon_of(Item::coin), coin - Point{0, round_to_int(2 * arc(fresh))});
    font_->draw(std::to_string(context.view.primary()->coins), coin + Point{icon_side + 1, 4},
                {.color = fresh > 0 ? white : gold_color});
    return icon_side + 2;
}

int InventoryHud::draw_upgrades(const PlayerStatus& status, Point at) const {
    constexpr Point pitch{icon_side + 1, icon_side + 4};
    const int width = canvas_->size().x;
    // A small landscape screen needs the space for a boss's hint. A portrait one has its left half.
    const int per_row = is_narrow(width) ? std::max(1, width / 2 / pitch.x) : (width < 540 ? 4 : 6);
    int count = 0;
    for (const Upgrade upgrade : enum_values<Upgrade>()) {
        if (status.upgrades[upgrade] == 0) {
            continue;
        }
        const Point cell = at + Point{count % per_row * pitch.x, count / per_row * pitch.y};
        canvas_->fill({cell.x, cell.y, icon_side, pitch.y - 1}, inventory_background);
        icons_.draw(icon_of(upgrade).dulled(status.stun_left > 0), cell);
        const int levels = status.upgrades[upgrade];
        const int step = levels > 5 ? 2 : 3;
        for (int level = 0; level < levels; ++level) {
            const int x = cell.x + (icon_side + 1 - levels * step) / 2 + level * step;
            canvas_->fill({x, cell.y + icon_side, step - 1, 2}, gold_color);
        }
        ++count;
    }
    return (count + per_row - 1) / per_row * pitch.y + 1;
}

int InventoryHud::draw_timer(const Timer& timer, RenderTime now, Point at) const {
    constexpr int bar_length = 40;
    if (timer.left == 0) {
        return 0;
    }
    const bool blinks = timer.left <= power_warning && blink(now, 300ms);
    icons_.draw(timer.icon, at);
    const Rect bar{at.x + icon_side + 3, at.y + 6, bar_length, 4};
    draw_bar(*canvas_, bar, fraction_of(timer.left, timer.total), blinks ? white : timer.color);
    font_->draw(std::to_string(whole_seconds(timer.left)), {bar.right() + 4, at.y + 4});
    return icon_side + 1;
}

void InventoryHud::draw_abilities(const RenderContext& context) const {
    const LocalPlayerView& local = *context.view.primary();
    const Abilities abilities = abilities_of(local);
    const KeyCaps& keys = context.options.keys;
    Point at{canvas_->size().x - inventory_margin, top_ + second_row_height(*canvas_) + 7};
    if (context.options.phone && is_narrow(canvas_->size().x)) {
        at.x = context.options.phone->pause.x - 4;
    }
    if (abilities.dodge) {
        at.x -= draw_ability({icon_of(Upgrade::tumbler), keys.dodge,
                              fraction_of(local.status.dodge_cooldown_left, local.stats.dodge_cooldown)},
                             at);
    }
    if (abilities.swap) {
        const float spent = 1 - fraction_of(local.status.ghost->left, tuning::ghost_time);
        at.x -= draw_ability({icon_of(Item::ghost), keys.swap, spent, local.status.ghosts}, at);
    } else if (abilities.ghost) {
        at.x -= draw_ability({icon_of(Item::ghost), keys.ghost, 0, local.status.ghosts}, at);
    }
    if (abilities.choke) {
        std::ignore =
            draw_ability({icon_of(Upgrade::multi_shot), keys.spread, local.stats.choke ? 0.0F : 1.0F}, at);
    }
}

int InventoryHud::draw_ability(const Ability& ability, Point top_right) const {
    constexpr int side = icon_side + 4;
    constexpr int longest_key = 64;
    const std::string key = font_->shortened(ability.key, longest_key);
    const int width = std::max(side + 2, font_->width(key));
    const Rect tile{top_right.x - (width + side) / 2, top_right.y, side, side};
    canvas_->fill(tile.expanded(1), inventory_background);
    icons_.draw(ability.icon, {tile.x + 2, tile.y + 2});
    canvas_->fill({tile.x, tile.y, side, round_to_int(ability.spent * side)}, text_shadow.faded(0.75F));
    canvas_->outline(tile, ability.spent > 0 ? Color::hex(0x566078) : ready_color);
    if (ability.count > 0) {
        const Rect tab{tile.right() - 6, tile.y - 2, 9, 10};
        canvas_->fill(tab, text_shadow);
        font_->draw(std::to_string(ability.count), {tab.x + 2, tab.y + 1}, {.color = gold_color});
    }
    font_->draw(key, {tile.centre().x, tile.bottom() + 3}, {.align = Align::centre});
    return width + 6;
}

} // namespace buckshot::render
