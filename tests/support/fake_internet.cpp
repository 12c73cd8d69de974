#include "tests/support/fake_internet.hpp"

#include "common/net/enet/client_transport.hpp"
#include "common/net/enet/enet_transport.hpp"
#include "common/net/listen_settings.hpp"
#include "tests/support/stun_answer.hpp"

namespace buckshot::test {
namespace {

/// As Linux has it for a flow that has had no answer.
constexpr Duration flow_timeout = 30s;
constexpr std::array stun_ips{Ip::v4(0x0B000064), Ip::v4(0x0B000065)};

class FakeMapper final : public PortMapper {
public:
    FakeMapper(FakeInternet::Home& home, const SocketAddress& inner,
               std::map<std::uint16_t, SocketAddress>& forwarded)
        : home_(home), inner_(inner), forwarded_(forwarded) {
        forward(true);
    }
    ~FakeMapper() override { forward(false); }

    [[nodiscard]] PortMapping mapping() const override {
        return {home_.router.mapping, "UPnP", {home_.outer(), inner_.port}};
    }
    void set_wanted(bool wanted) override { forward(wanted); }

private:
    void forward(bool on) {
        forwarded_.erase(inner_.port);
        if (on && home_.router.mapping == PortMapping::State::mapped) {
            forwarded_[inner_.port] = inner_;
        }
    }

    FakeInternet::Home& home_;
    SocketAddress inner_;
    std::map<std::uint16_t, SocketAddress>& forwarded_;
};

class UnvisitedWebTransport final : public WebTransport {
public:
    explicit UnvisitedWebTransport(std::uint16_t port) : port_(port) {}

    [[nodiscard]] std::uint16_t port() const override { return port_; }
    void set_server_name(const std::string& /*name*/) override {}
    PeerId connect() override { return PeerId::none; }
    std::optional<NetEvent> poll(Instant /*now*/) override { return std::nullopt; }
    void send(PeerId /*peer*/, Channel /*channel*/, ByteView /*bytes*/) override {}
    void flush() override {}
    void close(PeerId /*peer*/) override {}
    void wait(Duration /*timeout*/) override {}

private:
    std::uint16_t port_;
};

} // namespace

class FakeInternet::Machine::Socket final : public DatagramSocket {
public:
    Socket(const Machine& machine, std::uint16_t port)
        : machine_(machine), port_(port != 0 ? port : ++machine.internet_.last_port_) {
        machine_.inboxes_[port_] = {};
    }
    ~Socket() override { machine_.inboxes_.erase(port_); }

