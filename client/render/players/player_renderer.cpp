#include "client/render/players/player_renderer.hpp"

#include "client/gfx/hats.hpp"
#include "client/gfx/line_drawing.hpp"
#include "client/gfx/outline.hpp"
#include "client/gfx/player_colors.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/tremble.hpp"
#include "client/render/players/build_signs.hpp"
#include "client/render/players/own_mark.hpp"
#include "client/render/players/status_effects.hpp"
#include "client/render/players/worn_gear.hpp"

namespace buckshot::render {
namespace {

/// The columns of a body's sheet are its idle frames and then its walk.
constexpr int idle_frames = 2;
constexpr int walk_frames = 4;

/// A snake holds its gun under its chin, this much farther forward.
constexpr float snake_gun_offset = 9;
/// The row of a cocoon's sprite at which it meets the ground.
constexpr int cocoon_foot = 5;
constexpr float shadow_opacity = 0.3F;
constexpr Color hurt_tint = Color::hex(0xFF4030);

std::size_t body_frame(const PlayerView& player, RenderTime now) {
    const float phase_offset = static_cast<float>(player.color_index) * 0.37F;
    const bool walking = length(player.velocity) > tuning::player_speed / 10;
    return walking ? idle_frames + frame_at(now, 380ms, walk_frames, phase_offset)
                   : frame_at(now, 1100ms, idle_frames, phase_offset);
}

/// The player's scale, normally 1. With a mushroom it grows in steps, and flickers before the effect ends.
float size_of(const PlayerView& player, const RenderContext& context) {
    if (player.powers[Power::mushroom] == 0 || player.life_state != LifeState::alive) {
        return 1;
    }
    const float grown = quantize(progress(context.now, context.event_times(player.id).grew, 300ms), 4);
    return 1 + std::min(grown, is_power_visible(player, Power::mushroom, context.now) ? 1 : 0.75F);
}

Bitmap enlarged(const Bitmap& sprite, float size) {
    const int radius = static_cast<int>(static_cast<float>(-sprite.area().x) * size);
    const auto source = [size](int coordinate) {
        return static_cast<int>(std::floor(static_cast<float>(coordinate) / size));
    };
    Bitmap large({-radius, -radius, 2 * radius, 2 * radius});
    for (int y = -radius; y < radius; ++y) {
        for (int x = -radius; x < radius; ++x) {
            large.at({x, y}) = sprite.at({source(x), source(y)});
        }
    }
    return large;
}

/// How far a cocoon leans, in pixels sideways for each pixel of height. It thrashes while its player
/// struggles.
float cocoon_lean(const PlayerView& player, const RenderContext& context) {
    return player.struggling ? 0.3F * tremble(context, 260ms) : 0;
}

/// `sprite` with its top pushed sideways. The rows from `foot` down stay where they are.
Bitmap leaning(const Bitmap& sprite, float lean, int foot) {
    const Rect area = sprite.area();
    Bitmap leant(area.expanded(round_to_int(std::abs(lean) * static_cast<float>(area.h))));
    for (int y = area.y; y < area.bottom(); ++y) {
        const int shift = round_to_int(lean * static_cast<float>(std::clamp(foot - y, 0, area.h)));
        for (int x = area.x; x < area.right(); ++x) {
            leant.at({x + shift, y}) = sprite.at({x, y});
        }
    }
    return leant;
}

/// Draws strokes on both sides of a cocoon, which show a struggle even when nothing may shake.
void draw_strain(Bitmap& target, Point at) {
    constexpr Color dark = Color::hex(0x08100C);
    for (const float side : {-1.0F, 1.0F}) {
        for (const float slope : {-0.7F, -0.25F, 0.2F}) {
            const Vec2 dir = normalized({side, slope});
            trace_line(at + rounded(dir * 13), at + rounded(dir * 16), [&](Point pixel, int) {
                target.fill(square(pixel + Point{0, 1}, 0), dark);
                target.fill(square(pixel, 0), white);
            });
        }
    }
}

/// False for a local player, and for a rival drawn as a player.
bool is_teammate(const PlayerView& player, const View& view) {
    return view.find(player.id) != nullptr && !view.is_local(player.id);
}

Vec2 ahead(const PlayerView& player, float beyond_muzzle) {
    return player.position + player.aim.unit() * (look_of(player.build.loadout.gun).muzzle + beyond_muzzle);
}

} // namespace

PlayerRenderer::PlayerRenderer() {
    const SpriteSheet cocoon("cocoon", 1);
    const SpriteSheet grave("grave", 1);
    const SpriteSheet snake("modes/snake", sixteen_direction_rows);
    for (int color_index = 0; color_index < tuning::max_players; ++color_index) {
        sprites_.push_back({with_hat(cocoon, color_index), with_hat(grave, color_index),
                            snake.team_colored(player_color(color_index))});
    }
}

const PlayerRenderer::PlayerSprites& PlayerRenderer::sprites_of(const PlayerView& player) const {
    return sprites_[static_cast<std::size_t>(player.color_index) % sprites_.size()];
}

const Bitmap& PlayerRenderer::body_of(const PlayerView& player, RenderTime now) const {
    if (player.tail.empty()) {
        return hunters_.of(player).body.facing(player.aim.unit(), body_frame(player, now));
    }
    // The sheet's columns show the tongue at increasing lengths.
    constexpr std::array<std::size_t, 16> flicker{0, 1, 2, 1, 2, 1};
    return sprites_of(player).snake.facing(normalized(player.position - player.tail.front()),
                                           flicker[frame_at(now, 1200ms, flicker.size())]);
}

Bitmap PlayerRenderer::figure(const PlayerView& player, const RenderContext& context) const {
    if (player.life_state == LifeState::away) {
        return body_of(player, {});
    }
    if (player.life_state == LifeState::out) {
        return sprites_of(player).grave.cell(0, 0);
    }
    // A long gun with a bayonet needs more room than a giant can have.
    constexpr int longest_reach = 30;
    const float size = size_of(player, context);
    Bitmap unscaled(square({}, size > 1 ? max_radius / 2 : longest_reach));
    if (player.life_state == LifeState::cocooned) {
        const SpriteSheet& cocoon = sprites_of(player).cocoon;
        const std::size_t wriggle =
            frame_at(tremble_clock(context), player.rescue > 0 || player.struggling ? 300ms : 1200ms,
                     cocoon.columns());
        const float fresh = fade_out(context.now, context.event_times(player.id).cocooned, 400ms);
        unscaled.draw_tinted(leaning(cocoon.cell(0, wriggle), cocoon_lean(player, context), cocoon_foot), {},
                             white.faded(quantize(fresh, 3) * context.options.flash));
        return unscaled;
    }
    draw_unscaled(unscaled, {}, player, context);
    if (size > 1) {
        return enlarged(unscaled, size);
    }
    return unscaled;
}

void PlayerRenderer::draw(Bitmap& target, Point at, const PlayerView& player,
                          const RenderContext& context) const {
    if (player.life_state == LifeState::away) {
        target.draw_dithered(figure(player, context), at, 0.5F);
        return;
    }
    const float size = size_of(player, context);
    if (has_own_mark(player, context)) {
        draw_own_ring(target, at, size, player, context);
    }
    if (player.life_state != LifeState::out) {
        target.draw_faded(
            make_ellipse(world_to_pixel(Vec2{0, 14} * size), world_to_pixel(Vec2{16, 6} * size), Color{}), at,
            shadow_opacity);
    }
    target.draw(figure(player, context), at);
    if (player.life_state == LifeState::alive) {
        draw_status_effects(target, at, player, size, context.now);
        draw_knights_shield(target, at, shield_art_, player, context);
    } else if (player.life_state == LifeState::cocooned && player.struggling) {
        draw_strain(target, at);
    }
}

void PlayerRenderer::draw_own_outline(Bitmap& target, Point at, const PlayerView& player,
                                      const RenderContext& context) const {
    target.draw(outline_of(figure(player, context), own_mark_color), at);
}

void PlayerRenderer::draw_unscaled(Bitmap& target, Point at, const PlayerView& player,
                                   const RenderContext& context) const {
    if (player.rolling) {
        const SpriteSheet& roll = hunters_.of(player).roll;
        const std::size_t turn = frame_at(context.now, tuning::roll_time * tick_duration, roll.columns());
        target.draw(roll.cell(player.velocity.x < 0 ? 1 : 0, turn), at);
        if (player.carrying) {
            target.draw(keg_art_.sprite(KegSprites::State::tumbling, context.now),
                        at - Point{0, KegSprites::held_height - 2});
        }
        return;
    }
    if (is_power_visible(player, Power::boots, context.now)) {
        target.draw(wings_art_.cell(0, frame_at(context.now, 200ms, wings_art_.columns())), at + Point{0, 6});
    }
    draw_standing(target, at, player, context);
}

void PlayerRenderer::draw_standing(Bitmap& target, Point at, const PlayerView& player,
                                   const RenderContext& context) const {
    const PlayerEventTimes times = context.event_times(player.id);
    const Vec2 aim = player.aim.unit();
    const bool snake = !player.tail.empty();
    GunPose weapon = gun_pose(player, times, context.now, context.options.shake);
    weapon.offset += snake ? aim * snake_gun_offset : Vec2{};
    const GunLook& look = look_of(player.build.loadout.gun);
    const float hurt =
        quantize(fade_out(context.now, times.hurt, 160ms), 2) * std::lerp(0.4F, 0.8F, context.options.flash);
    const Point rocked = world_to_pixel(aim * (-look.rock * context.options.shake *
                                               fade_out(context.now, times.shot, look.recoil_time - 50ms)));

    if (player.carrying) {
        target.draw(keg_art_.sprite(KegSprites::State::held, context.now),
                    at - Point{0, KegSprites::held_height});
        target.draw_tinted(body_of(player, context.now), at, hurt_tint.faded(hurt));
        return;
    }
    const bool gun_behind = points_away(aim) || snake;
    if (gun_behind) {
        guns_.draw(target, at, player, weapon);
    }
    target.draw_tinted(body_of(player, context.now), at + rocked, hurt_tint.faded(hurt));
    draw_worn_gear(target, at + rocked, player, context.now);
    if (!gun_behind) {
        guns_.draw(target, at, player, weapon);
    }
}

void PlayerRenderer::draw_light(Bitmap& target, const PlayerView& player, const RenderContext& context) {
    const float left = quantize(fade_out(context.now, context.event_times(player.id).shot, 130ms), 3);
    // Only a lone local player's shots are at full strength, since a whole team's would strobe.
    const bool lone = context.view.is_local(player.id) && !is_shared(context.view);
    const float reach = look_of(player.build.loadout.gun).light;
    const float strength = left * context.options.flash * (lone ? 1 : 0.5F) * std::min(reach, 1.0F);
    if (strength <= 0) {
        return;
    }
    const auto channel = [strength](float full) { return static_cast<std::uint8_t>(full * strength); };
    for (const float radius : {130.0F, 92.0F, 56.0F}) {
        const float size = radius * reach * std::lerp(0.75F, 1.0F, left);
        target.light_ellipse(world_to_pixel(ahead(player, size * 0.3F)), world_to_pixel({size, size * 0.8F}),
                             {channel(20), channel(9), channel(1)});
    }
}

void PlayerRenderer::draw_muzzle_flash(Bitmap& target, const PlayerView& player,
                                       const RenderContext& context) const {
    const Gun gun = player.build.loadout.gun;
    const GunLook& look = look_of(gun);
    const PlayerEventTimes times = context.event_times(player.id);
    const float age = progress(context.now, times.shot, look.flash_time);
    if (age >= 1) {
        return;
    }
    const float opacity = context.options.essential_flash() * (is_teammate(player, context.view) ? 0.55F : 1);
    const Vec2 aim = player.aim.unit();
    const Vec2 muzzle = ahead(player, (size_of(player, context) - 1) * look.muzzle);
    for (int barrel = 0; barrel < times.shells_fired && barrel < Event::max_shells; ++barrel) {
        const auto aside = static_cast<float>(2 * barrel + 1 - times.shells_fired);
        guns_.draw_flash(target, gun, muzzle + perpendicular(aim) * (7 * aside), aim, age, opacity);
    }
    const auto draw_side_flash = [&](Vec2 dir) {
        guns_.draw_flash(target, Gun::pump, player.position + dir * tuning::muzzle_offset, dir, age,
                         0.7F * opacity);
    };
    if (level_of(player, Upgrade::rear_shot) > 0) {
        draw_side_flash(-aim);
    }
    if (level_of(player, Upgrade::compass_rose) > 0) {
        draw_side_flash(perpendicular(aim));
        draw_side_flash(-perpendicular(aim));
    }
}

} // namespace buckshot::render
