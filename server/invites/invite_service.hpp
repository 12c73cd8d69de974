#pragma once

#include "common/base/token_bucket.hpp"
#include "common/net/listen_settings.hpp"
#include "server/invites/hole_puncher.hpp"
#include "server/invites/invites.hpp"

namespace buckshot::server {

/// Makes a listening server's invite, and keeps open the ways in that it names: it has the router forward the
/// port, asks STUN, answers guests' probes and takes their replies. Only the destructor may block, as it has
/// the router remove the mappings.
class InviteService final : public Invites {
public:
    /// After this long, the invite is given out with whatever is known.
    static constexpr Duration max_wait = 5s;

    /// `network` and `socket`, which is the game's port, must outlive the service.
    InviteService(const Network& network, DatagramSocket& socket, const ListenSettings& settings,
                  const Identity& identity, const InviteSecret& secret);
    ~InviteService() override;

    void set_secret(const InviteSecret& secret) override;
    void set_internet(bool on) override;
    /// Starts to punch a hole.
    void accept_reply(std::string_view text, Instant now) override;

    /// Handles a probe or a STUN server's answer.
    void receive(const Datagram& datagram, Instant now) override;
    void update(Instant now) override;
    [[nodiscard]] const HostingStatus& status() const override { return status_; }

private:
    void answer_probe(const Probe& probe, const Path& path, Instant now);
    void want_mappings(bool wanted);
    void write_invite();

    const Network& network_;
    DatagramSocket& socket_;
    Ip bind_;
    std::vector<Endpoint> stun_servers_;
    Identity identity_;
    InviteSecret secret_;

    std::unique_ptr<PortMapper> mapper_;
    std::unique_ptr<PortMapper> web_mapper_; ///< For the TCP port.
    std::optional<StunClient> stun_;
    HolePuncher puncher_;
    /// Each answer costs a signature. Senders are spread over these by a hash of their address, so that the
    /// total is bounded and one sender cannot use it all.
    std::vector<TokenBucket> probe_limits_;

    std::optional<Instant> opened_; ///< When the game was last opened to the internet.
    std::optional<Instant> addresses_listed_;
    HostingStatus status_;
};

} // namespace buckshot::server
