#include "server/sim/ai/lifespan.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/objectives/objective.hpp"
#include "server/sim/terrain/levels.hpp"

namespace buckshot::sim {
namespace {

/// A villager in a cocoon. Its pose is `windup` while it is being dragged away, `attacking` while it is being
/// cut open, and `fading` as the freed villager runs off.
struct Villager {
    static constexpr float cutting_time = to_ticks(5s);
    static constexpr Ticks dragging_time = to_ticks(10s);
    static constexpr float running_speed = 170;

    Ticks ticks_left = 0; ///< Until it is lost.
    float cut = 0;        ///< From 0 to 1.
    Lifespan escape{Lifespan::fading_time};

    [[nodiscard]] bool is_free() const { return cut >= 1; }
    [[nodiscard]] int variant() const {
        return static_cast<int>(std::min(cut, 1.0F) * fixture_progress_steps);
    }

    void think(EntityRef self) {
        const Vec2 away = normalized(self.position() - team_centre(self.world) + Vec2{1, 0});
        if (is_free()) {
            self.velocity() = away * running_speed;
            escape.tick(self);
        } else {
            self.velocity() = self.status().pose == Pose::windup ? away * self.def().speed : Vec2{};
        }
    }

    /// Time stands still for a villager who is being cut free.
    void tick_captivity(EntityRef self, int rescuers) {
        cut += teamwork_scale(rescuers) / cutting_time;
        ticks_left -= rescuers == 0 ? 1 : 0;
        const Pose untended = ticks_left < dragging_time ? Pose::windup : Pose::idle;
        self.status().pose = rescuers > 0 ? Pose::attacking : untended;
    }

    void set_free(EntityRef self) {
        cut = 1;
        self.status().pose = Pose::fading;
    }

    bool operator==(const Villager&) const = default;
};

/// Free three of four villagers. The nearest is dragged away first.
struct Rescue {
    static constexpr int villager_count = 4;
    static constexpr int villagers_needed = 3;
    static constexpr Ticks first_deadline = to_ticks(24s);
    static constexpr Ticks deadline_step = to_ticks(12s);
    static_assert(first_deadline + deadline_step * (villager_count - 1) <=
                  ObjectiveMarker::max_seconds * ticks_per_second);

    std::vector<EntityId> captives;

    void begin(const ObjectiveContext& context) {
        World& world = context.world;
        std::vector<Vec2> sites{team_centre(world)};
        for (int i = 0; i < villager_count; ++i) {
            sites.push_back(find_site(world, {sites.back(), 650, 850, sites}));
            const EntityRef villager =
                spawn(world, EntityType::villager, sites.back(), Entrance::instant, context.events);
            villager.state<Villager>().ticks_left = first_deadline + deadline_step * i;
            captives.push_back(villager.id());
        }
        context.shown.goal = villagers_needed;
    }

    void update(const ObjectiveContext& context) {
        std::erase_if(captives, [&context](EntityId id) {
            const std::optional<EntityRef> self = context.find(id);
            return !self || !update_captive(context, *self);
        });
        if (context.shown.progress + std::ssize(captives) < villagers_needed) {
            context.shown.status = ObjectiveStatus::failed;
        }
        // Nobody can be cut out once the objective is over, so the rest share its outcome.
        for (const EntityId id : captives) {
            const EntityRef self = context.find(id).value();
            if (context.shown.progress >= villagers_needed) {
                self.state<Villager>().set_free(self);
            } else if (context.shown.status == ObjectiveStatus::failed) {
                lose(context, self);
            }
        }
    }

    static void lose(const ObjectiveContext& context, EntityRef self) {
        context.emit(EventKind::objective_loss, self.position());
        self.despawn();
    }

    /// Returns whether the villager is still waiting.
    static bool update_captive(const ObjectiveContext& context, EntityRef self) {
        auto& villager = self.state<Villager>();
        villager.tick_captivity(self, context.players_near(self.position(), cutting_radius));
        if (villager.is_free()) {
            ++context.shown.progress;
            villager.set_free(self);
            context.emit(EventKind::objective_step, self.position());
            return false;
        }
        if (villager.ticks_left <= 0) {
            lose(context, self);
            return false;
        }
        context.mark(self.position()).seconds_left = (villager.ticks_left - 1) / ticks_per_second + 1;
        return true;
    }

    bool operator==(const Rescue&) const = default;
};

} // namespace

constexpr ObjectiveRules rescue_objective = make_objective<Rescue>();

Behaviour behaviour(EntityTag<EntityType::villager>) {
    return make_behaviour<Villager>();
}

} // namespace buckshot::sim
