// A chess piece is a solid tile while it rests, and an entity while it makes a move.

#include "common/game/modes/chess_moves.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/hazards/dangers.hpp"
#include "server/sim/hazards/explosions.hpp"
#include "server/sim/hazards/strike.hpp"
#include "server/sim/terrain/levels.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

/// A piece this close to a player may be moved.
constexpr float chess_range = 520;

/// Whether a piece at `pos` would have open ground all round, and so block no way through.
bool has_room_for_piece(const Terrain& terrain, TilePos pos) {
    return whole_grid.expanded(-2).contains(pos) && !terrain.is_near_obstacle(pos);
}

struct ChessPiece {
    static constexpr Ticks landing_tick = ChessMove::warning_time + ChessMove::travel_time;
    static constexpr Ticks settled_tick = landing_tick + to_ticks(150ms);

    ChessMove move;
    TilePos from;
    Ticks age = 0;
    Strike strike;

    [[nodiscard]] std::uint8_t variant() const { return move.variant(); }

    void think(EntityRef self) {
        ++age;
        if (age < ChessMove::warning_time) {
            self.status().pose = Pose::windup;
        } else if (age < landing_tick) {
            travel(self);
        } else if (age == landing_tick) {
            land(self);
        } else if (age >= settled_tick) {
            settle(self);
        }
    }

    void travel(EntityRef self) {
        if (age == ChessMove::warning_time) {
            if (self.world.terrain.tile(from) != chess_pieces.at(move.piece)) {
                self.despawn(); // The piece has been flattened, or has left on an earlier move.
                return;
            }
            set_tile(self.world, from, floor_under(self.world.terrain, from));
        }
        self.status().pose = Pose::attacking;
        self.velocity() =
            ((from + move.tiles()).centre() - from.centre()) / (ChessMove::travel_time * tick_seconds);
        if (!move.leaps()) {
            strike.hit_monsters(self, self.def().radius);
            smash_terrain(self.world, self.position(), 0);
        }
    }

    void land(EntityRef self) {
        self.position() = (from + move.tiles()).centre();
        self.velocity() = {};
        self.emit(EventKind::slam, static_cast<std::uint32_t>(ChessMove::landing_radius));
        strike.hit_monsters(self, ChessMove::landing_radius);
        throw_players(self.world, self.position(), 1.5F * ChessMove::landing_radius);
    }

    /// It waits for any player to get out of the way before it turns solid. If something has been built
    /// beside it meanwhile, it crumbles instead.
    void settle(EntityRef self) const {
        self.status().pose = Pose::idle;
        const TilePos pos = from + move.tiles();
        if (self.world.terrain.empty() || !has_room_for_piece(self.world.terrain, pos)) {
            self.despawn();
        } else if (can_build_on(self.world, pos)) {
            set_tile(self.world, pos, chess_pieces.at(move.piece));
            self.despawn();
        }
    }

    /// A knight is in the air until it lands, when it has no velocity.
    TouchResult on_touch(const Touch& touch) {
        return move.leaps() && touch.velocity != Vec2{} ? TouchResult::remains : strike.hit_player(touch);
    }

    bool operator==(const ChessPiece&) const = default;
};

bool is_legal(Tile piece, TilePos squares) {
    const int across = std::abs(squares.x);
    const int down = std::abs(squares.y);
    switch (piece) {
    case Tile::rook: return (across == 0) != (down == 0);
    case Tile::bishop: return across == down && across != 0;
    default: return across * down == 2;
    }
}

/// A sliding piece goes through hedges, but not through anything solid.
bool can_make(const Terrain& terrain, TilePos from, const ChessMove& move) {
    const Vec2 to = (from + move.tiles()).centre();
    const Vec2 start = from.centre() + normalized(to - from.centre()) * (0.75F * tile_size);
    return is_legal(chess_pieces.at(move.piece), move.squares) &&
           has_room_for_piece(terrain, from + move.tiles()) &&
           (move.leaps() || !cast_ray(terrain, start, to, {Obstacles::bit(Ground::solid)}));
}

} // namespace

void move_chess_piece(World& world, Events& events) {
    const Vec2 target = world.predicted(random_player(world)).position;
    std::optional<ChessPiece> best;
    float nearest = chess_range;
    for_each_tile_within(target, chess_range, [&](TilePos from) {
        const auto piece = static_cast<std::size_t>(
            std::ranges::find(chess_pieces, world.terrain.tile(from)) - chess_pieces.begin());
        // The piece that moved last must rest, so that the others get a turn.
        const bool rested = world.tick - world.terrain.changed_at(from) > ChessPiece::settled_tick;
        constexpr int reach = ChessMove::max_squares;
        for (int y = -reach; y <= reach && piece < chess_pieces.size() && rested; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const ChessMove move{piece, {x, y}};
                if (const float dist = distance((from + move.tiles()).centre(), target);
                    dist < nearest && can_make(world.terrain, from, move) &&
                    !is_occupied(world, from + move.tiles())) {
                    nearest = dist;
                    best = ChessPiece{move, from};
                }
            }
        }
    });
    if (best) {
        spawn(world, EntityType::chess_piece, best->from.centre(), Entrance::instant, events)
            .state<ChessPiece>() = *best;
    }
}

void place_moving_chess_pieces(const World& world, Terrain& terrain) {
    const Entities& entities = world.state.entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (entities.type[i] != EntityType::chess_piece || entities.hp[i] == 0) {
            continue;
        }
        const auto& piece = world.state.ai_state.at(entities.id[i]).get<ChessPiece>();
        if (const TilePos pos = piece.from + piece.move.tiles();
            piece.age >= ChessMove::warning_time && has_room_for_piece(terrain, pos)) {
            terrain.set(pos, {chess_pieces.at(piece.move.piece)}, world.tick);
        }
    }
}

/// It finishes its move in a lull, or the garden would be a piece short.
Behaviour behaviour(EntityTag<EntityType::chess_piece>) {
    Behaviour hooks = make_behaviour<ChessPiece>();
    hooks.survives_lull = true;
    return hooks;
}

} // namespace buckshot::sim
