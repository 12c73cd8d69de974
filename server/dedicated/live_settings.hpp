#pragma once

#include "server/app/server.hpp"
#include "server/dedicated/options.hpp"
#include "server/dedicated/reply.hpp"

namespace buckshot::dedicated {

/// Applies a changed configuration file to a running server.
class LiveSettings {
public:
    /// `options` are those that the server was started with.
    LiveSettings(server::Server& server, ServerOptions options)
        : server_(server), started_with_(std::move(options)) {}

    /// Applies `sent`, or else the server's own file, under the flags that it was started with. A file with a
    /// mistake changes nothing.
    void reload(const std::optional<storage::ConfigFile>& sent, Reply& reply);

private:
    void apply(const storage::ConfigFile& file, Reply& reply);

    server::Server& server_;
    ServerOptions started_with_;
    std::string password_ = started_with_.listen.password;
};

} // namespace buckshot::dedicated
