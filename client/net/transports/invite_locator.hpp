#pragma once

#include "common/nat/send_pacer.hpp"
#include "common/nat/stun_client.hpp"

namespace buckshot {

/// The guest's side of an invite: finds the path on which the server proves its key.
///
///     guest                                              host
///     Probe, to each address in the invite      -->
///                                               <--      ProbeAnswer, signed. The first good one wins
///
/// If none comes in three seconds, the host's router is probably dropping what nobody asked for. The guest
/// then learns its own public address by STUN, and shows it as a reply for the player to send to the host.
/// Once the host has that, both ends are sending to each other. Each router takes the other end's datagrams
/// for answers to its own machine's, and lets them in. This is UDP hole punching.
///
///     Probe, once a second                      --x
///                                               <--      Punch, to each address in the reply
///     Probe                                     -->
///                                               <--      ProbeAnswer
///
/// A guest who got in that way goes on probing now and then, and the host starts to punch again when that
/// stops. So the hole is made anew after a long break. server/invites/hole_puncher.hpp is the other side.
class InviteLocator final : public ServerLocator {
public:
    static constexpr Duration direct_time = 3s;
    static constexpr Duration reply_time = 5min;

    /// `network` must outlive the locator. `name` is the player's, for the reply.
    InviteLocator(const Network& network, Invite invite, Ip bind, std::vector<Endpoint> stun_servers,
                  std::string name);

    void search() override;
    void update(DatagramSocket& socket, Instant now) override;
    [[nodiscard]] std::span<const Path> paths() const override { return paths_; }
    [[nodiscard]] const SearchStatus& status() const override { return status_; }

private:
    void begin_search(Instant now);
    void receive(const Datagram& datagram, Instant now);
    void add_target(const SocketAddress& address, Instant due);
    void advance(std::uint16_t own_port, Duration searching_for);
    void offer_reply(std::uint16_t own_port, Duration searching_for);
    [[nodiscard]] Candidates own_candidates(std::uint16_t own_port) const;
    [[nodiscard]] bool can_reply() const;
    /// Whether a server with another key answered from where only the invite's could have been.
    [[nodiscard]] bool host_has_another_key() const;
    [[nodiscard]] std::uint16_t host_port() const { return invite_.host.addresses.front().port; }
    /// Has no effect once the server has been found, since the connection then decides how long to redial.
    void give_up(std::string why);

    const Network& network_;
    Invite invite_;
    Ip bind_;
    std::vector<Endpoint> stun_servers_;
    std::string name_;
    ProbeToken token_{};

    std::vector<LocalAddress> own_addresses_;
    std::optional<Instant> search_began_;
    std::vector<RepeatedSend> probes_;
    SendPacer pacer_;
    std::optional<StunClient> stun_; ///< Started only when a reply is needed.
    std::vector<SocketAddress> addresses_in_reply_;
    std::vector<SocketAddress> strangers_; ///< Where a server answered with another key.
    std::optional<SocketAddress> last_found_;
    std::vector<Path> paths_;
    SearchStatus status_{.step = SearchStep::probing};
};

} // namespace buckshot
