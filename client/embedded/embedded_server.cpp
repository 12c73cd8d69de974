#include "client/embedded/embedded_server.hpp"

#include "common/net/memory_transport.hpp"
#include "common/platform/thread.hpp"
#include "server/app/server_loop.hpp"
#include "server/match/save_file.hpp"

#include <mutex>

namespace buckshot {

std::optional<Checkpoint> load_recovery_point(const std::filesystem::path& data_dir,
                                              std::vector<std::string>& warnings) {
    return server::load_recovery_point(data_dir, warnings);
}

Checkpoint require_recovery_point(const std::filesystem::path& data_dir) {
    return server::require_recovery_point(data_dir);
}

struct EmbeddedServer::Impl {
    MemoryNetwork local;
    server::Server server;
    std::uint16_t port = 0;
    std::mutex failure_mutex;
    std::optional<std::string> failure;
    std::optional<BackgroundLoop> thread;

    Impl(const MatchSettings& match, const ListenSettings& listen) : server(match, listen) {}

    /// Runs `work`, and returns false if it threw. The first exception's message is kept as the failure.
    bool attempt(const std::function<void()>& work) {
        try {
            work();
            return true;
        } catch (const std::exception& error) {
            const std::scoped_lock lock(failure_mutex);
            failure = failure.value_or(error.what());
            return false;
        }
    }

    void disconnect_all() {
        attempt([this] { server.connections().disconnect_all(); });
    }
};

EmbeddedServer::EmbeddedServer(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                               const Network& network, Drive drive, const std::filesystem::path& data_dir)
    : impl_(std::make_unique<Impl>(match,
                                   listen.value_or(ListenSettings{.max_players = tuning::max_players}))) {
    impl_->server.set_data_directory(data_dir);
    if (listen) {
        impl_->port = impl_->server.listen(network, listen->bind, listen->port);
    }
    impl_->server.connections().attach(impl_->local.listen(), server::TransportKind::local);
    if (drive == Drive::own_thread) {
        impl_->thread.emplace([&impl = *impl_](const auto& keep_going) {
            if (!impl.attempt([&] { run_server_loop(impl.server, keep_going); })) {
                impl.disconnect_all();
            }
        });
    }
}

EmbeddedServer::~EmbeddedServer() {
    if (!impl_->thread) {
        impl_->disconnect_all();
    }
}

std::unique_ptr<Transport> EmbeddedServer::connect() {
    return impl_->local.client();
}

std::uint16_t EmbeddedServer::port() const {
    return impl_->port;
}

void EmbeddedServer::update(Instant now) {
    if (!impl_->thread && !failure()) {
        impl_->attempt([&] { impl_->server.update(now); });
    }
}

std::optional<std::string> EmbeddedServer::failure() const {
    const std::scoped_lock lock(impl_->failure_mutex);
    return impl_->failure;
}

} // namespace buckshot
