#include "client/session/embedded_server.hpp"

#include "common/net/memory_transport.hpp"
#include "server/app/server_loop.hpp"
#include "server/match/save_file.hpp"

#include <atomic>
#include <thread>

namespace buckshot {

std::optional<RecoveryPoint> load_recovery_point(const std::filesystem::path& data_dir,
                                                 std::vector<std::string>& notices) {
    return host::load_recovery_point(data_dir, notices);
}

RecoveryPoint require_recovery_point(const std::filesystem::path& data_dir) {
    return host::require_recovery_point(data_dir);
}

struct EmbeddedServer::Parts {
    MemoryNetwork network;
    host::Server server;
    std::uint16_t port = 0;
    std::atomic<bool> running = true;
    std::thread thread;

    Parts(const MatchSettings& match, const ListenSettings& listen) : server(match, listen) {}
};

EmbeddedServer::EmbeddedServer(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                               Drive drive, const std::filesystem::path& data_dir)
    : parts_(std::make_unique<Parts>(match,
                                     listen.value_or(ListenSettings{.max_players = rules::max_players}))) {
    parts_->server.keep_recovery_points_in(data_dir);
    if (listen) {
        parts_->port = parts_->server.listen_udp(listen->bind, listen->port);
    }
    parts_->server.clients().attach(parts_->network.listen(), host::Reach::local);
    if (drive == Drive::own_thread) {
        parts_->thread = std::thread(
            [&parts = *parts_] { serve(parts.server, [&parts] { return parts.running.load(); }); });
    }
}

EmbeddedServer::~EmbeddedServer() {
    parts_->running = false;
    if (parts_->thread.joinable()) {
        parts_->thread.join();
    } else {
        parts_->server.clients().dismiss_everyone();
    }
}

std::unique_ptr<Transport> EmbeddedServer::connect() {
    return parts_->network.client();
}

std::uint16_t EmbeddedServer::port() const {
    return parts_->port;
}

void EmbeddedServer::update(Instant now) {
    if (!parts_->thread.joinable()) {
        parts_->server.update(now);
    }
}

} // namespace buckshot
