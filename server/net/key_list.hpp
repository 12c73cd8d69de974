#pragma once

#include "common/base/identity_key.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace buckshot::server {

/// A set of players, by identity: a server's admins, or its allow list.
class KeyList {
public:
    struct Entry {
        IdentityKey key;
        std::string name; ///< A reminder for the operator. It gives nobody any right.
    };

    [[nodiscard]] bool contains(const IdentityKey& key) const {
        return std::ranges::count(entries_, key, &Entry::key) > 0;
    }
    void add(Entry entry) {
        remove(entry.key);
        entries_.push_back(std::move(entry));
    }
    void remove(const IdentityKey& key) {
        std::erase_if(entries_, [&key](const Entry& entry) { return entry.key == key; });
    }

private:
    std::vector<Entry> entries_;
};

} // namespace buckshot::server
