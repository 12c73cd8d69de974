#include "client/render/players/gun_renderer.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/players/build_signs.hpp"
#include "client/view/abilities.hpp"

namespace buckshot::render {
namespace {
namespace gun_drawing {

constexpr int gun_facings = 17;

/// The aim, turned upward by `radians`, or out from behind the head.
Vec2 tilted(Angle aim, float radians) {
    const float clockwise = points_away(aim.unit()) ? aim.unit().x : -aim.unit().x;
    return direction(aim.radians() + radians * std::copysign(1.0F, clockwise));
}

/// Goes from 0 to 1 soon after a reload begins, and back just before it ends.
float raised_for(float reload) {
    return std::clamp(std::min(reload - 0.1F, 1 - reload) * 8, 0.0F, 1.0F);
}

/// The gun tilts up, and is pumped twice.
void pump_twice(GunPose& pose, Angle aim, float reload) {
    const float raised = raised_for(reload);
    pose.direction = tilted(aim, 0.7F * raised);
    pose.worked = raised > 0 && static_cast<int>(reload * 6) % 2 == 0 && reload > 0.2F;
    pose.offset -= pose.direction * (pose.worked ? 4.0F : 0.0F);
}

/// The gun stays tilted, and is nudged as each shell goes in.
void thumb_in_shell(GunPose& pose, Angle aim, float reload) {
    pose.direction = tilted(aim, reload > 0.75F ? 0.62F : 0.45F);
    pose.worked = reload > 0.6F;
    pose.takes_shell = true;
    pose.offset += pose.direction * (reload > 0.75F ? 2.0F : -2.0F);
}

/// The gun is stood upright beside the hunter, and loaded from the muzzle in `strokes` movements.
template <int strokes>
void load_from_muzzle(GunPose& pose, Angle aim, float reload) {
    const float raised = raised_for((reload - 0.1F) / 0.9F);
    const float side = std::copysign(1.0F, aim.unit().x);
    const Vec2 upright = normalized({0.2F * side, -1});
    pose.direction = normalized(lerp(pose.direction, upright, raised) + Vec2{side * arc(raised), 0});
    const float stroke = (reload - 0.3F) / 0.58F * static_cast<float>(strokes);
    pose.worked = raised == 1 && stroke >= 0 && stroke - std::floor(stroke) < 0.6F;
    pose.offset += Vec2{12 * side, pose.worked ? 10.0F : 13.0F} * raised;
}

void draw_bolt_back(GunPose& pose, Angle aim, float reload) {
    pose.direction = tilted(aim, 0.3F * raised_for(reload));
    pose.worked = reload > 0.25F && reload < 0.8F;
    pose.offset -= pose.direction * (pose.worked ? 6.0F : 0.0F);
}

/// The overheated gun is held low, with its drum pulled down.
void let_cool(GunPose& pose, Angle aim, float reload) {
    pose.direction = tilted(aim, -0.5F * raised_for(reload + 0.1F * (1 - reload)));
    pose.worked = reload > 0.1F && reload < 0.9F;
}

constexpr auto looks = full_table<Gun, GunLook>({
    {pump_twice, tuning::muzzle_offset, 8, 0, 170ms, 3, 85ms, 1, 130ms, 230ms},
    {thumb_in_shell, 32, 10, 0.22F, 170ms, 4, 85ms, 1.05F, 190ms, 300ms, false, 5},
    {load_from_muzzle<3>, 30, 15, 0.75F, 340ms, 8, 150ms, 1.7F},
    {draw_bolt_back, 44, 12, 0.16F, 230ms, 4, 100ms, 0.9F, 200ms, 310ms, true},
    {let_cool, 30, 5, 0, 90ms, 2, 55ms, 0.55F, 10ms, 10ms, true, 0, 1.5F},
    {load_from_muzzle<2>, 26, 11, 0.6F, 300ms, 5, 170ms, 0.8F},
});

/// `gun` with the front of its barrel glowing. The glow creeps back from the muzzle as `heat` rises.
Bitmap glowing(const Bitmap& gun, Vec2 dir, float muzzle, float heat) {
    constexpr std::array glow{Color::hex(0x902818), Color::hex(0xE05820), Color::hex(0xFFA838),
                              Color::hex(0xFFEC90)};
    Bitmap hot = gun;
    const Rect area = gun.area();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const float behind = muzzle / units_per_pixel - dot(to_vec({x, y}) + Vec2{0.5F, 0.5F}, dir);
            const float level = 1.25F * heat - 0.15F - std::max(behind, 0.0F) / 11;
            const Color under = Color::hex(gun.at({x, y}));
            const bool is_outline = under.r + under.g + under.b < 90;
            if (gun.at({x, y}) != 0 && level > (is_outline ? 0.5F : 0)) {
                const auto step = static_cast<std::size_t>(std::min(level, 0.99F) * glow.size());
                hot.at({x, y}) = to_pixel(glow[is_outline ? 0 : step]);
            }
        }
    }
    return hot;
}

void draw_bayonet(Bitmap& target, Point at, Vec2 dir, float muzzle) {
    const Point root = at + world_to_pixel(dir * (muzzle - 2)) + Point{0, 1};
    const Point tip = root + world_to_pixel(dir * 11);
    trace_line(root, tip, [&](Point point, int) { target.fill({point.x, point.y, 1, 2}, outline_color); });
    trace_line(root, tip, [&](Point point, int) { target.fill(square(point, 0), build_colors::steel[0]); });
}

/// A shell on its way from the belt to the gun's port.
void draw_loose_shell(Bitmap& target, Point belt, Point port, float reload) {
    const float along = (reload - 0.15F) / 0.6F;
    if (along < 0 || along >= 1) {
        return;
    }
    const Point at = rounded(lerp(to_vec(belt), to_vec(port), along));
    target.fill({at.x - 1, at.y - 1, 4, 6}, outline_color);
    target.fill({at.x, at.y, 2, 3}, Color::hex(0xE04030));
    target.fill({at.x, at.y + 3, 2, 1}, build_colors::gold[1]);
}

} // namespace gun_drawing
} // namespace

