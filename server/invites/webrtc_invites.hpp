#pragma once

#include "common/net/page/page_network.hpp"
#include "common/protocol/identity.hpp"
#include "common/protocol/invite/webrtc_invite.hpp"
#include "server/invites/invites.hpp"

#include <list>

namespace buckshot::server {

/// The invites of a game that is hosted from a web page. Each is a link that holds one WebRTC offer, and lets
/// in one guest. client/net/transports/page_transports.hpp is the other side.
class WebRtcInvites final : public Invites {
public:
    /// Links that have been given out and not answered. Beyond this, the oldest stops working.
    static constexpr std::size_t max_unanswered = 16;
    /// After this long, the host is told that a guest has not been reached. The browser goes on trying.
    static constexpr Duration reach_time = 20s;
    /// A peer connection is given up when it has had no way through for this long.
    static constexpr Duration give_up_time = 5min;
    /// An offer that has no address after this long, as when the machine is offline, is made again.
    static constexpr Duration gather_time = 5s;

    /// `transport` must outlive this object.
    WebRtcInvites(WebRtcTransport& transport, std::string site_url, const Identity& identity,
                  const InviteSecret& secret);

    /// Also withdraws every link that has not been answered.
    void set_secret(const InviteSecret& secret) override;
    /// A page has no other way to be reached, so this is always on.
    void set_internet(bool /*on*/) override {}
    void next_invite() override;
    void accept_reply(std::string_view text, Instant now) override;
    void update(Instant now) override;
    [[nodiscard]] const HostingStatus& status() const override { return status_; }

private:
    struct Offer {
        PeerConnectionId connection{};
        OfferId id{};
        std::optional<SessionDescription> description{}; ///< Empty while the browser is gathering.
        std::string link{};                              ///< Written along with the description.
        bool given_out = false;
        std::optional<WebRtcReply> reply{};
        ReplyStatus status{};
        Instant last_progress{}; ///< When it was made, the reply was taken, or the guest was last connected.
    };

    void discard_if(const std::function<bool(const Offer&)>& condition);
    void follow(Offer& offer, Instant now) const;
    void publish();

    WebRtcTransport& transport_;
    std::string site_url_;
    KeyPrefix server_key_;
    InviteSecret secret_;
    std::list<Offer> offers_; ///< The oldest first. The first that has not been given out is on show.
    HostingStatus status_{.internet = true};
};

} // namespace buckshot::server
