#pragma once

#include "client/profile/profile.hpp"
#include "client/session/client_options.hpp"
#include "client/view/view.hpp"

namespace buckshot::app {

/// The hunter and the gun that each player at this machine takes into the next run.
class Loadouts {
public:
    /// `profile` must outlive it.
    Loadouts(profile::Profile& profile, const ClientOptions& options);

    [[nodiscard]] bool is_open(Unlockable thing) const { return is_unlocked(thing, profile_.keys()); }
    /// What the player has chosen, or a flag has for them. An empty field means a random one. A stored choice
    /// that is locked counts as the default.
    [[nodiscard]] LoadoutChoice choice(LocalIndex player) const;
    /// These store the choice, which then wins over the flag.
    void choose_hunter(LocalIndex player, std::optional<Hunter> hunter);
    void choose_gun(LocalIndex player, std::optional<Gun> gun);

    /// What to tell a server. It stays the same until the choice, the unlocks or the roll changes.
    [[nodiscard]] Kit kit(LocalIndex player) const;
    /// Draws the random choices again.
    void roll();
    /// Whether a local player is in the run with something that is locked, and that the run did not force.
    [[nodiscard]] bool any_locked_in(const View& view) const;

private:
    [[nodiscard]] LoadoutChoice& stored(LocalIndex player) const;

    profile::Profile& profile_;
    PerLocalPlayer<LoadoutChoice> flags_;
    bool autoplay_;
    Seed roll_ = 0;
};

} // namespace buckshot::app
