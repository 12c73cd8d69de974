#pragma once

#include "common/base/identity_key.hpp"
#include "common/net/address.hpp"
#include "common/protocol/probe.hpp"
#include "common/protocol/secure_channel.hpp"

// The two texts that people pass to each other: a host's invite, and a guest's reply to it.
//
// Each is one word: a prefix, a digit for the format's version, and hexadecimal digits. Those hold a length
// byte, the fields, and a checksum. The length tells where the word ends, so a reader can skip whatever a
// chat puts in or around it. docs/contributors/protocol.md has the layout.

namespace buckshot {

inline constexpr std::size_t max_code_length = 140;

/// What STUN has shown of the router between a machine and the IPv4 internet.
enum class NatKind : std::uint8_t {
    ordinary,           ///< It uses one outer port for every destination, or nothing is known.
    probably_symmetric, ///< It changed the port, and only one server has answered.
    symmetric,          ///< It gave two servers different ports, so nobody can be told which to use.
    count,
};

/// Where a host or a guest may be reached.
struct Candidates {
    static constexpr std::size_t max_count = 7;

    std::vector<SocketAddress>
        addresses; ///< The most needed first. Those that do not fit in a code are left out.
    NatKind nat = NatKind::ordinary;

    /// The first public address of a family.
    [[nodiscard]] std::optional<SocketAddress> public_address(bool v4) const;
    bool operator==(const Candidates&) const = default;
};

/// The first bytes of a server's key. There are too many for anyone to make another key that starts with
/// them.
using KeyPrefix = std::array<std::uint8_t, 12>;
/// Stands in for the password.
using InviteSecret = std::array<std::uint8_t, 9>;

struct Invite {
    KeyPrefix server{};
    InviteSecret secret{};
    bool takes_replies = false; ///< The server is open to the internet.
    Candidates host;

    [[nodiscard]] bool is_from(const IdentityKey& key) const;
    bool operator==(const Invite&) const = default;
};

struct InviteReply {
    ProbeToken token{};
    /// A hash of the token and the invite's secret, which shows the host that this answers the current
    /// invite.
    std::array<std::uint8_t, 3> proof{};
    Candidates guest;
    std::string name; ///< Shortened to fit.

    static InviteReply answering(const Invite& invite, const ProbeToken& token, Candidates guest,
                                 std::string name);
    [[nodiscard]] bool answers(const InviteSecret& secret) const;
    bool operator==(const InviteReply&) const = default;
};

KeyPrefix prefix_of(const IdentityKey& key);
/// What is mixed into the session keys in place of the password's key.
SecretKey handshake_key(const InviteSecret& secret);
/// What a host sends to the guest with this token. Only someone who has the invite can make it.
Punch make_punch(const InviteSecret& secret, const ProbeToken& token);

/// At most `max_code_length` characters. There must be an address, and each must be dialable.
std::string to_text(const Invite& invite);
std::string to_text(const InviteReply& reply);

/// Each finds its code anywhere in `text`, in any case and however it is broken over lines. It returns
/// nothing if there is none, and throws a UsageError for one that is damaged or of another format version.
std::optional<Invite> find_invite(std::string_view text);
std::optional<InviteReply> find_reply(std::string_view text);
/// Whether `text` holds a reply of any kind, whole or damaged.
bool mentions_reply(std::string_view text);

/// As hexadecimal digits, for storing.
std::string to_string(const InviteSecret& secret);
std::optional<InviteSecret> parse_invite_secret(std::string_view text);

} // namespace buckshot
