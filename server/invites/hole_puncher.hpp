#pragma once

#include "common/nat/hosting_status.hpp"
#include "common/nat/send_pacer.hpp"

namespace buckshot::server {

/// The host's side of UDP hole punching: sends to the addresses in guests' replies, so that the host's router
/// lets their probes in. client/net/transports/invite_locator.hpp explains the whole exchange.
///
/// It sends only while a guest's probes are not arriving: at first, and again if the guest is cut off, for as
/// long as the guest would redial.
class HolePuncher {
public:
    static constexpr std::size_t max_guests = 32;
    /// A guest who has not been heard from by then is reported as not reached, though the punching goes on.
    static constexpr Duration report_time = 8s;
    static constexpr Duration punch_time = rejoin_time + 30s;

    /// The same reply again starts afresh. With `max_guests` already, the longest silent makes room.
    void add(const InviteReply& reply, const InviteSecret& secret, std::string obstacle, Instant now);
    void on_probe(const ProbeToken& token, const SocketAddress& sender, Instant now);
    void update(DatagramSocket& socket, std::optional<Ip> own_v6, Instant now);
    void clear() { guests_.clear(); }

    [[nodiscard]] std::vector<ReplyStatus> statuses() const;

private:
    struct Guest {
        ReplyStatus status;
        std::vector<RepeatedSend> punches;
        Instant last_heard; ///< Or when the reply was taken.
    };

    std::vector<Guest> guests_;
    SendPacer pacer_;
};

} // namespace buckshot::server
