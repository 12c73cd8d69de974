#include "client/audio/game/build_sounds.hpp"

#include "client/audio/game/listeners.hpp"

#include <cmath>
#include <utility>

namespace buckshot::audio {
namespace {

/// In the order of `Skill`. An empty name plays the rally's song.
constexpr auto skill_songs = std::to_array<std::string_view>(
    {"", "", "skills/snares", "skills/sanctuary", "skills/shield", "skills/keg", "skills/hex"});
static_assert(skill_songs.size() == static_cast<std::size_t>(Skill::hex) + 1);

constexpr auto charge_songs =
    std::to_array<std::string_view>({"", "guns/charge_2", "guns/charge_3", "guns/charge_4"});

/// 0 for a tap, then one for each of `charge_songs`, and one more at full charge.
std::size_t charge_step(float charge) {
    constexpr float longest_tap = 0.08F;
    return charge > longest_tap ? 1 + static_cast<std::size_t>(std::min(charge, 1.0F) * charge_songs.size())
                                : 0;
}

} // namespace

SoundRequest skill_sound(const Event& skill) {
    return {.sound = Sound::skill,
            .variant = skill.number < skill_songs.size() ? skill_songs[skill.number] : ""};
}

SoundRequest relic_sound(const Event& used) {
    if (used.number == static_cast<std::uint32_t>(Relic::iron_acorn)) {
        return {.sound = Sound::saved_by_relic, .variant = "builds/acorn"};
    }
    return {used.number == static_cast<std::uint32_t>(Relic::phoenix_feather) ? Sound::saved_by_relic
                                                                              : Sound::relic_used};
}

std::vector<SoundRequest> ChargeWhine::next_sounds(const View& view) {
    std::vector<SoundRequest> requests;
    for (const LocalPlayerView& local : view.local_players) {
        const PlayerView* const player = view.find(local.id);
        const std::size_t step = player != nullptr ? charge_step(player->charge) : 0;
        if (step <= std::exchange(steps_[local.index], step) || player == nullptr) {
            continue;
        }
        const bool full = step > charge_songs.size();
        requests.push_back({.sound = full ? Sound::charged : Sound::charge,
                            .pan = Listeners(view).own_pan_of(player->position),
                            .variant = full ? "" : charge_songs[step - 1]});
    }
    return requests;
}

} // namespace buckshot::audio
