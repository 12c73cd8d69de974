#pragma once

#include "tests/support/lan.hpp"

#include <utility>

namespace buckshot::test {

/// Compares the deaths that one client shows with those that the server makes.
class DeathLedger {
public:
    explicit DeathLedger(Guest& guest) : guest_(guest) {
        guest.watch = [this](const View& view) {
            for (const EntityView& entity : view.entities) {
                deaths_of(entity.id).drawn = true;
            }
            for (const Event& event : view.events) {
                if (event.kind == EventKind::kill) {
                    ++deaths_of(event.entity).shown;
                    if (view.is_local(event.player)) {
                        predicted_.push_back(event);
                    }
                }
            }
        };
    }

    /// Call after every tick.
    void record(const sim::World& world, const Events& events) {
        const PlayerView* const followed = guest_.session.view().followed();
        if (followed == nullptr) {
            return;
        }
        // A client goes on firing until it learns that its player has fallen. Those shots are never made.
        const sim::Player* const self = world.find(guest_.session.self());
        if ((self != nullptr && !self->alive()) || world.outcome != Outcome::running) {
            for (const Event& kill : std::exchange(predicted_, {})) {
                deaths_of(kill.entity).excused += world.tick - kill.tick <= ticks_per_second ? 1 : 0;
            }
        }
        const Aabb screen =
            view_around(world.predicted(*world.find(followed->id)).position, tuning::standard_view);
        for (const Event& event : events) {
            if (event.kind == EventKind::kill && def(event.entity_type).damageable) {
                ++deaths_of(event.entity).made;
                deaths_of(event.entity).on_screen += screen.contains(event.position) ? 1 : 0;
            }
        }
    }

    struct Totals {
        int on_screen = 0;
        int invented = 0;    ///< Shown, but not made.
        int missed = 0;      ///< Made on screen, to an entity that had been drawn, but not shown.
        int never_drawn = 0; ///< Made on screen and not shown, to an entity whose snapshots were all lost.
    };
    [[nodiscard]] Totals totals() const {
        Totals totals;
        for (const Deaths& deaths : deaths_) {
            totals.on_screen += deaths.on_screen;
            totals.invented += std::max(deaths.shown - deaths.made - deaths.excused, 0);
            (deaths.drawn ? totals.missed : totals.never_drawn) +=
                std::max(deaths.on_screen - deaths.shown, 0);
        }
        return totals;
    }

private:
    /// Counts, because a rewind lets an entity die more than once.
    struct Deaths {
        int made = 0;
        int on_screen = 0;
        int shown = 0;
        int excused = 0;
        bool drawn = false;
    };

    Deaths& deaths_of(EntityId id) {
        deaths_.resize(std::max<std::size_t>(deaths_.size(), id + 1));
        return deaths_[id];
    }

    const Guest& guest_;
    std::vector<Deaths> deaths_; ///< Indexed by id.
    Events predicted_;
};

} // namespace buckshot::test
