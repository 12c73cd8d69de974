#include "client/embedded/embedded_server.hpp"

#include "common/base/error.hpp"
#include "common/net/memory_transport.hpp"
#include "common/platform/thread.hpp"
#include "server/app/server.hpp"
#include "server/saves/save_directory.hpp"

#include <atomic>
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
    std::mutex mutex; ///< Guards the rest of this group, which the server's thread and the game's share.
    std::optional<std::string> failure;
    std::vector<std::string> banned_names;
    std::vector<std::string> warnings;
    HostingStatus hosting;
    std::optional<std::string> reply_error;
    std::vector<std::function<void()>> requests;

    std::atomic<float> speed = 1;

    std::optional<Instant> last_real_time;
    Duration lost_time{}; ///< How far the server's clock has fallen behind, by running slowly.
    MemoryNetwork local;
    server::Server server;
    std::vector<server::Ban> published_bans;
    std::optional<BackgroundLoop> thread;

    Impl(const MatchSettings& match, const std::optional<ListenSettings>& listen, const ServerStorage& stored)
        : server(match, listen.value_or(ListenSettings{.max_players = tuning::max_players}),
                 listen && !stored.data_dir.empty() ? open_bans(stored.data_dir) : server::Bans{},
                 server::no_log, stored.identity ? *stored.identity : Identity::generate()) {}

    server::Log warner() {
        return [this](std::string_view warning) {
            const std::scoped_lock lock(mutex);
            warnings.emplace_back(warning);
        };
    }

    server::Bans open_bans(const std::filesystem::path& data_dir) {
        return {data_dir / "bans.toml", warner()};
    }

    void request(std::function<void()> work) {
        const std::scoped_lock lock(mutex);
        requests.push_back(std::move(work));
    }

    /// Advances the server's clock to the real time `now`, and reads it.
    Instant server_time(Instant now) {
        const Duration elapsed = now - std::exchange(last_real_time, now).value_or(now);
        lost_time += std::chrono::round<Duration>(elapsed * (1 - static_cast<double>(speed)));
        return now - lost_time;
    }

    /// Carries out the game's requests, and publishes what the game shows. For the server's thread.
    void sync() {
        std::unique_lock lock(mutex);
        const std::vector<std::function<void()>> taken = std::exchange(requests, {});
        lock.unlock();
        for (const std::function<void()>& work : taken) {
            work();
        }
        publish_bans();
        if (server.listening()) {
            lock.lock();
            hosting = server.hosting();
        }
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
        stop(!attempt([&] {
            for (sync(); keep_going(); sync()) {
                server.update(server_time(Clock::now()));
                server.wait(server_time(Clock::now()), static_cast<double>(speed));
            }
        }));
    }
};

EmbeddedServer::EmbeddedServer(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                               const Network& network, Drive drive, const ServerStorage& stored)
    : impl_(std::make_unique<Impl>(match, listen, stored)) {
    if (stored.calendar) {
        impl_->server.match().set_calendar(stored.calendar);
    }
    if (listen) {
        if (const PageNetwork* const page = network.page()) {
            impl_->server.listen_by_webrtc(*page);
        } else {
            impl_->server.listen(network, stored.data_dir, impl_->warner());
        }
        impl_->hosting = impl_->server.hosting();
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
    return hosting().port;
}

void EmbeddedServer::update(Instant now) {
    if (!impl_->thread && !failure()) {
        impl_->attempt([&] {
            impl_->server.update(impl_->server_time(now));
            impl_->sync();
        });
    }
}

void EmbeddedServer::set_speed(float speed) {
    impl_->speed = speed;
}

HostingStatus EmbeddedServer::hosting() const {
    const std::scoped_lock lock(impl_->mutex);
    return impl_->hosting;
}

void EmbeddedServer::set_internet(bool on) {
    impl_->request([&impl = *impl_, on] {
        impl.server.set_internet(on);
        if (on) {
            impl.server.connections().handshake().set_invite_only(true);
        }
    });
}

void EmbeddedServer::new_invite() {
    impl_->request([&impl = *impl_] {
        impl.server.new_invite([warn = impl.warner()](const std::optional<std::string>& error) {
            if (error) {
                warn("The old invite will work again after a restart: " + *error);
            }
        });
    });
}

void EmbeddedServer::next_invite() {
    impl_->request([&impl = *impl_] { impl.server.next_invite(); });
}

void EmbeddedServer::accept_reply(std::string text) {
    impl_->request([&impl = *impl_, text = std::move(text)] {
        try {
            impl.server.accept_reply(text);
        } catch (const UsageError& error) {
            const std::scoped_lock lock(impl.mutex);
            impl.reply_error = error.what();
        }
    });
}

std::optional<std::string> EmbeddedServer::take_reply_error() {
    const std::scoped_lock lock(impl_->mutex);
    return std::exchange(impl_->reply_error, std::nullopt);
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
