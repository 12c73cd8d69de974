#include "server/net/key_list.hpp"

#include "common/base/utf8.hpp"
#include "common/protocol/identity.hpp"

namespace buckshot::server {
namespace {

constexpr int key_list_format_version = 1;

KeyList::Entry read_listed_player(storage::TomlReader& reader) {
    std::optional<IdentityKey> key;
    std::string name;
    if (reader.require("key")) {
        reader.parsed("key", key, parse_identity_key, "must be 64 hexadecimal digits");
    }
    reader.text("name", name, max_name_length);
    return {key.value_or(IdentityKey{}), name};
}

storage::Table write_listed_player(const KeyList::Entry& entry) {
    return {{"key", {to_string(entry.key)}}, {"name", {entry.name}}};
}

void erase_listed_player(std::vector<KeyList::Entry>& entries, const IdentityKey& key) {
    std::erase_if(entries, [&key](const KeyList::Entry& entry) { return entry.key == key; });
}

} // namespace

KeyList::KeyList(const std::filesystem::path& file, Log log)
    : list_(std::make_unique<storage::SharedList<Entry>>(
          storage::VersionedFile{file, key_list_format_version, storage::IfDamaged::leave},
          storage::ListFormat<Entry>{"players", read_listed_player, write_listed_player}, std::move(log))) {}

bool KeyList::contains(const IdentityKey& key) const {
    return std::ranges::count(all(), key, &Entry::key) > 0;
}

bool KeyList::add(Entry entry) {
    if (all().size() >= max_count && !contains(entry.key)) {
        return false;
    }
    entry.name = clean_text(entry.name, max_name_length);
    list_->edit([entry](std::vector<Entry>& entries) {
        erase_listed_player(entries, entry.key);
        entries.push_back(entry);
    });
    return true;
}

void KeyList::remove(const IdentityKey& key) {
    list_->edit([key](std::vector<Entry>& entries) { erase_listed_player(entries, key); });
}

} // namespace buckshot::server
