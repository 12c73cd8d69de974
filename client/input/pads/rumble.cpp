#include "client/input/pads/rumble.hpp"

#include "client/cues/gun_kick.hpp"
#include "client/cues/tremor.hpp"

#include <utility>

namespace buckshot::input {
namespace {

/// Strongest first. A shot mainly uses the heavy motor and damage the light one, so they feel different.
constexpr auto rumbles = std::to_array<std::pair<EventKind, Rumble>>({
    {EventKind::cocooned, {1, 1, 500ms}},
    {EventKind::shot, {}}, // It depends on the gun.
    {EventKind::player_hurt, {0.2F, 0.7F, 140ms}},
    {EventKind::freed, {0.3F, 0.3F, 200ms}},
    {EventKind::reloaded, {0, 0.35F, 50ms}},
    {EventKind::shell_loaded, {0, 0.25F, 35ms}},
});

Rumble shot_rumble(const Event& shot, const View& view) {
    const GunKick kick = kick_of(gun_in(shot, view), is_full_charge(shot, view));
    return {kick.heavy_motor, kick.light_motor, kick.rumble_time};
}

std::optional<Rumble> rumble_for_own_events(const View& view, PlayerId player) {
    for (const auto& [kind, rumble] : rumbles) {
        for (const Event& event : view.events) {
            if (event.kind == kind && event.player == player) {
                return kind == EventKind::shot ? shot_rumble(event, view) : rumble;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Rumble> rumble_for(const View& view, PlayerId player) {
    constexpr float faintest_tremor = 0.15F;
    constexpr auto tremor_length = 320ms;
    const std::optional<Rumble> own = rumble_for_own_events(view, player);
    const PlayerView* const self = view.find(player);
    const float tremor = self != nullptr ? tremor_at(view, self->position, player) : 0;
    const bool stronger = tremor > (own ? std::max(own->heavy, own->light) : faintest_tremor);
    return stronger ? Rumble{tremor, tremor / 2, tremor_length} : own;
}

} // namespace buckshot::input
