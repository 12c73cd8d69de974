#include "client/audio/game/status_sounds.hpp"

#include <cmath>

namespace buckshot::audio {
namespace {

constexpr Ticks slowest_beat = to_ticks(950ms);
constexpr Ticks fastest_beat = to_ticks(520ms);

/// Shorter than the shield sound, so that its repeats overlap into a continuous hum.
constexpr Ticks hum_period = to_ticks(400ms);
constexpr Ticks fastest_beep = to_ticks(120ms);

/// Of the living local players, the one for whom `measure` is least.
const PlayerView* least_of_living(const View& view, const auto& measure) {
    const PlayerView* least = nullptr;
    for (const PlayerView& player : view.players) {
        if (view.is_local(player.id) && player.life_state == LifeState::alive &&
            (least == nullptr || measure(player) < measure(*least))) {
            least = &player;
        }
    }
    return view.outcome == Outcome::running ? least : nullptr;
}

} // namespace

const PlayerView* weakest_local_player(const View& view) {
    return least_of_living(view, [](const PlayerView& player) { return player.hp; });
}

bool Metronome::beats(const View& view, std::optional<double> period) {
    if (!period || view.run != run_) {
        run_ = view.run;
        last_beat_tick_.reset();
    }
    if (!period || (last_beat_tick_ && std::abs(view.tick - *last_beat_tick_) < *period)) {
        return false;
    }
    last_beat_tick_ = view.tick;
    return true;
}

bool LowHpHeartbeat::beats(const View& view) {
    std::optional<double> period;
    if (const PlayerView* const self = weakest_local_player(view); self != nullptr && self->hp <= low_hp) {
        period = std::lerp(fastest_beat, slowest_beat, static_cast<double>(self->hp) / low_hp);
    }
    return metronome_.beats(view, period);
}

std::optional<Sound> ShieldHum::next_sound(const View& view) {
    const PlayerView* const self = least_of_living(view, [](const PlayerView& player) {
        return std::pair(player.powers[Power::shield] == 0, player.powers[Power::shield]);
    });
    const Ticks left = self != nullptr ? self->powers[Power::shield] : 0;
    std::optional<double> period;
    if (left > 0) {
        period =
            std::lerp(fastest_beep, hum_period, std::min(1.0, static_cast<double>(left) / power_warning));
    }
    if (!metronome_.beats(view, period)) {
        return std::nullopt;
    }
    return left > power_warning ? Sound::shield : Sound::shield_failing;
}

} // namespace buckshot::audio
