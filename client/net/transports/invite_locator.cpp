#include "client/net/transports/invite_locator.hpp"

#include "common/nat/obstacles.hpp"
#include "common/protocol/transcript.hpp"

#include <fmt/format.h>

namespace buckshot {
namespace {

/// The head start that each address has on the next, so that the LAN wins over a detour through the router.
constexpr Duration probe_stagger = 100ms;
constexpr Duration early_probe_interval = 400ms;
constexpr Duration probe_interval = 1s;
/// For an invite that allows no reply.
constexpr Duration direct_only_time = 4500ms;
/// The invite's addresses, and a few that a punch came from.
constexpr std::size_t max_probe_targets = Candidates::max_count + 3;
/// Each may cost a signature's verification.
constexpr int max_datagrams_per_update = 16;

} // namespace

InviteLocator::InviteLocator(const Network& network, Invite invite, Ip bind,
                             std::vector<Endpoint> stun_servers, std::string name)
    : network_(network),
      invite_(std::move(invite)),
      bind_(bind),
      stun_servers_(std::move(stun_servers)),
      name_(std::move(name)) {
    randomize(token_);
}

void InviteLocator::search() {
    if (!paths_.empty()) {
        paths_.clear();
        search_began_.reset();
        addresses_in_reply_.clear();
        status_ = {.step = SearchStep::probing};
    }
}

void InviteLocator::update(DatagramSocket& socket, Instant now) {
    if (!status_.failure.empty()) {
        return;
    }
    if (!search_began_) {
        begin_search(now);
    }
    for (int count = 0; count < max_datagrams_per_update; ++count) {
        const std::optional<Datagram> datagram = socket.receive();
        if (!datagram) {
            break;
        }
        receive(*datagram, now);
    }
    const std::optional<Ip> own_v6 = find_public_address(own_addresses_, false);
    if (stun_ && paths_.empty()) {
        stun_->update(socket, own_v6, now);
    }
    Duration interval = keep_alive_interval;
    if (paths_.empty()) {
        advance(socket.port(), now - *search_began_);
        interval = now - *search_began_ < direct_time ? early_probe_interval : probe_interval;
    }
    std::vector<RepeatedSend*> sends;
    std::ranges::transform(probes_, std::back_inserter(sends), [](RepeatedSend& probe) { return &probe; });
    pacer_.send_due(std::move(sends), interval, socket, own_v6, now);
}

void InviteLocator::begin_search(Instant now) {
    search_began_ = now;
    own_addresses_ = network_.local_addresses(bind_);
    probes_.clear();
    if (last_found_) {
        add_target(*last_found_, now);
    }
    std::vector<SocketAddress> addresses = invite_.host.addresses;
    std::ranges::stable_sort(addresses, {}, [](const SocketAddress& each) { return is_public(each.ip); });
    for (const SocketAddress& address : addresses) {
        add_target(address, now + std::ssize(probes_) * probe_stagger);
    }
}

void InviteLocator::add_target(const SocketAddress& address, Instant due) {
    if (const auto known = std::ranges::find(probes_, address, &RepeatedSend::to); known != probes_.end()) {
        known->due = std::min(known->due, due);
    } else if (probes_.size() < max_probe_targets && can_reach(bind_, address.ip)) {
        probes_.push_back({address, encode(Probe{token_}), due});
    }
}

void InviteLocator::receive(const Datagram& datagram, Instant now) {
    if (!paths_.empty()) {
        return;
    }
    const SocketAddress& sender = datagram.path.remote;
    if (stun_) {
        stun_->receive(datagram);
    }
    // Behind a symmetric NAT, the host's punch comes from a port that is not in the invite.
    if (decode<Punch>(datagram.bytes) == make_punch(invite_.secret, token_)) {
        add_target(sender, now);
    }
    const std::optional<ProbeAnswer> answer = decode<ProbeAnswer>(datagram.bytes);
    if (!answer || std::ranges::count(probes_, sender, &RepeatedSend::to) == 0 ||
        !verify(answer->identity, answer->signature, probe_transcript(token_))) {
        return;
    }
    if (invite_.is_from(answer->identity)) {
        paths_ = {datagram.path};
        last_found_ = sender;
        status_ = {};
        probes_.clear();
        if (stun_) {
            add_target(sender, now + keep_alive_interval);
        }
    } else if (std::ranges::count(strangers_, sender) == 0) {
        strangers_.push_back(sender);
    }
}

void InviteLocator::advance(std::uint16_t own_port, Duration searching_for) {
    if (searching_for < direct_time) {
        return;
    }
    if (host_has_another_key()) {
        give_up("The server at the invite's address has another key, so you were not joined and it was told "
                "nothing. Ask the host for a new invite.");
    }
    if (!can_reply() && searching_for > direct_only_time) {
        give_up(invite_.takes_replies
                    ? "No answer from the host, whose game could not learn its public address. " +
                          remedies(host_port(), Party::guest)
                    : "No answer from the host. On the same network, check that the game is running and that "
                      "its firewall lets it in. From anywhere else, ask the host to open the game to the "
                      "internet and send the invite again.");
    }
    // A guest who got in without a reply has no need of one to get back in.
    if (can_reply() && status_.failure.empty() && (stun_ || !last_found_)) {
        offer_reply(own_port, searching_for);
    }
}

void InviteLocator::offer_reply(std::uint16_t own_port, Duration searching_for) {
    if (!stun_) {
        stun_.emplace(network_, stun_servers_, bind_);
    }
    if (!stun_->result().settled) {
        status_.step = SearchStep::asking_stun;
        return;
    }
    status_.step = SearchStep::awaiting_host;
    status_.time_left = std::max(direct_time + reply_time - searching_for, Duration{});
    const Candidates own = own_candidates(own_port);
    status_.obstacle = find_obstacle(invite_.host, own, Party::guest);
    status_.remedies = remedies(host_port(), Party::guest);
    // The reply may have been sent already, so it changes only if it has to.
    if (std::exchange(addresses_in_reply_, own.addresses) != own.addresses) {
        status_.reply =
            own.addresses.empty() ? "" : to_text(InviteReply::answering(invite_, token_, own, name_));
    }
    if (status_.time_left == Duration{}) {
        give_up(fmt::format("No answer from the host in five minutes. {} {}",
                            status_.obstacle.empty()
                                ? "If they did paste your reply, something on the way blocks the game."
                                : status_.obstacle,
                            status_.remedies));
    }
}

Candidates InviteLocator::own_candidates(std::uint16_t own_port) const {
    const StunResult& seen = stun_->result();
    Candidates own{.nat = seen.nat};
    for (const bool v4 : {true, false}) {
        const std::optional<SocketAddress>& mapped = v4 ? seen.v4 : seen.v6;
        if (const std::optional<Ip> direct = find_public_address(own_addresses_, v4); mapped || direct) {
            own.addresses.push_back(mapped ? *mapped : SocketAddress{*direct, own_port});
        }
    }
    // Behind the same router, what blocks the way is the firewall of the host's own machine.
    const std::optional<SocketAddress> host = invite_.host.public_address(true);
    if (seen.v4 && host && seen.v4->ip == host->ip) {
        own.addresses.push_back({own_addresses_.front().ip, own_port});
    }
    return own;
}

bool InviteLocator::can_reply() const {
    return invite_.takes_replies && (invite_.host.public_address(true) || invite_.host.public_address(false));
}

bool InviteLocator::host_has_another_key() const {
    // Another home may well have a server at the same private address, which says nothing about the host.
    const std::optional<SocketAddress> host = invite_.host.public_address(true);
    const bool same_home = stun_ && stun_->result().v4 && host && stun_->result().v4->ip == host->ip;
    // So may a housemate at one port of the host's router, if the invite names another as well.
    const auto has_every_port = [this](Ip ip) {
        return std::ranges::all_of(invite_.host.addresses, [&](const SocketAddress& each) {
            return each.ip != ip || std::ranges::count(strangers_, each) > 0;
        });
    };
    return std::ranges::any_of(strangers_, [&](const SocketAddress& stranger) {
        return is_public(stranger.ip) ? has_every_port(stranger.ip)
                                      : stranger.ip.is_loopback() || same_home || !can_reply();
    });
}

void InviteLocator::give_up(std::string why) {
    if (!last_found_ && status_.failure.empty()) {
        status_ = {.failure = std::move(why)};
        probes_.clear();
    }
}

} // namespace buckshot
