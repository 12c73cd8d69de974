#include "client/embedded/embedded_server.hpp"

#include "common/net/memory_transport.hpp"
#include "common/platform/thread.hpp"
#include "server/app/server_loop.hpp"
#include "server/saves/save_directory.hpp"

#include <mutex>
#include <set>

namespace buckshot {

std::vector<SavedRun> load_saved_runs(const std::filesystem::path& data_dir,
                                      std::vector<std::string>& warnings) {
    return server::list_saved_runs(data_dir, warnings);
}

SavedRun load_run_to_continue(const std::filesystem::path& data_dir, SaveKind kind) {
    storage::Warnings reported_when_listed;
    return server::require_saved_run(data_dir, kind, reported_when_listed);
}

struct EmbeddedServer::Impl {
    std::mutex mutex; ///< Guards the next three, which the server's thread writes and the game's reads.
    std::optional<std::string> failure;
    std::vector<std::string> banned_names;
    std::vector<std::string> warnings;

    MemoryNetwork local;
    server::Server server;
    std::vector<server::Ban> published_bans;
    std::uint16_t port = 0;
    std::optional<BackgroundLoop> thread;

    Impl(const MatchSettings& match, const std::optional<ListenSettings>& listen, const ServerStorage& stored)
        : server(match, listen.value_or(ListenSettings{.max_players = tuning::max_players}),
                 listen && !stored.data_dir.empty() ? open_bans(stored.data_dir) : server::Bans{},
                 server::no_log, stored.identity ? *stored.identity : Identity::generate()) {}

    server::Bans open_bans(const std::filesystem::path& data_dir) {
        return {data_dir / "bans.toml", [this](std::string_view warning) {
                    const std::scoped_lock lock(mutex);
                    warnings.emplace_back(warning);
                }};
    }

    void publish_bans() {
        server::Bans& bans = server.connections().bans();
        if (bans.stored().entries() == published_bans) {
            return;
        }
        published_bans = bans.stored().entries();
        std::vector<server::Ban> newest_first = bans.all();
        std::ranges::reverse(newest_first);
        std::set<std::string> seen;
        const std::scoped_lock lock(mutex);
        banned_names.clear();
        for (const server::Ban& ban : newest_first) {
            if (!ban.name.empty() && seen.insert(ban.name).second) {
                banned_names.push_back(ban.name);
            }
        }
    }

    /// Runs `work`, and returns false if it threw. The first exception's message is kept as the failure.
    bool attempt(const std::function<void()>& work) {
        try {
            work();
            return true;
        } catch (const std::exception& error) {
            const std::scoped_lock lock(mutex);
            failure = failure.value_or(error.what());
            return false;
        }
    }

    /// After a failure the host is likely to start again, so the guests of a saved campaign are told to
    /// redial.
    void stop(bool failed) {
        attempt([this, failed] { server.stop(failed); });
    }

    void run(const BackgroundLoop::KeepGoing& keep_going) {
        const auto publish_and_keep_going = [&] {
            publish_bans();
            return keep_going();
        };
        stop(!attempt([&] { run_server_loop(server, publish_and_keep_going); }));
    }
};

EmbeddedServer::EmbeddedServer(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                               const Network& network, Drive drive, const ServerStorage& stored)
    : impl_(std::make_unique<Impl>(match, listen, stored)) {
    if (listen) {
        impl_->port = impl_->server.listen(network, listen->bind, listen->port);
    }
    server::CampaignSaves& saves = impl_->server.saves();
    if (!stored.data_dir.empty()) {
        saves.open(stored.data_dir, listen ? SaveKind::hosted : SaveKind::solo);
    }
    if (stored.resume) {
        saves.resume(*stored.resume);
    } else if (listen) {
        saves.resume_matching();
    }
    impl_->server.connections().attach(impl_->local.listen(), server::TransportKind::local);
    if (drive == Drive::own_thread) {
        impl_->thread.emplace([&impl = *impl_](const auto& keep_going) { impl.run(keep_going); });
    }
}

EmbeddedServer::~EmbeddedServer() {
    if (!impl_->thread) {
        impl_->stop(failure().has_value());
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
        impl_->publish_bans();
    }
}

std::optional<std::string> EmbeddedServer::failure() const {
    const std::scoped_lock lock(impl_->mutex);
    return impl_->failure;
}

std::vector<std::string> EmbeddedServer::banned_names() const {
    const std::scoped_lock lock(impl_->mutex);
    return impl_->banned_names;
}

std::vector<std::string> EmbeddedServer::take_warnings() {
    const std::scoped_lock lock(impl_->mutex);
    return std::exchange(impl_->warnings, {});
}

} // namespace buckshot
