#pragma once

#include "common/net/address.hpp"
#include "common/storage/versioned_file.hpp"
#include "server/net/log.hpp"

namespace buckshot::server {

struct Ban {
    Ip address;
    std::string name; ///< The banned player's name, as a reminder for the operator.

    bool operator==(const Ban&) const = default;
};

/// The addresses that may not join.
class Bans {
public:
    static constexpr std::size_t max_count = 2000;

    /// Kept in memory only.
    Bans() = default;
    /// Stored in `file`. File errors go to `log`, and a ban that cannot be saved still applies until exit.
    /// A wrong key or value throws a UsageError that names its line, since skipping it would lift a ban.
    Bans(const std::filesystem::path& file, Log log);

    [[nodiscard]] bool has(Ip address) const;
    [[nodiscard]] const std::vector<Ban>& all() const { return bans_; }
    void add(const Ban& ban);
    void remove(Ip address);

private:
    void save(const std::function<void(storage::List&)>& change);

    std::optional<storage::VersionedFile> file_;
    Log log_ = no_log;
    std::vector<Ban> bans_;
};

} // namespace buckshot::server
