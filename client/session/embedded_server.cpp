#include "client/session/embedded_server.hpp"

#include "common/net/memory_transport.hpp"
#include "server/app/server_loop.hpp"
#include "server/match/save_file.hpp"

#include <atomic>
#include <thread>

namespace buckshot {

std::optional<RecoveryPoint> load_recovery_point(const std::filesystem::path& data_dir,
                                                 std::vector<std::string>& warnings) {
    return server::load_recovery_point(data_dir, warnings);
}

RecoveryPoint require_recovery_point(const std::filesystem::path& data_dir) {
    return server::require_recovery_point(data_dir);
}

struct EmbeddedServer::Impl {
    MemoryNetwork network;
    server::Server server;
    std::uint16_t port = 0;
    std::atomic<bool> running = true;
    std::thread thread;

    Impl(const MatchSettings& match, const ListenSettings& listen) : server(match, listen) {}
};

EmbeddedServer::EmbeddedServer(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                               Drive drive, const std::filesystem::path& data_dir)
    : impl_(std::make_unique<Impl>(match,
                                   listen.value_or(ListenSettings{.max_players = tuning::max_players}))) {
    impl_->server.set_data_directory(data_dir);
    if (listen) {
        impl_->port = impl_->server.listen_udp(listen->bind, listen->port);
    }
    impl_->server.connections().attach(impl_->network.listen(), server::TransportKind::local);
    if (drive == Drive::own_thread) {
        impl_->thread = std::thread(
            [&impl = *impl_] { run_server_loop(impl.server, [&impl] { return impl.running.load(); }); });
    }
}

EmbeddedServer::~EmbeddedServer() {
    impl_->running = false;
    if (impl_->thread.joinable()) {
        impl_->thread.join();
    } else {
        impl_->server.connections().disconnect_all();
    }
}

std::unique_ptr<Transport> EmbeddedServer::connect() {
    return impl_->network.client();
}

std::uint16_t EmbeddedServer::port() const {
    return impl_->port;
}

void EmbeddedServer::update(Instant now) {
    if (!impl_->thread.joinable()) {
        impl_->server.update(now);
    }
}

} // namespace buckshot
