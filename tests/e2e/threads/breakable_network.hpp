#pragma once

#include "common/net/udp/udp_network.hpp"

#include <atomic>
#include <stdexcept>

namespace buckshot {

/// UDP, except that a server's transport throws when it is polled while `broken` is set.
class BreakableNetwork : public Network {
public:
    static constexpr const char* error = "the socket is on fire";

    [[nodiscard]] OpenPort listen(Ip bind, std::uint16_t port) const override {
        OpenPort open = udp_network().listen(bind, port);
        open.transport = std::make_unique<Breakable>(std::move(open.transport), broken);
        return open;
    }
    [[nodiscard]] std::unique_ptr<Transport> connect(std::unique_ptr<ServerLocator> locator,
                                                     Ip bind) const override {
        return udp_network().connect(std::move(locator), bind);
    }
    [[nodiscard]] std::unique_ptr<DatagramSocket> open_socket(Ip bind) const override {
        return udp_network().open_socket(bind);
    }
    [[nodiscard]] std::vector<LocalAddress> local_addresses(Ip bind) const override {
        return udp_network().local_addresses(bind);
    }
    [[nodiscard]] HostLookup look_up(const std::string& host) const override {
        return udp_network().look_up(host);
    }
    [[nodiscard]] std::unique_ptr<PortMapper> map_port(Ip /*bind*/, Port /*port*/) const override {
        throw std::logic_error("no test may ask a real router");
    }

    std::atomic<bool> broken = false;

private:
    class Breakable : public Transport {
    public:
        Breakable(std::unique_ptr<Transport> inner, const std::atomic<bool>& is_broken)
            : inner_(std::move(inner)), broken_(is_broken) {}

        PeerId connect() override { return inner_->connect(); }
        std::optional<NetEvent> poll(Instant now) override {
            if (broken_) {
                throw std::logic_error(error);
            }
            return inner_->poll(now);
        }
        void send(PeerId peer, Channel channel, ByteView bytes) override {
            inner_->send(peer, channel, bytes);
        }
        void flush() override { inner_->flush(); }
        void close(PeerId peer) override { inner_->close(peer); }
        void wait(Duration timeout) override { inner_->wait(timeout); }

    private:
        std::unique_ptr<Transport> inner_;
        const std::atomic<bool>& broken_;
    };
};

} // namespace buckshot
