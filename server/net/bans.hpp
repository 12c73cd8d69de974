#pragma once

#include "common/base/identity_key.hpp"
#include "common/net/address.hpp"
#include "common/platform/local_time.hpp"
#include "common/storage/shared_list.hpp"
#include "server/net/log.hpp"

namespace buckshot::server {

/// Keeps out whoever has the key, and whoever comes from the addresses. It has at least one of the two.
struct Ban {
    static constexpr std::size_t max_reason_length = 120;

    std::optional<IpRange> addresses{};
    std::optional<IdentityKey> key{};
    std::string name{}; ///< The banned player's name, as a reminder for the operator.
    std::string reason{};
    std::optional<WallTime> until{}; ///< Without it, the ban lasts until it is lifted.

    bool operator==(const Ban&) const = default;
};

/// Who may not join. Servers that share the file see each other's bans within a second or two, and no call
/// but the constructor and the destructor waits for the disk.
class Bans {
public:
    static constexpr std::size_t max_count = 2000;

    /// Kept in memory only.
    Bans() = default;
    explicit Bans(WallClock clock) : clock_(std::move(clock)) {}
    /// Stored in `file`. If that exists and cannot be read, throws a UsageError with the line and the cause,
    /// since going on without it would lift every ban. Later errors go to `log`; a ban that cannot be saved
    /// still applies, and is saved as soon as it can be.
    Bans(const std::filesystem::path& file, Log log, WallClock clock = wall_time);

    /// A ban in force on either the address or the key, or null. Valid until the next call that is not const.
    [[nodiscard]] const Ban* find(std::optional<Ip> address, const std::optional<IdentityKey>& key) const;
    /// The bans in force.
    [[nodiscard]] std::vector<Ban> all() const;
    [[nodiscard]] WallTime now() const { return clock_(); }

    /// Replaces any ban on the same addresses and key. Returns false if there are already `max_count`.
    bool add(const Ban& ban);
    /// Each returns false if there is no such ban.
    bool remove(const Ban& ban);
    bool remove_named(std::string_view name);

    /// Call once per server update, to take in what has changed in the file.
    void update(Instant now) { list_->update(now); }
    [[nodiscard]] storage::SharedList<Ban>& stored() { return *list_; }

private:
    std::unique_ptr<storage::SharedList<Ban>> list_ = std::make_unique<storage::SharedList<Ban>>();
    WallClock clock_ = wall_time;
};

} // namespace buckshot::server
