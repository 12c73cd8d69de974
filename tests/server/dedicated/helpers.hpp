#pragma once

#include "common/base/error.hpp"
#include "common/base/identity_key.hpp"
#include "common/base/utf8.hpp"
#include "tests/support/temp_directory.hpp"

#include <functional>

namespace buckshot::dedicated {

using Strings = std::vector<std::string>;

/// The message of the UsageError that `act` throws.
inline std::string usage_error_of(const std::function<void()>& act) {
    try {
        act();
    } catch (const UsageError& error) {
        return error.what();
    }
    return "no complaint";
}

/// The key whose every byte is `byte`.
inline IdentityKey key_of(std::uint8_t byte) {
    IdentityKey key;
    key.bytes.fill(byte);
    return key;
}

/// A stored file as some version of the game wrote it.
inline std::string sample(const std::string& name) {
    return contents_of(BUCKSHOT_SOURCE_DIR "/tests/server/dedicated/" + name);
}

} // namespace buckshot::dedicated
