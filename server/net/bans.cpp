#include "server/net/bans.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"

#include <algorithm>

namespace buckshot::host {
namespace {

constexpr int format_version = 1;

std::optional<Ban> read_ban(store::Reader& entry) {
    Ban ban;
    std::string address;
    entry.text("name", ban.name, max_name_length);
    if (!entry.require("address") || !entry.text("address", address, max_name_length)) {
        return std::nullopt;
    }
    if (!parse_ip(address)) {
        entry.refuse("address", "must be an IPv4 address");
        return std::nullopt;
    }
    ban.address = *parse_ip(address);
    return ban;
}

void erase_entry(store::List& entries, Ip address) {
    std::erase_if(entries, [address](const store::Value& entry) {
        const auto* const table = std::get_if<store::Table>(&entry.data);
        const store::Value* const value = table != nullptr ? store::find(*table, "address") : nullptr;
        return value != nullptr && parse_ip(store::scalar_text(*value).value_or("")) == address;
    });
}

} // namespace

Bans::Bans(const std::filesystem::path& file, Log log)
    : file_(store::StoredFile{file, format_version}), log_(std::move(log)) {
    store::Notices notices;
    const store::Table table = file_->load(notices);
    std::ranges::for_each(notices, log_);

    store::Notices mistakes;
    store::Reader::walk(table, file.string(), mistakes, [this](store::Reader& top) {
        top.tables("bans", [this](store::Reader& entry) {
            if (const auto ban = read_ban(entry)) {
                bans_.push_back(*ban);
            }
        });
    });
    if (!mistakes.empty()) {
        // A misspelt key is also a missing one, and only the two together tell the whole story.
        throw UsageError(mistakes.size() > 1 ? mistakes[0] + "; " + mistakes[1] : mistakes[0]);
    }
}

bool Bans::has(Ip address) const {
    return std::ranges::count(bans_, address, &Ban::address) > 0;
}

void Bans::add(const Ban& ban) {
    if (!has(ban.address)) {
        bans_.push_back(ban);
    }
    save([&ban](store::List& entries) {
        erase_entry(entries, ban.address);
        entries.push_back({store::Table{{"address", {to_string(ban.address)}}, {"name", {ban.name}}}});
    });
}

void Bans::remove(Ip address) {
    std::erase_if(bans_, [address](const Ban& ban) { return ban.address == address; });
    save([address](store::List& entries) { erase_entry(entries, address); });
}

void Bans::save(const std::function<void(store::List&)>& change) {
    store::Notices notices;
    if (file_) {
        file_->update(notices,
                      [&](store::Table& table) { change(store::place_as<store::List>(table, "bans")); });
    }
    std::ranges::for_each(notices, log_);
}

} // namespace buckshot::host
