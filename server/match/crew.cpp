#include "server/match/crew.hpp"

#include "server/sim/modes/campaign/checkpoint.hpp"

namespace buckshot::server {

std::optional<Crew::SavedPlayer> Crew::enter(const PlayerSlot& slot) {
    const std::optional<IdentityKey> key = slot.player.bot ? std::nullopt : std::optional(slot.save_key());
    owners_[slot.player.id] = {slot.player.name, key};

    // Two copies of the game share a key, and then the name tells them apart.
    const auto fit = [&](const SavedPlayer& saved) {
        const bool same_name = saved.name == slot.player.name;
        if (saved.key) {
            return saved.key == key ? (same_name ? 3 : 2) : 0;
        }
        return same_name && (!saved.bot || slot.player.bot) ? 1 : 0;
    };
    const auto best = std::ranges::max_element(absent_, {}, fit);
    if (best == absent_.end() || fit(*best) == 0) {
        return std::nullopt;
    }
    SavedPlayer claimed = std::move(*best);
    absent_.erase(best);
    return claimed;
}

void Crew::assign_only_build(const PlayerSlot& slot, bool any_key) {
    const auto only = std::ranges::find(absent_, false, &SavedPlayer::bot);
    if (std::ranges::count(absent_, false, &SavedPlayer::bot) == 1 && (any_key || !only->key)) {
        only->key = slot.save_key();
    }
}

void Crew::leave(PlayerId id, SavedPlayer saved) {
    const auto owner = owners_.extract(id);
    if (owner && owner.mapped().key) {
        saved.name = owner.mapped().name;
        saved.key = owner.mapped().key;
        absent_.insert(absent_.begin(), std::move(saved));
        absent_.resize(std::min(absent_.size(), Checkpoint::max_players));
    }
}

void Crew::close_stalls() {
    for (SavedPlayer& saved : absent_) {
        saved.stall.reset();
    }
}

Crew::SavedPlayer Crew::build_of(const sim::World& world, const sim::Player& player, Roster& roster) const {
    const Owner& owner = owners_.at(player.id);
    const PlayerSlot* const slot = roster.find(player.id);
    SavedPlayer saved = sim::save_player(world, player);
    saved.name = slot != nullptr ? slot->player.name : owner.name;
    saved.key = owner.key;
    saved.bot = !owner.key;
    return saved;
}

std::vector<Crew::SavedPlayer> Crew::builds(const sim::World& world, Roster& roster) const {
    std::vector<SavedPlayer> all;
    all.reserve(world.players.size() + absent_.size());
    for (const sim::Player& player : world.players) {
        all.push_back(build_of(world, player, roster));
    }
    all.insert(all.end(), absent_.begin(), absent_.end());
    all.resize(std::min(all.size(), Checkpoint::max_players));
    return all;
}

bool has_any_of(const Roster& roster, const Checkpoint& point) {
    return std::ranges::none_of(point.players,
                                [](const Crew::SavedPlayer& saved) { return saved.key.has_value(); }) ||
           std::ranges::any_of(roster.slots(), [&point](const PlayerSlot& slot) {
               return slot.local || point.has_player(slot.save_key());
           });
}

} // namespace buckshot::server
