#pragma once

#include "common/protocol/messages.hpp"

namespace buckshot {

// These exist for ClientMessage, ServerMessage, and each message that is sent in the clear.

template <typename Message>
Bytes encode(const Message& message);

/// Nothing, unless `bytes` are exactly one sound message.
template <typename Message>
std::optional<Message> decode(ByteView bytes);

} // namespace buckshot
