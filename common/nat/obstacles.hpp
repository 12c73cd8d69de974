#pragma once

#include "common/protocol/invite/invite.hpp"

// Why hole punching is unlikely to work between two machines, in words for the people at each. Both ends have
// the invite and the reply, so they come to the same answer.

namespace buckshot {

enum class Party : std::uint8_t { host, guest };

/// The reason, told to `reader`. Empty if none is known.
std::string find_obstacle(const Candidates& host, const Candidates& guest, Party reader);

/// What works where hole punching does not. `port` is the host's.
std::string remedies(std::uint16_t port, Party reader);

} // namespace buckshot
