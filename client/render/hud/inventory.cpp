#include "client/render/hud/inventory.hpp"

#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/view/abilities.hpp"
#include "client/view/night.hpp"

namespace buckshot::render {
namespace {

constexpr int ability_side = icon_side + 4;
constexpr Color inventory_background = text_shadow.faded(0.55F);
constexpr Color ready_color = Color::hex(0xB8F4FF);
constexpr Color stun_color = Color::hex(0xB478F8);
constexpr EnumArray<Power, Color> power_colors{
    {Color::hex(0xF08C30), Color::hex(0xF0402C), Color::hex(0xC89CFF), Color::hex(0x48A8FF)}};

float fraction_of(Ticks part, Ticks total) {
    return static_cast<float>(part) / static_cast<float>(std::max(total, 1));
}

} // namespace

std::vector<Ability> abilities_to_show(const LocalPlayerView& local, const KeyCaps& keys) {
    const Abilities has = abilities_of(local);
    std::vector<Ability> abilities;
    if (has.choke) {
        abilities.push_back({icon_of(Upgrade::multi_shot), keys.spread, local.stats.choke ? 0.0F : 1.0F});
    }
    if (has.swap) {
        abilities.push_back({icon_of(Item::ghost), keys.swap,
                             1 - fraction_of(local.status.ghost->left, tuning::ghost_time),
                             local.status.ghosts});
    } else if (has.ghost) {
        abilities.push_back({icon_of(Item::ghost), keys.ghost, 0, local.status.ghosts});
    }
    if (has.dodge) {
        abilities.push_back({icon_of(Upgrade::tumbler), keys.dodge,
                             fraction_of(local.status.dodge_cooldown_left, local.stats.dodge_cooldown)});
    }
    if (has.skill) {
        abilities.push_back({icon_of(local.stats.skill), keys.skill, skill_spent(local)});
    }
    return abilities;
}

std::vector<EffectTimer> timers_to_show(const LocalPlayerView& local) {
    std::vector<EffectTimer> timers{
        {-1, icon_of(MiscIcon::stun), local.status.stun_left, tuning::stun_time, stun_color}};
    for (const Power power : enum_values<Power>()) {
        timers.push_back({static_cast<int>(power), icon_of(item_of(power)), local.status.powers[power],
                          power_durations[power] * local.stats.power_percent / 100, power_colors[power]});
    }
    std::erase_if(timers, [](const EffectTimer& timer) { return timer.left == 0; });
    return timers;
}

void draw_level_pips(Canvas& canvas, Point icon, int levels) {
    const int step = levels > 5 ? 2 : 3;
    for (int level = 0; level < levels; ++level) {
        const int x = icon.x + (icon_side + 1 - levels * step) / 2 + level * step;
        canvas.fill({x, icon.y + icon_side, step - 1, 2}, gold_color);
    }
}

void draw_evolution_mark(Canvas& canvas, Point icon) {
    canvas.outline({icon.x, icon.y, icon_side, icon_side + 1}, gold_color);
    canvas.fill({icon.x, icon.y + icon_side, icon_side, 2}, gold_color);
}

void InventoryHud::add_to(overlay::Layout& overlays, const RenderContext& context) const {
    const View& view = context.view;
    if (view.outcome != Outcome::running || context.options.shopping) {
        return;
    }
    const LocalPlayerView* const local = is_shared(view) ? nullptr : view.primary();
    if (view.match_state.campaign() != nullptr) {
        add_lives_and_coins(overlays, context, local);
    }
    // In a lull, a small screen needs the room for the vote between two roads.
    const bool watches_fight = view.local_players.empty() && view.match_state.phase() != CampaignPhase::lull;
    if (const PlayerView* const watched = watches_fight ? context.featured() : nullptr) {
        add_build(overlays, view, watched->build, watched->stun_left > 0);
    }
    if (local == nullptr) {
        return;
    }
    add_build(overlays, view, local->status.build, local->status.stun_left > 0);
    for (const EffectTimer& timer : timers_to_show(*local)) {
        add_timer(overlays, timer, context.now);
    }
    add_abilities(overlays, abilities_to_show(*local, context.options.devices.at(local->index).keys));
}

void InventoryHud::add_lives_and_coins(overlay::Layout& overlays, const RenderContext& context,
                                       const LocalPlayerView* local) const {
    constexpr int pitch = 13;
    constexpr int lives_width = (MatchState::max_lives - 1) * pitch + icon_side;
    constexpr int coin_x = MatchState::max_lives * pitch + 6;
    const std::string coins = local != nullptr ? std::to_string(local->coins) : "";
    const Rect rect{0, 0, local != nullptr ? coin_x + icon_side + 2 + font_->width(coins) : lives_width,
                    icon_side + 1};
    overlay::Request request = overlay::request_for(overlay::Kind::lives, rect, canvas_->size());
    if (is_shared(context.view)) {
        // Between the score and the wave.
        request.spots = {{{(canvas_->size().x - rect.w) / 2, overlay::player_panel_margin},
                          overlay::down,
                          canvas_->size().y / 2}};
    }
    overlays.add(*canvas_, std::move(request), [this, coins, local, &context](Point corner) {
        const Point at = corner + Point{0, 1};
        const int lives = context.view.match_state.campaign()->lives;
        const bool blinks = context.now - context.life_lost < 2s && blink(context.now, 300ms);
        for (int life = 0; life < MatchState::max_lives; ++life) {
            const bool lit = life < lives + (blinks ? 1 : 0);
            icons_.draw(icon_of(lit ? MiscIcon::life : MiscIcon::lost_life), at + Point{life * pitch, 0});
        }
        if (local != nullptr) {
            const float fresh = fade_out(context.now, context.event_times(local->id).paid, 200ms);
            icons_.draw(icon_of(Item::coin), at + Point{coin_x, -round_to_int(arc(fresh))});
            font_->draw(coins, at + Point{coin_x + icon_side + 1, 4},
                        {.color = fresh > 0 ? white : gold_color});
        }
    });
}

void InventoryHud::add_build(overlay::Layout& overlays, const View& view, const Build& build,
                             bool stunned) const {
    static constexpr Point pitch{icon_side + 1, icon_side + 4};
    const int width = canvas_->size().x;
    // A narrow canvas has no room beside the bosses' bars.
    if (is_narrow(width) && !view.match_state.bosses.empty()) {
        return;
    }
    const int per_row =
        is_narrow(width) && width < canvas_->size().y ? std::max(1, width / 2 / pitch.x) : Build::slots;
    const std::vector<Upgrade> owned = build.upgrade_list();
    const std::vector<Relic> relics = build.relic_list();
    const bool can_gain = view.match_state.campaign() != nullptr || night_of(view) != nullptr;
    const int slots = std::max(build.slots_used(), can_gain ? Build::slots : 0);
    const int relic_count = static_cast<int>(relics.size());
    const int slots_height = (slots + per_row - 1) / per_row * pitch.y;
    const Rect rect{0, 0, std::min(std::max(slots, relic_count), per_row) * pitch.x,
                    slots_height + (relic_count + per_row - 1) / per_row * pitch.x - 1};
    overlays.add(*canvas_, overlay::Kind::upgrades, rect, [=, this, &build](Point at) {
        for (int i = 0; i < slots; ++i) {
            const Point cell = at + Point{i % per_row * pitch.x, i / per_row * pitch.y};
            const bool used = i < std::ssize(owned);
            canvas_->fill({cell.x, cell.y, icon_side, pitch.y - 1},
                          inventory_background.faded(used ? 1 : 0.6F));
            if (used) {
                const Upgrade upgrade = owned[static_cast<std::size_t>(i)];
                draw_slot(upgrade, build.upgrades[upgrade], stunned, cell);
            } else {
                icons_.draw(icon_of(MiscIcon::empty_slot), cell + Point{0, 1});
            }
        }
        int count = 0;
        for (const Relic relic : relics) {
            icons_.draw(icon_of(relic),
                        at + Point{count % per_row * pitch.x, slots_height + count / per_row * pitch.x});
            ++count;
        }
    });
}

void InventoryHud::draw_slot(Upgrade upgrade, int levels, bool stunned, Point at) const {
    icons_.draw(icon_of(upgrade).dulled(stunned), at);
    if (def(upgrade).parts) {
        draw_evolution_mark(*canvas_, at);
    } else {
        draw_level_pips(*canvas_, at, levels);
    }
}

void InventoryHud::add_timer(overlay::Layout& overlays, const EffectTimer& timer, RenderTime now) const {
    constexpr int bar_length = 32;
    const auto paint = [this, timer, now](Point at) {
        icons_.draw(timer.icon, at);
        const Rect bar{at.x + icon_side + 2, at.y + 6, bar_length, 4};
        draw_bar(*canvas_, bar, fraction_of(timer.left, timer.total), timer.color_at(now));
        font_->draw(std::to_string(whole_seconds(timer.left)), {bar.right() + 3, at.y + 4});
    };
    overlays.add(*canvas_, overlay::Kind::timer,
                 {0, 0, icon_side + bar_length + 6 + font_->width("00"), icon_side}, paint, timer.index);
}

void InventoryHud::add_abilities(overlay::Layout& overlays, std::vector<Ability> abilities) const {
    constexpr int gap = 5;
    constexpr int longest_key = 64;
    Rect rect{0, 0, -gap, ability_side + 3};
    for (Ability& ability : abilities) {
        ability.key = font_->shortened(ability.key, longest_key);
        rect.w += width_of(ability) + gap;
        rect.h = ability.key.empty() ? rect.h : ability_side + 3 + Font::line_height;
    }
    overlays.add(*canvas_, overlay::Kind::abilities, rect, [this, abilities](Point corner) {
        for (const Ability& ability : abilities) {
            draw_ability(ability, corner);
            corner.x += width_of(ability) + gap;
        }
    });
}

int InventoryHud::width_of(const Ability& ability) const {
    return std::max(ability_side + (ability.count > 0 ? 6 : 2), font_->width(ability.key) + 2);
}

void InventoryHud::draw_ability(const Ability& ability, Point corner) const {
    const Rect tile{corner.x + (width_of(ability) - ability_side) / 2, corner.y + 2, ability_side,
                    ability_side};
    canvas_->fill(tile.expanded(1), inventory_background);
    icons_.draw(ability.icon, {tile.x + 2, tile.y + 2});
    canvas_->fill({tile.x, tile.y, tile.w, round_to_int(ability.spent * ability_side)},
                  text_shadow.faded(0.75F));
    canvas_->outline(tile, ability.spent > 0 ? Color::hex(0x566078) : ready_color);
    if (ability.count > 0) {
        const Rect tab{tile.right() - 6, tile.y - 2, 9, 10};
        canvas_->fill(tab, text_shadow);
        font_->draw(std::to_string(ability.count), {tab.x + 2, tab.y + 1}, {.color = gold_color});
    }
    font_->draw(ability.key, {tile.centre().x, tile.bottom() + 3}, {.align = Align::centre});
}

} // namespace buckshot::render
