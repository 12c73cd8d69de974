#include "client/input/pads/rumble.hpp"

#include <utility>

namespace buckshot::input {
namespace {

/// Strongest first. A shot mainly uses the heavy motor and damage the light one, so they feel different.
constexpr auto rumbles = std::to_array<std::pair<EventKind, Rumble>>({
    {EventKind::cocooned, {1, 1, 500ms}},
    {EventKind::shot, {0.75F, 0.4F, 110ms}},
    {EventKind::player_hurt, {0.2F, 0.7F, 140ms}},
    {EventKind::freed, {0.3F, 0.3F, 200ms}},
    {EventKind::reloaded, {0, 0.35F, 50ms}},
});

} // namespace

std::optional<Rumble> rumble_for(const View& view, PlayerId player) {
    for (const auto& [kind, rumble] : rumbles) {
        for (const Event& event : view.events) {
            if (event.kind == kind && event.player == player) {
                return rumble;
            }
        }
    }
    return std::nullopt;
}

} // namespace buckshot::input
