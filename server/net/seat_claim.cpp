#include "server/net/seat_claim.hpp"

namespace buckshot::server {
namespace {

/// A game's last packets may still arrive this long after the Join of its successor.
constexpr Duration straggler_time = 300ms;

} // namespace

SeatClaim claim_seat(const Connection& joining, const Join& join, Roster& roster,
                     const std::list<Connection>& connections) {
    const auto answers = [&](const PlayerSlot& slot) {
        return std::ranges::any_of(connections, [&](const Connection& first) {
            return first.joined() && first.player == slot.player.id &&
                   first.last_received > joining.join_received + straggler_time;
        });
    };
    for (PlayerSlot& slot : roster.spectators()) {
        if (slot.key == join.identity && slot.instance == join.instance) {
            return {&slot};
        }
    }
    SeatClaim claim;
    for (PlayerSlot& slot : roster.slots()) {
        if (slot.player.bot || slot.player.extra || slot.key != join.identity ||
            slot.local != joining.local) {
            continue;
        }
        if (slot.instance == join.instance) {
            return {&slot};
        }
        if (join.spectate) {
            continue;
        }
        if (!slot.away()) {
            claim.undecided = claim.undecided || !answers(slot);
        } else if (claim.own_seat == nullptr || slot.player.name == join.name) {
            claim.own_seat = &slot;
        }
    }
    claim.undecided = claim.undecided && claim.own_seat == nullptr;
    return claim;
}

} // namespace buckshot::server
