#pragma once

#include "common/base/identity_key.hpp"
#include "common/storage/shared_list.hpp"
#include "server/net/log.hpp"

namespace buckshot::server {

/// A set of players, by identity: a server's admins, or its allow list. It is stored and shared as Bans is.
class KeyList {
public:
    static constexpr std::size_t max_count = 1000;

    struct Entry {
        IdentityKey key;
        std::string name{}; ///< A reminder for the operator. It gives nobody any right.

        bool operator==(const Entry&) const = default;
    };

    /// Kept in memory only.
    KeyList() = default;
    /// Stored in `file`. If that exists and cannot be read, throws a UsageError with the line and the cause.
    /// Later errors go to `log`.
    KeyList(const std::filesystem::path& file, Log log);

    [[nodiscard]] bool contains(const IdentityKey& key) const;
    [[nodiscard]] const std::vector<Entry>& all() const { return list_->entries(); }

    /// Replaces any entry with the same key. Returns false if there are already `max_count`.
    bool add(Entry entry);
    void remove(const IdentityKey& key);

    /// Call once per server update, to take in what has changed in the file.
    void update(Instant now) { list_->update(now); }
    [[nodiscard]] storage::SharedList<Entry>& stored() { return *list_; }

private:
    std::unique_ptr<storage::SharedList<Entry>> list_ = std::make_unique<storage::SharedList<Entry>>();
};

} // namespace buckshot::server
