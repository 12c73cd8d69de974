#include "server/invites/webrtc_invites.hpp"

#include "common/base/error.hpp"
#include "common/nat/obstacles.hpp"

#include <fmt/format.h>

namespace buckshot::server {
namespace {

/// The link on show, and the next one, so that there is no wait between two friends.
constexpr std::ptrdiff_t offers_kept_ready = 2;

} // namespace

WebRtcInvites::WebRtcInvites(WebRtcTransport& transport, std::string site_url, const Identity& identity,
                             const InviteSecret& secret)
    : transport_(transport),
      site_url_(std::move(site_url)),
      server_key_(prefix_of(identity.key())),
      secret_(secret) {}

void WebRtcInvites::set_secret(const InviteSecret& secret) {
    secret_ = secret;
    discard_if([](const Offer& offer) { return !offer.reply; });
    publish();
}

void WebRtcInvites::next_invite() {
    if (const auto shown = std::ranges::find(offers_, false, &Offer::given_out); shown != offers_.end()) {
        shown->given_out = true;
    }
    const auto unanswered = [](const Offer& offer) { return offer.given_out && !offer.reply; };
    if (std::cmp_greater(std::ranges::count_if(offers_, unanswered), max_unanswered)) {
        const OfferId oldest = std::ranges::find_if(offers_, unanswered)->id;
        discard_if([oldest](const Offer& offer) { return offer.id == oldest; });
    }
    publish();
}

void WebRtcInvites::accept_reply(std::string_view text, Instant now) {
    const std::optional<WebRtcReply> reply = find_webrtc_reply(text);
    if (!reply) {
        if (find_reply(text)) {
            throw UsageError("this reply is for a game that is not hosted from a page");
        }
        throw UsageError(find_webrtc_invite(text)
                             ? "that is a link; paste the reply that your friend's game shows"
                             : "that is not a reply, which is one word that starts with SBANS");
    }
    const auto offer = std::ranges::find(offers_, reply->id, &Offer::id);
    if (offer == offers_.end() || !offer->description) {
        throw UsageError("this reply answers a link that no longer works; send your friend a new one");
    }
    if (offer->reply == reply) {
        return;
    }
    if (offer->reply) {
        throw UsageError(fmt::format("{} has used that link, and each works only once; send a new one",
                                     offer->reply->name));
    }
    transport_.accept(offer->connection, to_sdp(reply->answer, SdpType::answer));
    offer->given_out = true;
    offer->reply = reply;
    offer->last_progress = now;
    offer->status = {.name = reply->name,
                     .obstacle = find_obstacle(*offer->description, reply->answer, Party::host)};
    randomize(offer->status.token);
    offers_.splice(offers_.end(), offers_, offer);
    publish();
}

void WebRtcInvites::update(Instant now) {
    discard_if(
        [now](const Offer& offer) { return !offer.description && now - offer.last_progress > gather_time; });
    while (std::ranges::count(offers_, false, &Offer::given_out) < offers_kept_ready) {
        offers_.push_back(
            {.connection = transport_.offer(), .id = random_id<OfferId>(), .last_progress = now});
    }
    for (Offer& offer : offers_) {
        follow(offer, now);
    }
    discard_if([now](const Offer& offer) { return offer.reply && now - offer.last_progress > give_up_time; });
    publish();
}

void WebRtcInvites::discard_if(const std::function<bool(const Offer&)>& condition) {
    offers_.remove_if([&](const Offer& offer) {
        const bool discarded = condition(offer);
        if (discarded) {
            transport_.discard(offer.connection);
        }
        return discarded;
    });
}

void WebRtcInvites::follow(Offer& offer, Instant now) const {
    const PeerConnectionState state = transport_.state(offer.connection);
    if (!offer.description && state == PeerConnectionState::waiting) {
        offer.description = parse_sdp(transport_.local_description(offer.connection));
        if (offer.description) {
            offer.link =
                fmt::format("{}#{}", site_url_,
                            to_text(WebRtcInvite{server_key_, secret_, offer.id, *offer.description}));
        }
    }
    if (state == PeerConnectionState::connected) {
        offer.last_progress = now;
        offer.status.state = ReplyStatus::State::reached;
    } else if (offer.reply && offer.status.state == ReplyStatus::State::trying &&
               (state == PeerConnectionState::failed || now - offer.last_progress > reach_time)) {
        offer.status.state = ReplyStatus::State::not_reached;
    }
}

void WebRtcInvites::publish() {
    status_.replies.clear();
    for (const Offer& offer : offers_) {
        if (offer.reply) {
            status_.replies.push_back(offer.status);
        }
    }
    const auto shown = std::ranges::find(offers_, false, &Offer::given_out);
    if (shown == offers_.end() || !shown->description) {
        status_.link.clear();
        status_.stun = {.settled = shown != offers_.end() &&
                                   transport_.state(shown->connection) != PeerConnectionState::gathering};
        return;
    }
    status_.link = shown->link;
    const Candidates own = candidates_in(*shown->description);
    status_.stun = {.settled = true};
    status_.stun.v4 = own.public_address(true);
    status_.stun.v6 = own.public_address(false);
    status_.stun.nat = own.nat;
}

} // namespace buckshot::server
