#include "server/invites/stored_secret.hpp"

#include <map>

namespace buckshot::server {
namespace {

constexpr int invite_secrets_version = 1;
constexpr std::string_view secret_rows_key = "secrets";

using SecretsByPort = std::map<int, InviteSecret>;

SecretsByPort read_secrets(storage::TomlReader& reader) {
    SecretsByPort secrets;
    reader.tables(secret_rows_key, [&secrets](storage::TomlReader& row) {
        int port = 0;
        const bool has_port = row.require("port") && row.number("port", port, 0, UINT16_MAX);
        std::optional<InviteSecret> secret;
        if (row.require("secret")) {
            row.parsed("secret", secret, parse_invite_secret, "must be 18 hexadecimal digits");
        }
        if (has_port && secret) {
            secrets[port] = *secret;
        }
    });
    return secrets;
}

void put_secret(storage::Table& table, std::uint16_t port, const InviteSecret& secret) {
    auto& rows = storage::get_or_insert_as<storage::List>(table, secret_rows_key);
    std::erase_if(rows, [port](const storage::Value& row) {
        const auto* const fields = std::get_if<storage::Table>(&row.data);
        const storage::Value* const value = fields != nullptr ? storage::find(*fields, "port") : nullptr;
        return value != nullptr && storage::scalar_text(*value) == std::to_string(port);
    });
    rows.push_back({storage::Table{{"port", {std::int64_t{port}}}, {"secret", {to_string(secret)}}}});
}

} // namespace

void StoredSecret::open(const std::filesystem::path& data_dir, std::uint16_t port, const Log& log) {
    file_ = {.path = data_dir / "invite-secrets.toml",
             .version = invite_secrets_version,
             .readers = storage::Readers::owner};
    port_ = port;
    storage::Warnings warnings;
    SecretsByPort secrets;
    const storage::Table table = file_->load(warnings);
    storage::TomlReader::read(table, file_->path.string(), warnings,
                              [&secrets](storage::TomlReader& reader) { secrets = read_secrets(reader); });
    std::ranges::for_each(warnings, log);
    if (secrets.contains(port)) {
        secret_ = secrets[port];
        return;
    }
    save([log](const std::optional<std::string>& error) {
        if (error) {
            log("the invite will not outlast a restart: " + *error);
        }
    });
}

void StoredSecret::replace(Saved saved) {
    randomize(secret_);
    if (file_) {
        save(std::move(saved));
    } else {
        saved(std::nullopt);
    }
}

void StoredSecret::save(Saved saved) {
    const auto error = std::make_shared<std::optional<std::string>>();
    worker_.post(
        [error, file = *file_, port = port_, secret = secret_] {
            storage::Warnings warnings;
            if (!file.update(warnings, [&](storage::Table& table) { put_secret(table, port, secret); })) {
                *error = warnings.back();
            }
        },
        [error, saved = std::move(saved)] { saved(*error); });
}

} // namespace buckshot::server
