#include "server/net/bans.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"

#include <algorithm>

namespace buckshot::server {
namespace {

constexpr int format_version = 1;

std::optional<Ban> read_ban(storage::TomlReader& entry) {
    Ban ban;
    std::string address;
    entry.text("name", ban.name, max_name_length);
    if (!entry.require("address") || !entry.text("address", address, max_name_length)) {
        return std::nullopt;
    }
    if (!parse_ip(address)) {
        entry.warn("address", "must be an IPv4 address");
        return std::nullopt;
    }
    ban.address = *parse_ip(address);
    return ban;
}

void erase_entry(storage::List& entries, Ip address) {
    std::erase_if(entries, [address](const storage::Value& entry) {
        const auto* const table = std::get_if<storage::Table>(&entry.data);
        const storage::Value* const value = table != nullptr ? storage::find(*table, "address") : nullptr;
        return value != nullptr && parse_ip(storage::scalar_text(*value).value_or("")) == address;
    });
}

} // namespace

Bans::Bans(const std::filesystem::path& file, Log log)
    : file_(storage::VersionedFile{file, format_version}), log_(std::move(log)) {
    storage::Warnings warnings;
    const storage::Table table = file_->load(warnings);
    std::ranges::for_each(warnings, log_);

    storage::Warnings errors;
    storage::TomlReader::read(table, file.string(), errors, [this](storage::TomlReader& top) {
        top.tables("bans", [this](storage::TomlReader& entry) {
            if (const auto ban = read_ban(entry)) {
                bans_.push_back(*ban);
            }
        });
    });
    if (!errors.empty()) {
        // A misspelt key gives two errors, an unknown key and a missing one, so report the first two.
        throw UsageError(errors.size() > 1 ? errors[0] + "; " + errors[1] : errors[0]);
    }
}

bool Bans::has(Ip address) const {
    return std::ranges::count(bans_, address, &Ban::address) > 0;
}

void Bans::add(const Ban& ban) {
    if (!has(ban.address)) {
        bans_.push_back(ban);
    }
    save([&ban](storage::List& entries) {
        erase_entry(entries, ban.address);
        entries.push_back({storage::Table{{"address", {to_string(ban.address)}}, {"name", {ban.name}}}});
    });
}

void Bans::remove(Ip address) {
    std::erase_if(bans_, [address](const Ban& ban) { return ban.address == address; });
    save([address](storage::List& entries) { erase_entry(entries, address); });
}

void Bans::save(const std::function<void(storage::List&)>& change) {
    storage::Warnings warnings;
    if (file_) {
        file_->update(warnings, [&](storage::Table& table) {
            change(storage::get_or_insert_as<storage::List>(table, "bans"));
        });
    }
    std::ranges::for_each(warnings, log_);
}

} // namespace buckshot::server
