#include "client/net/join_target.hpp"

#include "client/net/invite_locator.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/net/host_locator.hpp"

namespace buckshot {
namespace {

/// No host name has a longer part between its dots, and no invite is so short.
constexpr std::size_t max_word_in_address = 63;

/// Whether `text` is an address with a dot inside its host, which may hold an invite's prefix by chance.
bool is_dotted_address(std::string_view text) {
    try {
        const std::string host = parse_endpoint(text).host;
        return host.find('.') < host.size() - 1;
    } catch (const UsageError&) {
        return false;
    }
}

bool has_word_as_long_as_an_invite(std::string_view text) {
    std::size_t length = 0;
    return std::ranges::any_of(text, [&length](char c) {
        const bool in_word = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
        length = in_word ? length + 1 : 0;
        return length > max_word_in_address;
    });
}

} // namespace

JoinTarget parse_join_target(std::string_view text) {
    const bool has_long_word = has_word_as_long_as_an_invite(text);
    const bool is_address = is_dotted_address(text);
    if (is_address && !has_long_word) {
        return parse_endpoint(text);
    }
    if (std::optional<Invite> invite = find_invite(text)) {
        return std::move(*invite);
    }
    if (find_reply(text)) {
        throw UsageError("this is a reply, which is for the host to paste; you need the host's invite");
    }
    if (has_long_word && !is_address) {
        throw UsageError("this invite is mistyped or cut short at its start; copy all of it again");
    }
    return parse_endpoint(text);
}

Flag connect_flag(std::string help, std::optional<JoinTarget>& target) {
    return {"connect", "INVITE|HOST[:PORT]", std::move(help),
            [&target](std::string_view text) { target = parse_join_target(text); }};
}

std::string label_of(const JoinTarget& target) {
    const Endpoint* const endpoint = std::get_if<Endpoint>(&target);
    return endpoint != nullptr ? to_string(*endpoint) : "the host";
}

std::optional<Invite> invite_in(const JoinTarget& target) {
    const Invite* const invite = std::get_if<Invite>(&target);
    return invite != nullptr ? std::optional(*invite) : std::nullopt;
}

std::unique_ptr<Transport> dial(const Network& network, const JoinTarget& target,
                                const ListenSettings& settings, const std::string& player_name) {
    if (const Invite* const invite = std::get_if<Invite>(&target)) {
        return network.connect(std::make_unique<InviteLocator>(network, *invite, settings.bind,
                                                               settings.stun_servers, player_name),
                               settings.bind);
    }
    return network.connect(std::make_unique<HostLocator>(network, std::get<Endpoint>(target), settings.bind),
                           settings.bind);
}

} // namespace buckshot
