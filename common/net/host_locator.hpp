#pragma once

#include "common/net/endpoint.hpp"
#include "common/net/network.hpp"

namespace buckshot {

/// Finds a server by its IP address or host name. A name is looked up once.
class HostLocator final : public ServerLocator {
public:
    /// A resolver whose first name server is down answers after five seconds.
    static constexpr Duration lookup_timeout = 12s;
    static constexpr std::size_t max_paths = 6;

    /// `network` must outlive the locator.
    HostLocator(const Network& network, Endpoint server, Ip bind);

    void search() override {}
    void update(DatagramSocket& /*socket*/, Instant now) override { update(now); }
    void update(Instant now);
    [[nodiscard]] std::span<const Path> paths() const override { return paths_; }
    [[nodiscard]] const SearchStatus& status() const override { return status_; }

private:
    void choose_paths(std::vector<Ip> addresses);
    void fail(std::string failure) { status_ = {.failure = std::move(failure)}; }

    const Network& network_;
    Endpoint server_;
    Ip bind_;
    HostLookup lookup_;
    std::optional<Instant> started_;
    std::vector<Path> paths_;
    SearchStatus status_{.step = SearchStep::looking_up};
};

} // namespace buckshot
