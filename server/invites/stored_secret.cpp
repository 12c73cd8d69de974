#include "server/invites/stored_secret.hpp"

#include <map>

namespace buckshot::server {
namespace {

constexpr int invite_secrets_version = 1;
constexpr std::string_view secret_rows_key = "secrets";
constexpr std::size_t max_address_length = 64;

using SecretsByAddress = std::map<std::string, InviteSecret>;

SecretsByAddress read_secrets(storage::TomlReader& reader) {
    SecretsByAddress secrets;
    reader.tables(secret_rows_key, [&secrets](storage::TomlReader& row) {
        std::string address;
        const bool has_address = row.require("address") && row.text("address", address, max_address_length);
        std::optional<InviteSecret> secret;
        if (row.require("secret")) {
            row.parsed("secret", secret, parse_invite_secret, "must be 18 hexadecimal digits");
        }
        if (has_address && secret) {
            secrets[address] = *secret;
        }
    });
    return secrets;
}

void put_secret(storage::Table& table, const std::string& address, const InviteSecret& secret) {
    auto& rows = storage::get_or_insert_as<storage::List>(table, secret_rows_key);
    storage::erase_rows(rows, "address", address);
    rows.push_back({storage::Table{{"address", {address}}, {"secret", {to_string(secret)}}}});
}

} // namespace

void StoredSecret::open(const std::filesystem::path& data_dir, const SocketAddress& bind, const Log& log) {
    if (bind.port == 0) {
        return;
    }
    file_ = {.path = data_dir / "invite-secrets.toml",
             .version = invite_secrets_version,
             .readers = storage::Readers::owner};
    address_ = to_string(bind);
    storage::Warnings warnings;
    SecretsByAddress secrets;
    const storage::Table table = file_->load(warnings);
    storage::TomlReader::read(table, file_->path.string(), warnings,
                              [&secrets](storage::TomlReader& reader) { secrets = read_secrets(reader); });
    std::ranges::for_each(warnings, log);
    if (secrets.contains(address_)) {
        secret_ = secrets[address_];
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
        [error, file = *file_, address = address_, secret = secret_] {
            storage::Warnings warnings;
            if (!file.update(warnings, [&](storage::Table& table) { put_secret(table, address, secret); })) {
                *error = warnings.back();
            }
        },
        [error, saved = std::move(saved)] { saved(*error); });
}

} // namespace buckshot::server
