#pragma once

#include "client/view/view.hpp"
#include "common/game/player/weapon.hpp"

namespace buckshot {

/// How a shot feels, to the camera and to the gamepad.
struct GunKick {
    float camera = 0; ///< In world units.
    std::chrono::milliseconds camera_time{};
    float heavy_motor = 0; ///< From 0 to 1, as is the next.
    float light_motor = 0;
    std::chrono::milliseconds rumble_time{};

    bool operator==(const GunKick&) const = default;
};

/// The gun that an event's player holds. The companion's is always the double barrel.
inline Gun gun_in(const Event& event, const View& view) {
    const PlayerView* const player = view.find(event.player);
    return player != nullptr && event.kind != EventKind::companion_shot ? player->build.loadout.gun
                                                                        : Gun::double_barrel;
}

/// Whether a shot is the single slug of a gun that was fully charged.
inline bool is_full_charge(const Event& shot, const View& view) {
    return def(gun_in(shot, view)).trigger == Trigger::charged && shot.power >= full_charge;
}

constexpr GunKick kick_of(Gun gun, bool fully_charged) {
    constexpr GunKick lance{17, 300ms, 0.9F, 1, 170ms};
    constexpr auto kicks = full_table<Gun, GunKick>({
        {9, 240ms, 0.75F, 0.4F, 110ms},
        {11, 220ms, 0.85F, 0.3F, 120ms},
        {22, 420ms, 1, 0.8F, 280ms},
        {6, 180ms, 0.45F, 0.5F, 80ms},
        {3, 110ms, 0.2F, 0.45F, 50ms},
        {7, 300ms, 0.8F, 0, 160ms},
    });
    return fully_charged ? lance : kicks[gun];
}

} // namespace buckshot
