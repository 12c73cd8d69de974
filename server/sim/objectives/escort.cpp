#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/objectives/objective.hpp"
#include "server/sim/terrain/levels.hpp"

namespace buckshot::sim {
namespace {

/// The objective drives the cart. It is not updated while the whole team is down, so the cart brakes itself.
struct Cart {
    static void think(EntityRef self) {
        if (std::ranges::none_of(self.world.players, &Player::alive)) {
            self.velocity() = {};
        }
    }

    bool operator==(const Cart&) const = default;
};

/// Stay by a cart until it gets where it is going. It keeps to the direct way, through fences, hedges and
/// barricades, and stops until the players have shot them down. It turns aside only for what they cannot
/// break.
struct Escort {
    static constexpr GroundCosts cart_costs{.breakable = open_tile_cost + 1};
    /// A cart that has lost its way looks for another this often.
    static constexpr Ticks planning_interval = to_ticks(500ms);
    static constexpr float waypoint_reach = 4;
    static constexpr std::size_t tiles_between_barricades = 7;
    /// No barricade is within this many tiles of the destination.
    static constexpr std::size_t home_stretch = 3;

    EntityId cart_id = 0;
    Vec2 destination;
    std::vector<TilePos> route; ///< The tiles still to be crossed, from the destination back to the next.
    BuiltTiles barricades{Tile::crate};
    float full_distance = 1;

    void begin(const ObjectiveContext& context) {
        World& world = context.world;
        const Vec2 start = find_site(world, {team_centre(world), 220, 420});
        destination = find_site(world, {start, 1000, 1150});
        full_distance = std::max(distance(start, destination), 1.0F);
        cart_id = spawn(world, EntityType::cart, start, Entrance::instant, context.events).id();
        context.shown.goal = ObjectiveState::percent;
        plan(world.terrain, TilePos::at(start));
        build_barricades(world);
    }

    /// The route is empty if there is no way.
    void plan(const Terrain& terrain, TilePos pos) {
        FlowField way;
        way.build(terrain, cart_costs.by_tile(), std::array{destination});
        route.clear();
        for (; way.next(pos) != pos; pos = way.next(pos)) {
            route.push_back(way.next(pos));
        }
        std::ranges::reverse(route);
    }

    /// Puts a row of crates across the route at intervals.
    void build_barricades(World& world) {
        for (std::size_t steps = tiles_between_barricades; steps + home_stretch <= route.size();
             steps += tiles_between_barricades) {
            const std::size_t at = route.size() - steps;
            const TilePos across = route[at].y == route[at + 1].y ? TilePos{0, 1} : TilePos{1, 0};
            for (int i = -2; i <= 2; ++i) {
                barricades.build(world, route[at] + across * i);
            }
        }
    }

    /// What stops a step to a neighbouring tile. A diagonal step needs the two tiles beside it too.
    static std::optional<TilePos> obstacle_between(const Terrain& terrain, TilePos here, TilePos next) {
        for (const TilePos pos : {TilePos{here.x, next.y}, TilePos{next.x, here.y}, next}) {
            if (walls_and_gaps.has(terrain.tile(pos))) {
                return pos;
            }
        }
        return std::nullopt;
    }

    /// Sets the cart's velocity, and marks whatever has to be shot out of its way.
    void drive(const ObjectiveContext& context, EntityRef cart) {
        const Terrain& terrain = context.world.terrain;
        const TilePos here = TilePos::at(cart.position());
        const TilePos next = route.empty() ? here : route.back();
        const std::optional<TilePos> obstacle = obstacle_between(terrain, here, next);
        const bool is_pushed_aside = !TileRect::of(here).expanded(1).contains(next);
        if (route.empty() || is_pushed_aside ||
            (obstacle && def(terrain.tile(*obstacle)).ground != Ground::breakable)) {
            if (context.world.tick % planning_interval == 0) {
                plan(terrain, here);
            }
        } else if (obstacle) {
            context.shown.blocked = true;
            context.mark(obstacle->centre());
        } else {
            const Vec2 dir = normalized(next.centre() - cart.position());
            const float pace = teamwork_scale(context.players_near(cart.position(), escort_radius));
            cart.velocity() = dir * (cart.def().speed * pace);
            cart.status().face(dir);
        }
    }

    void update(const ObjectiveContext& context) {
        const std::optional<EntityRef> cart = context.find(cart_id);
        if (!cart) {
            context.shown.status = ObjectiveStatus::failed;
            return;
        }
        const Vec2 position = cart->position();
        if (!route.empty() && distance(position, route.back().centre()) <= waypoint_reach) {
            route.pop_back();
        }
        cart->velocity() = {};
        context.shown.blocked = false;
        // It stops one tile short, since a chess piece may have come to rest on the destination.
        if (route.size() == 1 || TilePos::at(position) == TilePos::at(destination)) {
            context.shown.progress = ObjectiveState::percent;
            return;
        }
        const float left = distance(position, destination);
        context.shown.progress = std::max(
            context.shown.progress, static_cast<int>(ObjectiveState::percent * (1 - left / full_distance)));
        context.mark(position);
        context.mark(destination).destination = true;
        drive(context, *cart);
    }

    void end(const ObjectiveContext& context) { barricades.remove(context.world); }

    bool operator==(const Escort&) const = default;
};

} // namespace

constexpr ObjectiveRules escort_objective = make_objective<Escort>();

Behaviour behaviour(EntityTag<EntityType::cart>) {
    return make_behaviour<Cart>();
}

} // namespace buckshot::sim
