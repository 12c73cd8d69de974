#include "client/embedded/embedded_server.hpp"

#include "common/net/memory_transport.hpp"
#include "common/platform/thread.hpp"
#include "server/app/server_loop.hpp"
#include "server/saves/save_directory.hpp"

#include <mutex>

namespace buckshot {

std::optional<Checkpoint> load_recovery_point(const std::filesystem::path& data_dir,
                                              std::vector<std::string>& warnings) {
    const std::vector<SavedRun> runs = server::list_saved_runs(data_dir, warnings);
    return runs.empty() ? std::nullopt : std::optional(runs.front().point());
}

Checkpoint require_recovery_point(const std::filesystem::path& data_dir) {
    storage::Warnings warnings;
    return server::require_saved_run(data_dir, SaveKind::solo, warnings).point();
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

    void stop() {
        attempt([this] { server.stop(); });
    }
};

EmbeddedServer::EmbeddedServer(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                               const Network& network, Drive drive, const std::filesystem::path& data_dir)
    : impl_(std::make_unique<Impl>(match,
                                   listen.value_or(ListenSettings{.max_players = tuning::max_players}))) {
    if (!data_dir.empty()) {
        impl_->server.saves().open(data_dir, listen ? SaveKind::hosted : SaveKind::solo);
    }
    if (listen) {
        impl_->port = impl_->server.listen(network, listen->bind, listen->port);
    }
    impl_->server.connections().attach(impl_->local.listen(), server::TransportKind::local);
    if (drive == Drive::own_thread) {
        impl_->thread.emplace([&impl = *impl_](const auto& keep_going) {
            impl.attempt([&] { run_server_loop(impl.server, keep_going); });
            impl.stop();
        });
    }
}

EmbeddedServer::~EmbeddedServer() {
    if (!impl_->thread) {
        impl_->stop();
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
