#include "server/invites/invite_service.hpp"

#include "common/base/error.hpp"
#include "common/nat/obstacles.hpp"
#include "common/protocol/transcript.hpp"

#include <numeric>

namespace buckshot::server {
namespace {

/// How often to look for a VPN that has come up, or a new address.
constexpr Duration address_list_interval = 10s;
constexpr std::size_t probe_limit_count = 31;
/// Enough for sixteen guests behind one router to redial at once.
constexpr TokenBucket probe_limit{16, 32};

PortMapping mapping_of(const PortMapper* mapper) {
    return mapper != nullptr ? mapper->mapping() : PortMapping{PortMapping::State::no_answer};
}

} // namespace

InviteService::InviteService(const Network& network, DatagramSocket& socket, const ListenSettings& settings,
                             const Identity& identity, const InviteSecret& secret)
    : network_(network),
      socket_(socket),
      bind_(settings.bind),
      stun_servers_(settings.stun_servers),
      identity_(identity),
      secret_(secret),
      probe_limits_(probe_limit_count, probe_limit),
      status_{
          .port = socket.port(), .addresses = network.local_addresses(settings.bind), .web = settings.web} {
    write_invite();
    set_internet(settings.internet);
}

InviteService::~InviteService() {
    want_mappings(false); // So that the router removes both at once.
}

void InviteService::want_mappings(bool wanted) {
    for (PortMapper* const mapper : {mapper_.get(), web_mapper_.get()}) {
        if (mapper != nullptr) {
            mapper->set_wanted(wanted);
        }
    }
}

void InviteService::set_secret(const InviteSecret& secret) {
    secret_ = secret;
    if (!status_.invite.empty()) {
        write_invite();
    }
}

void InviteService::set_internet(bool on) {
    if (on == status_.internet) {
        return;
    }
    status_ = {.internet = on, .port = status_.port, .addresses = status_.addresses, .web = status_.web};
    want_mappings(on);
    if (!on) {
        stun_.reset();
        puncher_.clear();
        write_invite();
        return;
    }
    opened_.reset();
    stun_.emplace(network_, stun_servers_, bind_);
    // A router cannot forward to loopback, and a machine with a public address needs no forwarding.
    if (!mapper_ && !bind_.is_loopback() && !find_public_address(status_.addresses, true)) {
        mapper_ = network_.map_port(bind_, {status_.port, Port::Protocol::udp});
        web_mapper_ = status_.web ? network_.map_port(bind_, {status_.port, Port::Protocol::tcp}) : nullptr;
    }
}

void InviteService::accept_reply(std::string_view text, Instant now) {
    const std::optional<InviteReply> reply = find_reply(text);
    if (!reply) {
        throw UsageError(find_invite(text)
                             ? "that is an invite; paste the reply that your friend's game shows"
                             : "that is not a reply, which is one word that starts with SBREP");
    }
    if (!reply->answers(secret_)) {
        throw UsageError(
            "this reply answers another invite, or a revoked one; send your friend the current one");
    }
    if (!status_.internet) {
        throw UsageError("the game is not open to the internet; open it, and send the invite again");
    }
    puncher_.add(*reply, secret_, find_obstacle(host_candidates(status_), reply->guest, Party::host), now);
    status_.replies = puncher_.statuses();
}

void InviteService::receive(const Datagram& datagram, Instant now) {
    if (const std::optional<Probe> probe = decode<Probe>(datagram.bytes)) {
        answer_probe(*probe, datagram.path, now);
    } else if (stun_) {
        stun_->receive(datagram);
    }
}

void InviteService::answer_probe(const Probe& probe, const Path& path, Instant now) {
    const Ip::Octets sender = subscriber_range(path.remote.ip).first.octets();
    const std::size_t hash =
        std::accumulate(sender.begin(), sender.end(), std::size_t{0},
                        [](std::size_t sum, std::uint8_t octet) { return sum * 257 + octet; });
    if (probe_limits_[hash % probe_limits_.size()].take(now)) {
        puncher_.on_probe(probe.token, path.remote, now);
        socket_.send(path,
                     encode(ProbeAnswer{identity_.key(), identity_.sign(probe_transcript(probe.token))}));
    }
}

void InviteService::update(Instant now) {
    bool changed = false;
    const auto set = [&changed](auto& field, auto value) {
        changed = changed || field != value;
        field = std::move(value);
    };
    addresses_listed_ = addresses_listed_.value_or(now);
    if (now - *addresses_listed_ >= address_list_interval) {
        addresses_listed_ = now;
        set(status_.addresses, network_.local_addresses(bind_));
    }
    if (stun_) {
        opened_ = opened_.value_or(now);
        const std::optional<Ip> own_v6 = find_public_address(status_.addresses, false);
        stun_->update(socket_, own_v6, now);
        puncher_.update(socket_, own_v6, now);
        status_.replies = puncher_.statuses();
        set(status_.stun, stun_->result());
        set(status_.mapping, mapping_of(mapper_.get()));
        set(status_.web_mapping, mapping_of(web_mapper_.get()));
    }
    if (status_.invite.empty()) {
        changed = (status_.stun.settled && status_.mapping.state != PortMapping::State::asking &&
                   status_.web_mapping.state != PortMapping::State::asking) ||
                  now - *opened_ >= max_wait;
    }
    if (changed) {
        write_invite();
    }
}

void InviteService::write_invite() {
    status_.invite =
        to_text(Invite{prefix_of(identity_.key()), secret_, status_.internet, host_candidates(status_)});
    write_links(status_);
}

} // namespace buckshot::server
