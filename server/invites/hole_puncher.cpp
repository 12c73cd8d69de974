#include "server/invites/hole_puncher.hpp"

#include "common/protocol/wire.hpp"

namespace buckshot::server {
namespace {

constexpr Duration punch_interval = 500ms;
/// Two keep-alives in a row have been lost.
constexpr Duration cut_off_time = 2 * keep_alive_interval + 1s;

} // namespace

void HolePuncher::add(const InviteReply& reply, const InviteSecret& secret, std::string obstacle,
                      Instant now) {
    std::erase_if(guests_, [&reply](const Guest& guest) { return guest.status.token == reply.token; });
    if (guests_.size() == max_guests) {
        guests_.erase(std::ranges::min_element(guests_, {}, &Guest::last_heard));
    }
    Guest guest{{.token = reply.token, .name = reply.name, .obstacle = std::move(obstacle)}, {}, now};
    for (const SocketAddress& address : reply.guest.addresses) {
        guest.punches.push_back({address, encode(make_punch(secret, reply.token))});
    }
    guests_.push_back(std::move(guest));
}

void HolePuncher::on_probe(const ProbeToken& token, const SocketAddress& sender, Instant now) {
    const auto guest = std::ranges::find(guests_, token, [](const Guest& each) { return each.status.token; });
    if (guest == guests_.end()) {
        return;
    }
    guest->status.state = ReplyStatus::State::reached;
    guest->last_heard = now;
    // Behind a symmetric NAT, the guest's probes come from a port that is not in the reply.
    const auto punch =
        std::ranges::find(guest->punches, sender.ip, [](const RepeatedSend& each) { return each.to.ip; });
    if (punch != guest->punches.end()) {
        punch->to = sender;
    }
}

void HolePuncher::update(DatagramSocket& socket, std::optional<Ip> own_v6, Instant now) {
    std::erase_if(guests_, [now](const Guest& guest) { return now - guest.last_heard > punch_time; });
    std::vector<RepeatedSend*> sends;
    for (Guest& guest : guests_) {
        const Duration silence = now - guest.last_heard;
        if (guest.status.state == ReplyStatus::State::trying && silence > report_time) {
            guest.status.state = ReplyStatus::State::not_reached;
        }
        if (guest.status.state != ReplyStatus::State::reached || silence > cut_off_time) {
            std::ranges::transform(guest.punches, std::back_inserter(sends),
                                   [](RepeatedSend& each) { return &each; });
        }
    }
    pacer_.send_due(std::move(sends), punch_interval, socket, own_v6, now);
}

std::vector<ReplyStatus> HolePuncher::statuses() const {
    std::vector<ReplyStatus> statuses;
    std::ranges::transform(guests_, std::back_inserter(statuses), &Guest::status);
    return statuses;
}

} // namespace buckshot::server
