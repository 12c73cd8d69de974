#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/objectives/objective.hpp"
#include "server/sim/terrain/levels.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

/// Stay by a cart until it gets where it is going. It takes the direct way, through fences and hedges, and
/// stops until the players have shot them down.
struct Escort {
    static constexpr GroundCosts cart_costs{.breakable = open_tile_cost + 1};
    /// The way is worked out again this often, because chess pieces move and thickets grow.
    static constexpr Ticks planning_interval = to_ticks(500ms);
    static constexpr float arrival_distance = 1.5F * tile_size;
    static constexpr int tiles_between_barricades = 7;

    EntityId cart_id = 0;
    Vec2 destination;
    FlowField way;
    float full_distance = 1;

    void begin(const ObjectiveContext& context) {
        World& world = context.world;
        const Vec2 start = find_site(world, {team_centre(world), 220, 420});
        destination = find_site(world, {start, 1000, 1150});
        full_distance = std::max(distance(start, destination), 1.0F);
        cart_id = spawn(world, EntityType::cart, start, Entrance::instant, context.events).id();
        context.shown.goal = ObjectiveState::percent;
        if (!world.terrain.empty()) {
            plan(world);
            build_barricades(world, TilePos::at(start));
        }
    }

    void plan(const World& world) { way.build(world.terrain, cart_costs.by_tile(), std::array{destination}); }

    /// Puts a row of crates across the way at intervals.
    void build_barricades(World& world, TilePos pos) const {
        for (int steps = 1; way.cost(pos) > 3 * FlowField::straight_cost && way.next(pos) != pos; ++steps) {
            const TilePos across = way.next(pos).y == pos.y ? TilePos{0, 1} : TilePos{1, 0};
            pos = way.next(pos);
            for (int i = -2; i <= 2 && steps % tiles_between_barricades == 0; ++i) {
                if (const TilePos crate = pos + across * i;
                    can_build_on(world, crate) && def(world.terrain.tile(crate)).ground == Ground::open) {
                    set_tile(world, crate, Tile::crate);
                }
            }
        }
    }

    void update(const ObjectiveContext& context) {
        const std::optional<EntityRef> cart = context.find(cart_id);
        if (!cart) {
            context.shown.status = ObjectiveStatus::failed;
            return;
        }
        const Terrain& terrain = context.world.terrain;
        if (!terrain.empty() && context.world.tick % planning_interval == 0) {
            plan(context.world);
        }
        const Vec2 position = cart->position();
        const TilePos here = TilePos::at(position);
        const TilePos next = way.empty() ? here : way.next(here);
        const Vec2 dir = normalized((next == here ? destination : next.centre()) - position);
        const float left = distance(position, destination);
        const bool arrived = left <= arrival_distance;

        context.shown.blocked = walls.has(terrain.tile(next));
        const float pace = context.shown.blocked || arrived
                               ? 0
                               : teamwork_scale(context.players_near(position, escort_radius));
        cart->velocity() = dir * (cart->def().speed * pace);
        cart->status().face(dir);

        const auto percent = static_cast<int>(ObjectiveState::percent * (1 - left / full_distance));
        context.shown.progress =
            arrived ? ObjectiveState::percent : std::max(context.shown.progress, percent);
        context.mark(position);
        context.mark(destination).destination = true;
        if (context.shown.blocked) {
            context.mark(next.centre());
        }
    }

    bool operator==(const Escort&) const = default;
};

} // namespace

constexpr ObjectiveRules escort_objective = make_objective<Escort>();

/// The objective drives the cart.
Behaviour behaviour(EntityTag<EntityType::cart>) {
    return {};
}

} // namespace buckshot::sim
