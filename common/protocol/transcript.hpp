#pragma once

#include "common/protocol/wire.hpp"

// What each end signs to prove its identity: everything said in the handshake so far, with the signature
// that is being made left as zeros.
//
// A transcript holds both ephemeral keys, so a signature is good for one connection only: it cannot be
// replayed, or passed on by someone in the middle. Each begins with a label, so that a server's signature can
// never pass for a client's.

namespace buckshot {

inline Bytes make_transcript(std::string_view label, std::initializer_list<Bytes> messages) {
    Bytes transcript(label.begin(), label.end());
    for (const Bytes& message : messages) {
        std::ranges::copy(message, std::back_inserter(transcript));
    }
    return transcript;
}

inline Bytes server_transcript(const Hello& hello, Challenge challenge) {
    challenge.signature = {};
    return make_transcript("Spider Buckshot server", {encode(hello), encode(challenge)});
}

inline Bytes client_transcript(const Hello& hello, const Challenge& challenge, Join join) {
    join.signature = {};
    return make_transcript("Spider Buckshot client",
                           {encode(hello), encode(challenge), encode(ClientMessage(std::move(join)))});
}

/// What a server signs to answer a probe. The guest's token keeps an old answer from being replayed.
inline Bytes probe_transcript(const ProbeToken& token) {
    return make_transcript("Spider Buckshot probe", {Bytes(token.begin(), token.end())});
}

} // namespace buckshot
