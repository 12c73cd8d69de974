#pragma once

#include "common/base/time.hpp"
#include "common/protocol/identity.hpp"

// The connectionless messages with which a guest who has an invite finds a path to the server. They do the
// job of ICE's connectivity checks. Their layout must never change, so that any two versions get as far as
// the handshake, which reports a mismatch.

namespace buckshot {

/// A guest who got in by a reply probes this often while connected, to show the host that the hole is open.
inline constexpr Duration keep_alive_interval = 3s;

/// A random number that a guest picks for one invite. It is in the guest's reply too.
using ProbeToken = std::array<std::uint8_t, 8>;

/// Asks whoever is at an address to prove its key. It says nothing of the invite or the player, since a
/// stranger may have the same private address. It is padded to the size of its answer, so that a server
/// cannot be used for traffic amplification.
struct Probe {
    static constexpr std::size_t size = 103;

    ProbeToken token{};

    bool operator==(const Probe&) const = default;
};

struct ProbeAnswer {
    IdentityKey identity;
    Signature signature{}; ///< Of `probe_transcript`.

    bool operator==(const ProbeAnswer&) const = default;
};

/// From a host to a guest whose reply it has. Going out, it opens the host's router to the guest's probes.
struct Punch {
    std::array<std::uint8_t, 8> proof{};

    bool operator==(const Punch&) const = default;
};

} // namespace buckshot
