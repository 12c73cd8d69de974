#pragma once

#include "common/base/time.hpp"
#include "common/net/local_addresses.hpp"
#include "common/net/port_mapper.hpp"

#include <memory>

namespace buckshot::portmap {

/// A mapping lapses this long after its last renewal, so that it does not outlast a crash for long.
inline constexpr std::chrono::seconds lease_time = 2min;

/// Speaks one port mapping protocol to the router. Each call blocks until the router answers or times out.
class RouterClient {
public:
    RouterClient() = default;
    RouterClient(const RouterClient&) = delete;
    RouterClient& operator=(const RouterClient&) = delete;
    virtual ~RouterClient() = default;

    /// Makes the mapping, or renews it. It asks for the outer port that it had before, or else for the same
    /// as the inner one.
    virtual PortMapping map() = 0;
    /// Removes the mapping, if one was made.
    virtual void unmap() = 0;
};

// Each of these maps `port` of `local`, which must have a gateway.

/// NAT-PMP (RFC 6886), with libnatpmp.
std::unique_ptr<RouterClient> natpmp_client(const LocalAddress& local, Port port);
/// PCP (RFC 6887), the successor of NAT-PMP, which libnatpmp does not speak.
std::unique_ptr<RouterClient> pcp_client(const LocalAddress& local, Port port);
/// UPnP's Internet Gateway Device, with miniupnpc.
std::unique_ptr<RouterClient> upnp_client(const LocalAddress& local, Port port);

} // namespace buckshot::portmap
