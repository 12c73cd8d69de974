#include "server/dedicated/hosting_log.hpp"

#include <fmt/format.h>

namespace buckshot::dedicated {
namespace {

constexpr std::string_view link_label = "link: ";

std::string one_line(const Advice& advice) {
    std::string line = advice.summary;
    for (const std::string& part : {advice.cause, advice.next_step}) {
        line += part.empty() ? "" : " " + part;
    }
    return line;
}

} // namespace

std::vector<std::string> describe_hosting(const HostingStatus& status) {
    constexpr auto outlook_words = std::to_array<std::string_view>({"open", "maybe", "closed", "checking"});
    const Advice advice = advice_for(status);
    std::vector<std::string> lines{one_line(advice)};
    if (status.internet) {
        for (const WayIn& way : ways_in(status)) {
            lines.push_back(fmt::format("  {:<13} {:<7} {}", way.name,
                                        outlook_words.at(static_cast<std::size_t>(way.outlook)), way.detail));
        }
    } else if (advice.outlook == Outlook::uncertain) {
        lines.front() += " For friends elsewhere, start the server with --internet.";
    }
    lines.push_back("invite: " + status.invite);
    if (!status.link.empty()) {
        lines.push_back(one_line(link_advice_for(status)));
        if (!status.lan_link.empty()) {
            lines.push_back("on your own network, use " + status.lan_link);
        }
        lines.push_back(std::string(link_label) + status.link);
    }
    return lines;
}

std::string_view link_in(std::string_view line) {
    return line.starts_with(link_label) ? line.substr(link_label.size()) : "";
}

std::string describe_reply(const ReplyStatus& reply, std::uint16_t port) {
    return one_line(advice_for(reply, port));
}

void HostingLog::update(const HostingStatus& status) {
    if (status == seen_ || status.invite.empty()) {
        return;
    }
    if (std::vector<std::string> lines = describe_hosting(status); lines != logged_) {
        std::ranges::for_each(lines, log_);
        logged_ = std::move(lines);
    }
    // The command that took a reply has said how it begins.
    for (const ReplyStatus& reply : status.replies) {
        const bool news = reply.state == ReplyStatus::State::reached ||
                          (reply.state == ReplyStatus::State::not_reached && reply.obstacle.empty());
        if (news && std::ranges::count(seen_.replies, reply) == 0) {
            log_(describe_reply(reply, status.port));
        }
    }
    seen_ = status;
}

} // namespace buckshot::dedicated
