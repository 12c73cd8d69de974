#include "common/protocol/invite/invite.hpp"

#include "common/protocol/hex.hpp"
#include "common/protocol/invite/code_payload.hpp"

namespace buckshot {
namespace {

constexpr CodeWord invite_word{"SBINV", '1', "invite"};

/// An address takes 34 or 130 bits, and 16 more if its port differs from the previous address's.
template <typename Archive>
void transfer_candidates(Archive& archive, Candidates& candidates) {
    using namespace serializers;
    archive(enum_value(candidates.nat));
    transfer_size(archive, candidates.addresses, Candidates::max_count);
    std::uint16_t port = 0;
    for (SocketAddress& address : candidates.addresses) {
        transfer_ip(archive, address.ip);
        if (presence_bit(archive, address.port != port)) {
            port = address.port;
            archive(raw_uint(port));
        }
        address.port = port;
        archive.require(port != 0);
    }
    archive.require(!candidates.addresses.empty());
}

} // namespace

void transfer_code(auto& archive, Invite& invite) {
    using namespace serializers;
    archive(fixed_bytes(invite.server), fixed_bytes(invite.secret), flag(invite.takes_replies));
    transfer_candidates(archive, invite.host);
}

void transfer_code(auto& archive, InviteReply& reply) {
    using namespace serializers;
    archive(fixed_bytes(reply.token), fixed_bytes(reply.proof));
    transfer_candidates(archive, reply.guest);
    archive(text(reply.name, max_name_length));
}

namespace {

bool fits_in_word(const auto& code) {
    return payload_of(code).size() <= CodeWord::short_payload_size;
}

/// Keeps each address, in order, that there is room for. `addresses` are those of `code`.
void keep_addresses_that_fit(const auto& code, std::vector<SocketAddress>& addresses) {
    for (const SocketAddress& address : std::exchange(addresses, {})) {
        const bool is_new = std::ranges::count(addresses, address) == 0;
        addresses.push_back(address);
        if (!is_new || addresses.size() > Candidates::max_count || !fits_in_word(code)) {
            addresses.pop_back();
        }
    }
}

template <typename Array>
Array first_bytes(ByteView bytes) {
    Array first{};
    std::copy_n(bytes.begin(), first.size(), first.begin());
    return first;
}

SecretKey hash_of_token(std::string_view label, const InviteSecret& secret, const ProbeToken& token) {
    Bytes bytes(secret.begin(), secret.end());
    std::ranges::copy(token, std::back_inserter(bytes));
    return labelled_hash(label, bytes);
}

auto reply_proof(const InviteSecret& secret, const ProbeToken& token) {
    return first_bytes<decltype(InviteReply::proof)>(hash_of_token("Spider Buckshot reply", secret, token));
}

} // namespace

std::optional<SocketAddress> Candidates::public_address(bool v4) const {
    const auto found = std::ranges::find_if(
        addresses, [v4](const SocketAddress& each) { return each.ip.is_v4() == v4 && is_public(each.ip); });
    return found == addresses.end() ? std::nullopt : std::optional(*found);
}

bool Invite::is_from(const IdentityKey& key) const {
    return prefix_of(key) == server;
}

InviteReply InviteReply::answering(const Invite& invite, const ProbeToken& token, Candidates guest,
                                   std::string name) {
    return {token, reply_proof(invite.secret, token), std::move(guest), std::move(name)};
}

bool InviteReply::answers(const InviteSecret& secret) const {
    return proof == reply_proof(secret, token);
}

KeyPrefix prefix_of(const IdentityKey& key) {
    return first_bytes<KeyPrefix>(key.bytes);
}

SecretKey handshake_key(const InviteSecret& secret) {
    return labelled_hash("Spider Buckshot invite", secret);
}

Punch make_punch(const InviteSecret& secret, const ProbeToken& token) {
    return {first_bytes<decltype(Punch::proof)>(hash_of_token("Spider Buckshot punch", secret, token))};
}

std::string to_text(const Invite& invite) {
    Invite fitted = invite;
    keep_addresses_that_fit(fitted, fitted.host.addresses);
    return invite_word.write(payload_of(fitted));
}

std::string to_text(const InviteReply& reply) {
    InviteReply fitted = reply;
    fitted.name.clear();
    keep_addresses_that_fit(fitted, fitted.guest.addresses);
    fitted.name = reply.name;
    for (std::size_t length = max_name_length; !fits_in_word(fitted); --length) {
        fitted.name = clean_text(reply.name, length);
    }
    return reply_word.write(payload_of(fitted));
}

std::optional<Invite> find_invite(std::string_view text) {
    return find_code<Invite>(invite_word, text);
}

std::optional<InviteReply> find_reply(std::string_view text) {
    return find_code<InviteReply>(reply_word, text);
}

bool mentions_reply(std::string_view text) {
    try {
        return reply_word.find(text) || webrtc_reply_word.find(text);
    } catch (const UsageError&) {
        return true;
    }
}

std::string to_string(const InviteSecret& secret) {
    return to_hex(secret);
}

std::optional<InviteSecret> parse_invite_secret(std::string_view text) {
    InviteSecret secret{};
    return from_hex(text, secret) ? std::optional(secret) : std::nullopt;
}

} // namespace buckshot
