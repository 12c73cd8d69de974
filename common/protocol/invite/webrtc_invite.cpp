#include "common/protocol/invite/webrtc_invite.hpp"

#include "common/protocol/invite/code_payload.hpp"

namespace buckshot {
namespace {

constexpr CodeWord webrtc_invite_word{"SBWEB", '1', "link", CodeWord::long_payload_size};

/// Six bits for each character, so nothing that is read can break out of its line of SDP.
template <typename Archive>
void transfer_credential(Archive& archive, std::string& credential) {
    constexpr std::string_view alphabet = SessionDescription::ice_characters;
    serializers::transfer_size(archive, credential, SessionDescription::max_credential_length);
    for (char& character : credential) {
        std::size_t index = Archive::is_loading::value ? 0 : alphabet.find(character);
        archive(serializers::range(index, 0, std::ssize(alphabet) - 1));
        character = alphabet.at(index);
    }
    archive.require(!credential.empty());
}

template <typename Archive>
void transfer_candidate(Archive& archive, IceCandidate& candidate) {
    using namespace serializers;
    if (presence_bit(archive, std::holds_alternative<MdnsAddress>(candidate))) {
        MdnsAddress& hidden =
            Archive::is_loading::value ? candidate.emplace<MdnsAddress>() : std::get<MdnsAddress>(candidate);
        archive(fixed_bytes(hidden.uuid));
    } else {
        transfer_ip(archive, std::get<SocketAddress>(candidate).ip);
    }
    std::uint16_t& port = std::visit([](auto& address) -> std::uint16_t& { return address.port; }, candidate);
    archive(raw_uint(port));
    archive.require(port != 0);
}

template <typename Archive>
void transfer_offer(Archive& archive, OfferId& id, SessionDescription& description) {
    using namespace serializers;
    auto number = static_cast<std::uint32_t>(id);
    archive(raw_uint(number));
    id = OfferId{number};
    transfer_credential(archive, description.ice_username);
    transfer_credential(archive, description.ice_password);
    archive(fixed_bytes(description.fingerprint));
    transfer_size(archive, description.candidates, SessionDescription::max_candidates);
    for (IceCandidate& candidate : description.candidates) {
        transfer_candidate(archive, candidate);
    }
    archive.require(!description.candidates.empty());
}

} // namespace

template <typename Archive>
void transfer_code(Archive& archive, WebRtcInvite& invite) {
    archive(serializers::fixed_bytes(invite.server), serializers::fixed_bytes(invite.secret));
    transfer_offer(archive, invite.id, invite.offer);
}

template <typename Archive>
void transfer_code(Archive& archive, WebRtcReply& reply) {
    transfer_offer(archive, reply.id, reply.answer);
    archive(serializers::text(reply.name, max_name_length));
}

std::string to_text(const WebRtcInvite& invite) {
    return webrtc_invite_word.write(payload_of(invite));
}

std::string to_text(const WebRtcReply& reply) {
    return webrtc_reply_word.write(payload_of(reply));
}

std::optional<WebRtcInvite> find_webrtc_invite(std::string_view text) {
    return find_code<WebRtcInvite>(webrtc_invite_word, text);
}

std::optional<WebRtcReply> find_webrtc_reply(std::string_view text) {
    return find_code<WebRtcReply>(webrtc_reply_word, text);
}

} // namespace buckshot
