#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/objectives/objective.hpp"
#include "server/sim/terrain/levels.hpp"

namespace buckshot::sim {
namespace {

/// A fire pit. Its pose is `attacking` while somebody holds its circle.
struct BeaconFire {
    float lit = 0; ///< From 0 to 1.

    [[nodiscard]] int variant() const { return static_cast<int>(lit * fixture_progress_steps); }

    bool operator==(const BeaconFire&) const = default;
};

/// Hold a circle until its fire is lit. Progress is kept while the circle is empty, so a player can run a
/// lap.
struct Beacon {
    static constexpr float lighting_time = to_ticks(27s);

    EntityId fire_id = 0;

    void begin(const ObjectiveContext& context) {
        World& world = context.world;
        const Vec2 site = find_site(world, {team_centre(world), 560, 800});
        fire_id = spawn(world, EntityType::beacon, site, Entrance::instant, context.events).id();
        context.shown.goal = ObjectiveState::percent;
    }

    void update(const ObjectiveContext& context) const {
        const std::optional<EntityRef> fire = context.find(fire_id);
        if (!fire) {
            context.shown.status = ObjectiveStatus::failed;
            return;
        }
        const int holders = context.players_near(fire->position(), beacon_radius);
        float& lit = fire->state<BeaconFire>().lit;
        lit = std::min(lit + teamwork_scale(holders) / lighting_time, 1.0F);
        fire->status().pose = holders > 0 ? Pose::attacking : Pose::idle;
        context.shown.progress = static_cast<int>(lit * ObjectiveState::percent);
        context.mark(fire->position());
    }

    bool operator==(const Beacon&) const = default;
};

} // namespace

constexpr ObjectiveRules beacon_objective = make_objective<Beacon>();

Behaviour behaviour(EntityTag<EntityType::beacon>) {
    return make_behaviour<BeaconFire>();
}

} // namespace buckshot::sim
