#pragma once

#include "common/net/network.hpp"

#include <deque>
#include <list>
#include <map>
#include <set>

namespace buckshot::test {

struct RouterSettings {
    bool symmetric = false;
    bool ipv6 = false;
    bool ipv6_open = false; ///< The firewall lets in IPv6 that nobody asked for.
    PortMapping::State mapping = PortMapping::State::no_answer;
};

/// Homes behind NAT routers, and two STUN servers, all in memory and on the test's clock. Every home uses
/// 192.168.1.x, and home N is 11.0.0.N and 2001:db8:N:: outside. The real ENet transport runs on top.
class FakeInternet {
public:
    class Machine;

    struct Home {
        RouterSettings router;
        std::uint8_t number = 0;
        bool cut_off = false;
        int machines = 0;

        /// The outer port of each pair of inner and remote addresses, and when it was last used.
        std::map<std::pair<SocketAddress, SocketAddress>, std::pair<std::uint16_t, Instant>> flows{};
        std::map<std::uint16_t, SocketAddress> forwarded{};
        std::map<std::uint16_t, SocketAddress> forwarded_tcp{};

        [[nodiscard]] Ip outer() const { return Ip::v4(0x0B000000U + number); }
    };

    struct Sent {
        Instant time;
        SocketAddress to;
        Bytes bytes;
    };

    class Machine final : public Network {
    public:
        Machine(FakeInternet& internet, Home& its_home);

        [[nodiscard]] OpenPort listen(Ip bind, std::uint16_t port) const override;
        /// No browser ever connects.
        [[nodiscard]] std::unique_ptr<WebTransport> listen_web(const Site& site,
                                                               const WebSettings& settings) const override;
        [[nodiscard]] std::unique_ptr<Transport> connect(std::unique_ptr<ServerLocator> locator,
                                                         Ip bind) const override;
        [[nodiscard]] std::unique_ptr<DatagramSocket> open_socket(Ip bind) const override;
        [[nodiscard]] std::vector<LocalAddress> local_addresses(Ip bind) const override;
        /// Knows the default STUN servers, and `names`. The look-up of any other never ends.
        [[nodiscard]] HostLookup look_up(const std::string& host) const override;
        [[nodiscard]] std::unique_ptr<PortMapper> map_port(Ip bind, Port port) const override;

        Home& home;
        std::vector<InterfaceAddress> interfaces;
        std::map<std::string, std::vector<Ip>> names;
        std::set<std::uint16_t> taken_tcp_ports;
        mutable std::vector<Sent> sent;
        mutable int requests_to_router = 0;
        mutable int lookups = 0;

    private:
        friend FakeInternet;
        class Socket;

        [[nodiscard]] Ip own(bool v4) const;

        FakeInternet& internet_;
        mutable std::map<std::uint16_t, std::deque<Datagram>> inboxes_;
    };

    /// `now` must outlive this object.
    explicit FakeInternet(const Instant& now) : now_(now) {}

    /// Returns the first machine of a new home.
    Machine& add_home(const RouterSettings& router = {});
    Machine& add_neighbour(const Machine& machine) { return machines_.emplace_back(*this, machine.home); }

    bool stun_answers = true;

private:
    void route(const Machine& from, SocketAddress source, const SocketAddress& to, ByteView bytes);
    void enter(Home& home, const SocketAddress& source, SocketAddress to, ByteView bytes);
    /// Returns whether a machine of `home` has that address.
    bool deliver(const Home& home, const SocketAddress& source, const SocketAddress& to, ByteView bytes);

    const Instant& now_;
    std::list<Home> homes_;
    std::list<Machine> machines_;
    std::uint16_t last_port_ = 40'000;
};

} // namespace buckshot::test
