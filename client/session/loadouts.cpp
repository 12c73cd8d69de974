#include "client/session/loadouts.hpp"

#include <random>

namespace buckshot::app {
namespace {

template <typename Enum>
Enum random_unlocked(Random& random, const Achievements& keys) {
    std::vector<Enum> open;
    for (const Enum value : enum_values<Enum>()) {
        if (is_unlocked(value, keys)) {
            open.push_back(value);
        }
    }
    return open[static_cast<std::size_t>(random.next_int(static_cast<int>(open.size())))];
}

template <typename Enum>
std::optional<Enum> choice_in_effect(std::optional<Enum> flag, std::optional<Enum> stored,
                                     const Achievements& keys) {
    if (flag) {
        return flag;
    }
    return !stored || is_unlocked(*stored, keys) ? stored : Enum{};
}

} // namespace

Loadouts::Loadouts(profile::Profile& profile, const ClientOptions& options)
    : profile_(profile), autoplay_(options.autoplay) {
    flags_.fill(options.match.bot_loadout);
    roll();
}

LoadoutChoice Loadouts::choice(LocalIndex player) const {
    const Achievements keys = profile_.keys();
    return {choice_in_effect(flags_[player].hunter, stored(player).hunter, keys),
            choice_in_effect(flags_[player].gun, stored(player).gun, keys)};
}

void Loadouts::choose_hunter(LocalIndex player, std::optional<Hunter> hunter) {
    flags_[player].hunter.reset();
    stored(player).hunter = hunter;
}

void Loadouts::choose_gun(LocalIndex player, std::optional<Gun> gun) {
    flags_[player].gun.reset();
    stored(player).gun = gun;
}

Kit Loadouts::kit(LocalIndex player) const {
    if (autoplay_) {
        return {flags_[player]}; // As for any bot, the server picks the rest by the run's seed.
    }
    const Achievements keys = profile_.keys();
    Random random{mix(roll_, player)};
    const Loadout rolled{random_unlocked<Hunter>(random, keys), random_unlocked<Gun>(random, keys)};
    return {LoadoutChoice::of(choice(player).over(rolled)), locked_relics(keys)};
}

void Loadouts::roll() {
    roll_ = std::random_device{}();
}

bool Loadouts::any_locked_in(const View& view) const {
    return !view.stakes.daily && std::ranges::any_of(view.local_players, [&](const LocalPlayerView& local) {
        const Loadout& loadout = local.status.build.loadout;
        return !is_open(loadout.hunter) || !is_open(loadout.gun);
    });
}

LoadoutChoice& Loadouts::stored(LocalIndex player) const {
    profile::Settings& settings = profile_.settings();
    return player == 0 ? settings.loadout : settings.extra_players.at(player - 1).loadout;
}

} // namespace buckshot::app
