#pragma once

#include "common/base/time.hpp"
#include "common/net/address.hpp"
#include "common/net/datagram_socket.hpp"

#include <map>

namespace buckshot {

/// A datagram that is sent to one address again and again.
struct RepeatedSend {
    SocketAddress to;
    Bytes bytes;
    Instant due{};
};

/// Limits what is sent to addresses that came from an invite or a reply. Anyone can write one of those with a
/// victim's address in it, so the limit is for each IP address, whatever the port.
class SendPacer {
public:
    /// At most three datagrams in any second.
    static constexpr Duration min_gap = 350ms;

    /// Sends each of `sends` that is due and within the limit, and makes it due again after `interval`. The
    /// longest overdue go first, so that those to one IP address take turns. `own_v6` is the public IPv6
    /// address that the other end was told of, which its firewall expects.
    void send_due(std::vector<RepeatedSend*> sends, Duration interval, DatagramSocket& socket,
                  std::optional<Ip> own_v6, Instant now);

private:
    std::map<IpRange, Instant> last_sent_;
};

} // namespace buckshot