const GunLook& look_of(Gun gun) {
    return gun_drawing::looks[gun];
}

GunPose gun_pose(const PlayerView& player, const PlayerEventTimes& times, RenderTime now, float shake) {
    const GunLook& look = look_of(player.build.loadout.gun);
    const RenderTime since_shot = now - times.shot;
    const Vec2 aim = player.aim.unit();
    const float kick = fade_out(since_shot, {}, look.recoil_time);
    const float force = times.fired_full_charge ? 1.4F : 1;
    // The muzzle jumps once the flash has gone.
    const float jump = look.climb * force * arc(1 - kick) * std::min(2 * kick, 1.0F);
    GunPose pose{jump > 0 ? gun_drawing::tilted(player.aim, jump) : aim, aim * (-look.recoil * force * kick),
                 since_shot > look.opens_at && since_shot < look.closes_at};
    if (pose.worked) {
        pose.offset -= aim * look.rack;
    }
    if (kick > 0) {
        pose.offset += perpendicular(aim) * (shake * (times.shots % 2 == 0 ? look.rattle : -look.rattle));
    }
    pose.offset -= aim * (5 * player.charge);
    if (player.reload && (look.rack == 0 || since_shot > look.closes_at + 60ms)) {
        look.pose_reload(pose, player.aim, *player.reload);
    }
    return pose;
}

const GunRenderer::Sheets& GunRenderer::sheets_of(Gun gun) const {
    if (const auto known = sheets_.find(gun); known != sheets_.end()) {
        return known->second;
    }
    const std::string name = "guns/" + std::string(def(gun).id);
    Sheets loaded{{name, gun_drawing::gun_facings}, {name + "_flash", sixteen_direction_rows}};
    return sheets_.try_emplace(gun, std::move(loaded)).first->second;
}

const Bitmap& GunRenderer::sprite(Gun gun, Vec2 dir, bool worked) const {
    return sheets_of(gun).gun.facing(dir, worked ? 1 : 0);
}

void GunRenderer::draw(Bitmap& target, Point at, const PlayerView& player, const GunPose& pose) const {
    const Gun gun = player.build.loadout.gun;
    const Bitmap& cold = sprite(gun, pose.direction, pose.worked);
    const Point held = at + world_to_pixel(pose.offset);
    if (level_of(player, Upgrade::bayonet) > 0) {
        gun_drawing::draw_bayonet(target, held, pose.direction, look_of(gun).muzzle);
    }
    if (const float heat = heat_of(player); heat > 0) {
        target.draw(gun_drawing::glowing(cold, pose.direction, look_of(gun).muzzle, heat), held);
    } else {
        target.draw(cold, held);
    }
    if (pose.takes_shell) {
        gun_drawing::draw_loose_shell(target, at + Point{pose.direction.x < 0 ? -7 : 5, 7},
                                      held + rounded(pose.direction * 7), player.reload.value_or(0));
    }
}

void GunRenderer::draw_flash(Bitmap& target, Gun gun, Vec2 muzzle, Vec2 dir, float age, float opacity) const {
    // The distance from the muzzle to the centre of the flash's cell.
    constexpr float flash_offset = 16;
    if (age >= 0 && age < 1) {
        const SpriteSheet& flash = sheets_of(gun).flash;
        target.draw_faded(
            flash.facing(dir, static_cast<std::size_t>(age * static_cast<float>(flash.columns()))),
            world_to_pixel(muzzle + dir * flash_offset), opacity);
    }
}

} // namespace buckshot::render
