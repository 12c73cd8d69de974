#pragma once

#include "common/protocol/identity.hpp"
#include "common/storage/versioned_file.hpp"

namespace buckshot {

/// Reads the secret in a data directory's identity.toml, and creates that file the first time. Only its owner
/// can read it. If it cannot be created, this adds a warning and returns a secret that is stored nowhere.
///
/// Throws a RuntimeError, with the line and the cause, for a file that is there but cannot be read. That file
/// is left as it is, since a new secret would lose every seat, saved build and right that goes by the old.
IdentitySecret load_identity_secret(const std::filesystem::path& data_dir, storage::Warnings& warnings);

} // namespace buckshot
