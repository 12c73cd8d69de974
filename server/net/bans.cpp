#include "server/net/bans.hpp"

#include "common/base/utf8.hpp"
#include "common/protocol/identity.hpp"

#include <algorithm>

namespace buckshot::server {
namespace {

/// Version 1 had only single addresses and names.
constexpr int bans_format_version = 2;
/// Enough for `Bans::max_count` bans with the longest names and reasons.
constexpr std::size_t max_bans_file_bytes = 2 * 1024 * 1024;

Ban read_ban(storage::TomlReader& entry) {
    Ban ban;
    entry.parsed("address", ban.addresses, parse_ip_range,
                 "must be an IP address such as \"203.0.113.7\", or a range such as \"203.0.113.0/24\"");
    entry.parsed("key", ban.key, parse_identity_key, "must be 64 hexadecimal digits");
    entry.text("name", ban.name, max_name_length);
    entry.text("reason", ban.reason, Ban::max_reason_length);
    entry.parsed("until", ban.until, parse_wall_time, "must be a time such as \"2030-01-31T18:00:00Z\"");
    if (!entry.has("address") && !entry.has("key")) {
        entry.warn("address", "or key is missing");
    }
    return ban;
}

storage::Table write_ban(const Ban& ban) {
    storage::Table table;
    for (const auto& [key, text] : {std::pair{"address", ban.addresses ? to_string(*ban.addresses) : ""},
                                    {"key", ban.key ? to_string(*ban.key) : ""},
                                    {"name", ban.name},
                                    {"reason", ban.reason},
                                    {"until", ban.until ? format_wall_time(*ban.until) : ""}}) {
        if (!text.empty()) {
            table.push_back({key, {text}});
        }
    }
    return table;
}

bool in_force(const Ban& ban, WallTime now) {
    return !ban.until || now < *ban.until;
}

bool same_target(const Ban& a, const Ban& b) {
    return a.addresses == b.addresses && a.key == b.key;
}

} // namespace

Bans::Bans(const std::filesystem::path& file, Log log, WallClock clock)
    : list_(std::make_unique<storage::SharedList<Ban>>(
          storage::VersionedFile{.path = file,
                                 .version = bans_format_version,
                                 .if_damaged = storage::IfDamaged::leave,
                                 .max_bytes = max_bans_file_bytes},
          storage::ListFormat<Ban>{"bans", read_ban, write_ban}, std::move(log))),
      clock_(std::move(clock)) {}

const Ban* Bans::find(std::optional<Ip> address, const std::optional<IdentityKey>& key) const {
    const std::vector<Ban>& bans = list_->entries();
    const auto found = std::ranges::find_if(bans, [&, time = now()](const Ban& ban) {
        return in_force(ban, time) &&
               ((key && ban.key == key) || (address && ban.addresses && ban.addresses->contains(*address)));
    });
    return found == bans.end() ? nullptr : &*found;
}

std::vector<Ban> Bans::all() const {
    std::vector<Ban> bans = list_->entries();
    std::erase_if(bans, [time = now()](const Ban& ban) { return !in_force(ban, time); });
    return bans;
}

bool Bans::add(const Ban& ban) {
    Ban clean = ban;
    clean.name = clean_text(ban.name, max_name_length);
    clean.reason = clean_text(ban.reason, Ban::max_reason_length);
    const auto is_dropped = [clean, time = now()](const Ban& old) {
        return !in_force(old, time) || same_target(old, clean);
    };
    if (std::cmp_greater_equal(std::ranges::count_if(list_->entries(), std::not_fn(is_dropped)), max_count)) {
        return false;
    }
    list_->edit([clean, is_dropped](std::vector<Ban>& bans) {
        std::erase_if(bans, is_dropped);
        bans.push_back(clean);
    });
    return true;
}

bool Bans::remove(const Ban& ban) {
    const auto matches = [ban](const Ban& other) { return same_target(ban, other); };
    if (std::ranges::none_of(list_->entries(), matches)) {
        return false;
    }
    list_->edit([matches](std::vector<Ban>& bans) { std::erase_if(bans, matches); });
    return true;
}

bool Bans::remove_named(std::string_view name) {
    bool removed = false;
    for (const Ban& ban : all()) {
        if (!name.empty() && ban.name == name) {
            removed = remove(ban) || removed;
        }
    }
    return removed;
}

} // namespace buckshot::server
