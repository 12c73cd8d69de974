#include "server/dedicated/live_settings.hpp"

#include "common/base/error.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

namespace buckshot::dedicated {
namespace {

/// Whether `file` is a copy that systemd made for the service as it started, which no edit ever reaches.
bool is_service_credential(const std::filesystem::path& file) {
    const char* const directory = std::getenv("CREDENTIALS_DIRECTORY");
    return directory != nullptr && file.parent_path() == directory;
}

} // namespace

void LiveSettings::reload(const std::optional<storage::ConfigFile>& sent, Reply& reply) {
    const std::filesystem::path& own = started_with_.config;
    try {
        std::error_code ignored;
        if (sent) {
            apply(*sent, reply);
        } else if (own.empty()) {
            reply.say("the settings stay as they are, as the server was started without --config");
        } else if (is_service_credential(own)) {
            throw UsageError(
                "the service has only a copy of them; run systemctl reload spider-buckshot-server");
        } else if (std::filesystem::is_other(own, ignored)) {
            throw UsageError(own.string() + " is a pipe or a device, which cannot be read again");
        } else {
            apply(storage::ConfigFile::read(own), reply);
        }
    } catch (const UsageError& error) {
        reply.fail(fmt::format("did not reload the settings: {}", error.what()));
    }
}

void LiveSettings::apply(const storage::ConfigFile& file, Reply& reply) {
    const ServerOptions options = combine_options(file, started_with_.arguments);
    const bool new_password = std::exchange(password_, options.listen.password) != options.listen.password;
    server_.reconfigure(options.match, options.listen);
    server_.set_rules(options.rules);
    reply.say("reloaded " + file.name);
    if (new_password && !password_.empty() && server_.listening()) {
        reply.say("the invite still works without the password; `invite new` revokes it");
    }

    const ServerOptions& old = started_with_;
    for (const auto& [key, changed] :
         {std::pair{"port", options.listen.port != old.listen.port},
          {"bind", options.listen.bind != old.listen.bind},
          {"stun", options.listen.stun_servers != old.listen.stun_servers},
          {"web", options.listen.web != old.listen.web},
          {"web-root", options.listen.web_root != old.listen.web_root},
          {"trusted-proxy", options.listen.trusted_proxies != old.listen.trusted_proxies},
          {"data-dir", options.data_dir != old.data_dir},
          {"continue", options.resumes != old.resumes},
          {"quit-after", options.quit_after != old.quit_after},
          {"report", options.report != old.report},
          {"simulate", options.simulate != old.simulate}}) {
        if (changed) {
            reply.say(fmt::format("{} changes only when the server is started again", key));
        }
    }
}

} // namespace buckshot::dedicated