    [[nodiscard]] std::uint16_t port() const override { return port_; }
    void send(const Path& path, ByteView bytes) override {
        machine_.sent.push_back({machine_.internet_.now_, path.remote, {bytes.begin(), bytes.end()}});
        const Ip source = path.local.is_unspecified() ? machine_.own(path.remote.ip.is_v4()) : path.local;
        if (!source.is_unspecified()) {
            machine_.internet_.route(machine_, {source, port_}, path.remote, bytes);
        }
    }
    std::optional<Datagram> receive() override {
        std::deque<Datagram>& inbox = machine_.inboxes_[port_];
        if (inbox.empty()) {
            return std::nullopt;
        }
        Datagram datagram = std::move(inbox.front());
        inbox.pop_front();
        return datagram;
    }
    void wait(Duration /*timeout*/) override {}

private:
    const Machine& machine_;
    std::uint16_t port_;
};

FakeInternet::Machine::Machine(FakeInternet& internet, Home& its_home) : home(its_home), internet_(internet) {
    const auto last = static_cast<std::uint8_t>(++home.machines + 1);
    interfaces.push_back({"eth0", Ip::v4(0xC0A80100 + last), 120, Ip::v4(0xC0A80101)});
    if (home.router.ipv6) {
        interfaces.push_back(
            {"eth0", Ip::v6({0x20, 0x01, 0x0D, 0xB8, 0, home.number, 0, 0, 0, 0, 0, 0, 0, 0, 0, last}), 64});
    }
    const std::vector<Endpoint> servers = default_stun_servers();
    for (std::size_t i = 0; i < servers.size(); ++i) {
        names[servers[i].host] = {stun_ips.at(i)};
    }
}

OpenPort FakeInternet::Machine::listen(Ip /*bind*/, std::uint16_t port) const {
    return listen_enet(std::make_unique<Socket>(*this, port));
}

std::unique_ptr<WebTransport> FakeInternet::Machine::listen_web(const Site& /*site*/,
                                                                const WebSettings& settings) const {
    if (taken_tcp_ports.contains(settings.bind.port)) {
        throw RuntimeError("that TCP port is taken");
    }
    return std::make_unique<UnvisitedWebTransport>(settings.bind.port);
}

std::unique_ptr<Transport> FakeInternet::Machine::connect(std::unique_ptr<ServerLocator> locator,
                                                          Ip bind) const {
    return make_client_transport(open_socket(bind), std::move(locator));
}

std::unique_ptr<DatagramSocket> FakeInternet::Machine::open_socket(Ip /*bind*/) const {
    return std::make_unique<Socket>(*this, 0);
}

std::vector<LocalAddress> FakeInternet::Machine::local_addresses(Ip bind) const {
    return reachable_addresses(interfaces, bind);
}

HostLookup FakeInternet::Machine::look_up(const std::string& host) const {
    ++lookups;
    return [this, host]() -> std::optional<std::vector<Ip>> {
        if (names.contains(host)) {
            return names.at(host);
        }
        return literal_addresses(host).empty() ? std::nullopt : std::optional(literal_addresses(host));
    };
}

std::unique_ptr<PortMapper> FakeInternet::Machine::map_port(Ip /*bind*/, Port port) const {
    ++requests_to_router;
    return std::make_unique<FakeMapper>(home, SocketAddress{own(true), port.number},
                                        port.is_tcp() ? home.forwarded_tcp : home.forwarded);
}

Ip FakeInternet::Machine::own(bool v4) const {
    const auto found =
        std::ranges::find(interfaces, v4, [](const InterfaceAddress& each) { return each.ip.is_v4(); });
    return found == interfaces.end() ? Ip{} : found->ip;
}

FakeInternet::Machine& FakeInternet::add_home(const RouterSettings& router) {
    homes_.push_back({router, static_cast<std::uint8_t>(homes_.size() + 1)});
    return machines_.emplace_back(*this, homes_.back());
}

void FakeInternet::route(const Machine& from, SocketAddress source, const SocketAddress& to, ByteView bytes) {
    Home& home = from.home;
    if (deliver(home, source, to, bytes) || !is_public(to.ip) || home.cut_off) {
        return;
    }
    auto& [outer_port, last_used] = home.flows[{source, to}];
    if (now_ - last_used > flow_timeout) {
        const bool new_port = home.router.symmetric && to.ip.is_v4() && !home.forwarded.contains(source.port);
        outer_port = new_port ? ++last_port_ : source.port;
    }
    last_used = now_;
    source = {to.ip.is_v4() ? home.outer() : source.ip, outer_port};
    if (std::ranges::count(stun_ips, to.ip) > 0 && stun_answers) {
        enter(home, to, source, stun_answer(bytes, source));
    }
    for (Home& other : homes_) {
        if (&other != &home && (to.ip.is_v4() ? to.ip == other.outer() : to.ip.octets()[5] == other.number)) {
            enter(other, source, to, bytes);
        }
    }
}

void FakeInternet::enter(Home& home, const SocketAddress& source, SocketAddress to, ByteView bytes) {
    const auto flow = std::ranges::find_if(home.flows, [&](const auto& entry) {
        return entry.first.second == source && entry.second.first == to.port &&
               now_ - entry.second.second <= flow_timeout;
    });
    if (flow != home.flows.end()) {
        to = flow->first.first;
    } else if (to.ip.is_v4() && home.forwarded.contains(to.port)) {
        to = home.forwarded[to.port];
    } else if (to.ip.is_v4() || !home.router.ipv6_open) {
        return;
    }
    if (!home.cut_off) {
        deliver(home, source, to, bytes);
    }
}

bool FakeInternet::deliver(const Home& home, const SocketAddress& source, const SocketAddress& to,
                           ByteView bytes) {
    bool found = false;
    for (const Machine& machine : machines_) {
        for (const LocalAddress& local :
             &machine.home == &home ? machine.local_addresses({}) : std::vector<LocalAddress>{}) {
            const bool for_it = to.ip == local.ip || to.ip == local.broadcast();
            if (for_it && machine.inboxes_.contains(to.port)) {
                machine.inboxes_[to.port].push_back({{source, local.ip}, {bytes.begin(), bytes.end()}});
            }
            found = found || for_it;
        }
    }
    return found;
}

} // namespace buckshot::test
