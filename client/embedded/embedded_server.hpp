#pragma once

#include "common/game/state/saved_run.hpp"
#include "common/nat/hosting_status.hpp"
#include "common/net/listen_settings.hpp"
#include "common/net/network.hpp"
#include "common/net/transport.hpp"
#include "common/protocol/identity.hpp"

#include <filesystem>
#include <functional>
#include <memory>

namespace buckshot {

/// The campaigns that a data directory holds, newest first. Adds a line to `warnings` for each fault in them.
std::vector<SavedRun> load_saved_runs(const std::filesystem::path& data_dir,
                                      std::vector<std::string>& warnings);
/// The campaign for --continue: the newest, of this kind if there is one. If there is none at all, throws a
/// RuntimeError that says why.
SavedRun load_run_to_continue(const std::filesystem::path& data_dir, SaveKind kind);

/// What an embedded server keeps from one start to the next. By default, nothing.
struct ServerStorage {
    std::filesystem::path data_dir; ///< For saved campaigns, and a hosted game's bans.
    std::optional<Identity> identity;
    /// The campaign to go on with. Without it, a hosted game resumes its autosave for the same match
    /// settings.
    std::optional<SavedRun> resume;
    std::function<Day()> calendar; ///< If set, replaces the system's for the daily hunt.
};

/// Runs the dedicated server's code inside the client, for solo play and for hosting (a listen server).
class EmbeddedServer {
public:
    enum class Drive : std::uint8_t {
        own_thread,
        by_caller, ///< The caller calls `update`, as a test does, and a web page, which has one thread.
    };

    /// Opens no socket unless `listen` is given. Then it throws a RuntimeError if the port cannot be bound,
    /// and a UsageError if bans.toml cannot be read.
    EmbeddedServer(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                   const Network& network, Drive drive = Drive::own_thread, const ServerStorage& stored = {});
    /// Saves the campaign, and notifies every client that the host has left.
    ~EmbeddedServer();

    /// Returns an in-memory transport to this server, for the local player.
    [[nodiscard]] std::unique_ptr<Transport> connect();
    /// The UDP port, or 0 if the server is not listening.
    [[nodiscard]] std::uint16_t port() const;
    /// Does nothing with `Drive::own_thread`.
    void update(Instant now);
    /// Makes the server's time pass at this fraction of real time. Its ticks are the same, but further apart.
    void set_speed(float speed);

    // These are for a server that is listening. Each request is carried out by the server's next update.

    [[nodiscard]] HostingStatus hosting() const;
    /// A game that is opened this way admits only those with the invite or the password. It stays so if it is
    /// closed again, in case the router keeps the mapping.
    void set_internet(bool on);
    void new_invite();
    /// In a web page, where each guest needs a link of their own: puts the next one in `hosting`.
    void next_invite();
    void accept_reply(std::string text);
    /// Why a reply was not accepted, if one has been refused since the last call.
    std::optional<std::string> take_reply_error();

    /// The message of the exception that stopped the server, if one has.
    [[nodiscard]] std::optional<std::string> failure() const;
    /// The names on the bans in force, each once, latest first.
    [[nodiscard]] std::vector<std::string> banned_names() const;
    /// What has gone wrong with the server's files since the last call.
    std::vector<std::string> take_warnings();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace buckshot
