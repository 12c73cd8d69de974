#pragma once

#include "server/match/roster.hpp"
#include "server/net/connection.hpp"

#include <list>

namespace buckshot::server {

/// Which seat a joining player gets.
struct SeatClaim {
    PlayerSlot* own_seat = nullptr; ///< Null for a new player.
    bool undecided = false;         ///< Ask again later.
};

/// Finds the seat that belongs to the identity that `joining` has proved: that of a machine's first
/// player, or of a spectator. Someone who asks to spectate gets only a seat that this same copy of the game
/// had.
///
/// The hard case is a Join whose key has a seat that still looks occupied. It comes from a game that crashed
/// and was started again, which must get that seat, or from a second copy of the game, which must not. Only
/// the first connection can tell them apart: if it is heard from again it is alive, and if it falls silent it
/// is dead. Either happens within `Connections::silence_until_away`.
SeatClaim claim_seat(const Connection& joining, const Join& join, Roster& roster,
                     const std::list<Connection>& connections);

} // namespace buckshot::server
