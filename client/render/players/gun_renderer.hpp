#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"

#include <map>

namespace buckshot::render {

/// Where a gun is in its hunter's hands.
struct GunPose {
    Vec2 direction;
    Vec2 offset;
    bool worked = false;      ///< Its slide, bolt or ramrod is drawn.
    bool takes_shell = false; ///< A shell is being pushed in by hand.
};

/// How a gun looks as it fires and reloads. Lengths are in world units.
struct GunLook {
    /// Poses the gun at a point in a reload, from 0 to 1.
    void (*pose_reload)(GunPose& pose, Angle aim, float reload) = nullptr;
    float muzzle = 0; ///< From the hunter's centre.
    float recoil = 0;
    float climb = 0; ///< How far the muzzle jumps, in radians.
    RenderTime recoil_time{};
    float rock = 0; ///< How far the hunter is rocked back.
    RenderTime flash_time{};
    float light = 1; ///< Scales the light on the ground.
    /// The action is open from this long after a shot, and throws out a case. Zero for a gun that has none.
    RenderTime opens_at{};
    RenderTime closes_at{};
    bool brass_case = false; ///< It throws out a cartridge's case, and not a shotgun shell.
    float rack =
        0; ///< How far it is pulled back while the action is open. Such a gun reloads only after that.
    float rattle = 0; ///< How far each shot shakes it sideways.

    bool operator==(const GunLook&) const = default;
};

const GunLook& look_of(Gun gun);

GunPose gun_pose(const PlayerView& player, const PlayerEventTimes& times, RenderTime now, float shake);

/// Whether the player faces away from the camera, so that their gun is drawn behind them.
inline bool points_away(Vec2 aim) {
    return aim.y < -0.4F;
}

/// Draws guns and their muzzle flashes. A gun's sheets are loaded when it is first seen.
class GunRenderer {
public:
    /// Draws the gun of a hunter who stands on `at`.
    void draw(Bitmap& target, Point at, const PlayerView& player, const GunPose& pose) const;
    /// Draws the flash of a muzzle at the world position `muzzle`, if `age` is from 0 to 1.
    void draw_flash(Bitmap& target, Gun gun, Vec2 muzzle, Vec2 dir, float age, float opacity) const;
    [[nodiscard]] const Bitmap& sprite(Gun gun, Vec2 dir, bool worked = false) const;

private:
    struct Sheets {
        SpriteSheet gun;
        SpriteSheet flash;
    };

    [[nodiscard]] const Sheets& sheets_of(Gun gun) const;

    mutable std::map<Gun, Sheets> sheets_;
};

} // namespace buckshot::render
