#include "common/identity/identity_file.hpp"

#include "common/base/error.hpp"

#include <fmt/format.h>

namespace buckshot {
namespace {

constexpr int identity_version = 1;

} // namespace

IdentitySecret load_identity_secret(const std::filesystem::path& data_dir, storage::Warnings& warnings) {
    const storage::VersionedFile file{.path = data_dir / "identity.toml",
                                      .version = identity_version,
                                      .if_damaged = storage::IfDamaged::leave,
                                      .readers = storage::Readers::owner};
    std::error_code ignored;
    if (!std::filesystem::exists(file.path, ignored)) {
        const IdentitySecret secret = IdentitySecret::generate();
        // Another program may create the file first. Then its secret is kept, and read below.
        const bool stored = file.update(warnings, [&secret](storage::Table& table) {
            if (table.empty()) {
                table.push_back({"secret", {to_string(secret)}});
            }
        });
        if (!stored) {
            return secret;
        }
    }
    storage::Warnings errors;
    const storage::Table table = file.load(errors);
    std::optional<IdentitySecret> secret;
    storage::TomlReader::read(table, file.path.string(), errors, [&secret](storage::TomlReader& reader) {
        if (std::string digits; reader.require("secret") && reader.text("secret", digits, 256)) {
            secret = parse_identity_secret(digits);
            if (!secret) {
                reader.warn("secret", "must be 64 hexadecimal digits");
            }
        }
    });
    if (!secret) {
        const std::string& cause = errors.front();
        throw RuntimeError(fmt::format("{}{} Restore it, or delete it to get a new identity.", cause,
                                       cause.ends_with('.') ? "" : "."));
    }
    return *secret;
}

} // namespace buckshot
