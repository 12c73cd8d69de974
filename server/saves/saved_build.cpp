#include "server/saves/saved_build.hpp"

#include "common/game/state/choice.hpp"
#include "server/saves/saved_ids.hpp"

namespace buckshot::server {
namespace {

/// The offers' prices are saved. The stall works out the others from the player and the run.
constexpr std::array<std::string_view, offer_count> offer_keys{"first", "second", "third", "fourth"};

std::optional<int> read_price(storage::TomlReader& reader, std::string_view key) {
    int price = 0;
    return reader.number(key, price, 0, Stall::max_price) ? std::optional(price) : std::nullopt;
}

Stall read_stall(storage::TomlReader& reader, const Build& build) {
    Stall stall;
    for (std::size_t i = 0; i < offer_count; ++i) {
        reader.table(offer_keys[i], [&](storage::TomlReader& offer) {
            std::string id;
            offer.text("upgrade", id, max_id_length);
            const std::optional<Upgrade> upgrade = find_by_id(upgrades, &UpgradeDef::upgrade, id);
            const std::optional<int> price = stall.prices[static_cast<Ware>(i)] = read_price(offer, "price");
            offer.flag("locked", stall.locked[i]);
            if (!upgrade || (price && !build.can_raise(*upgrade))) {
                offer.warn("upgrade", "must be an upgrade that this player can still buy");
            } else {
                stall.offers[i] = *upgrade;
                stall.needs_slot[i] = price && !build.has_slot_for(*upgrade);
            }
        });
    }
    reader.number("rerolls", stall.rerolls, 0, Stall::max_price);
    stall.prices[Ware::recovery] = read_price(reader, "recovery");
    stall.prices[Ware::done] = 0;
    return stall;
}

storage::Table table_of(const Stall& stall) {
    storage::Table table;
    for (std::size_t i = 0; i < offer_count; ++i) {
        storage::Table offer{{"upgrade", {std::string(def(stall.offers[i]).id)}}};
        if (const std::optional<int> price = stall.prices[static_cast<Ware>(i)]) {
            offer.push_back({"price", {std::int64_t{*price}}});
        }
        if (stall.locked[i]) {
            offer.push_back({"locked", {true}});
        }
        table.push_back({std::string(offer_keys[i]), {offer}});
    }
    if (stall.rerolls > 0) {
        table.push_back({"rerolls", {std::int64_t{stall.rerolls}}});
    }
    if (const std::optional<int> price = stall.prices[Ware::recovery]) {
        table.push_back({"recovery", {std::int64_t{*price}}});
    }
    return table;
}

} // namespace

void read_build(storage::TomlReader& reader, Checkpoint::SavedPlayer& saved) {
    Build& build = saved.build;
    if (const HunterDef* const row = read_row(reader, "hunter", hunter_defs)) {
        build.loadout.hunter = row->hunter;
    }
    if (const GunDef* const row = read_row(reader, "gun", gun_defs)) {
        build.loadout.gun = row->gun;
    }
    reader.table("upgrades", [&build](storage::TomlReader& levels) {
        for (const UpgradeDef& row : upgrades) {
            int level = 0;
            levels.number(row.id, level, 0, row.max_level);
            build.upgrades[row.upgrade] = static_cast<std::uint8_t>(level);
        }
    });
    for (const Relic relic : read_ids(reader, "relics", relic_defs, &RelicDef::relic)) {
        build.relics[relic] = true;
    }
    reader.number("relics-owed", saved.relics_owed, 0, Choice::max_waiting);
    saved.relic_offer = read_ids(reader, "relic-offer", relic_defs, &RelicDef::relic, Choice::max_options);
    if (!saved.relic_offer.empty() && saved.relics_owed == 0) {
        reader.warn("relic-offer", "needs relics-owed to be at least 1");
    }
    saved.locked_offers = read_ids(reader, "locked-offers", upgrades, &UpgradeDef::upgrade, offer_count);
    reader.table("offers",
                 [&saved](storage::TomlReader& offers) { saved.stall = read_stall(offers, saved.build); });
}

void write_build(const Checkpoint::SavedPlayer& saved, storage::Table& table) {
    const Build& build = saved.build;
    table.push_back({"hunter", {std::string(def(build.loadout.hunter).id)}});
    table.push_back({"gun", {std::string(def(build.loadout.gun).id)}});
    storage::Table levels;
    for (const UpgradeDef& row : upgrades) {
        if (build.upgrades[row.upgrade] > 0) {
            levels.push_back({std::string(row.id), {std::int64_t{build.upgrades[row.upgrade]}}});
        }
    }
    table.push_back({"upgrades", {levels}});
    write_ids(table, "relics", build.relic_list());
    if (saved.relics_owed > 0) {
        table.push_back({"relics-owed", {std::int64_t{saved.relics_owed}}});
    }
    write_ids(table, "relic-offer", saved.relic_offer);
    write_ids(table, "locked-offers", saved.locked_offers);
    if (saved.stall) {
        table.push_back({"offers", {table_of(*saved.stall)}});
    }
}

} // namespace buckshot::server
