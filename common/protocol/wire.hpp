#pragma once

#include "common/protocol/messages.hpp"

namespace buckshot {

// Instantiated for ClientMessage, ServerMessage and each unencrypted message.

template <typename Message>
Bytes encode(const Message& message);

/// Returns nothing unless `bytes` hold exactly one valid message.
template <typename Message>
std::optional<Message> decode(ByteView bytes);

} // namespace buckshot
