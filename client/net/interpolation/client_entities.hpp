#pragma once

#include "client/net/interpolation/entity_interpolator.hpp"
#include "client/view/view.hpp"

namespace buckshot {

/// The monsters on screen. They move and turn smoothly, show the player's hits before the server
/// has judged them, and tell of the hits, kills and spawns that their state gives away.
class ShownMonsters {
public:
    /// A monster that vanishes inside `watched` has died, or in a `truce` gone to ground; elsewhere it has
    /// only left the view.
    void follow(std::span<const MonsterSample> samples, Tick tick, Seconds elapsed, Box watched, bool truce,
                Events& events);

    /// Null if it is gone, or is thought to be dead.
    [[nodiscard]] const MonsterView* find_living(MonsterId id) const;
    /// Takes HP from a living monster until the server has had its say. Returns whether that kills it.
    bool predict_hit(MonsterId id, int damage);
    void copy_living(std::vector<MonsterView>& monsters) const;

private:
    struct Shown {
        MonsterView view; ///< Its HP is less the hits that are still in doubt.
        Seconds doubt_left{};
    };

    static void update(Shown& shown, const MonsterSample& sample, Tick tick, Seconds elapsed, Events& events);
    [[nodiscard]] std::size_t index_of(MonsterId id) const;

    std::vector<Shown> shown_;
    std::vector<Shown> next_;
};

} // namespace buckshot
