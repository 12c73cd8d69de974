#pragma once

#include "common/platform/thread.hpp"
#include "common/protocol/invite/invite.hpp"
#include "common/storage/versioned_file.hpp"
#include "server/net/log.hpp"

namespace buckshot::server {

/// The secret in a server's invite, kept in a data directory's invite-secrets.toml so that the invite
/// outlasts a restart. Servers that share the directory have one secret for each address and port, as their
/// passwords may differ.
class StoredSecret {
public:
    /// Is given the cause if the secret could not be saved.
    using Saved = std::function<void(const std::optional<std::string>& error)>;

    /// Kept in memory only.
    StoredSecret() { randomize(secret_); }
    /// Reads the secret for `bind`, or makes one. Problems with the file go to `log`. With port 0 the invite
    /// is new at every start anyway, so nothing is stored.
    void open(const std::filesystem::path& data_dir, const SocketAddress& bind, const Log& log);

    [[nodiscard]] const InviteSecret& get() const { return secret_; }
    /// Makes a new secret, and saves it in the background. `update` or `finish` then calls `saved`.
    void replace(Saved saved);
    void update() { worker_.poll(); }
    void finish() { worker_.finish(); }

private:
    void save(Saved saved);

    InviteSecret secret_{};
    std::optional<storage::VersionedFile> file_;
    std::string address_;
    BackgroundWorker worker_;
};

} // namespace buckshot::server
