// Writes the tables of docs/players/builds.md from the game's rows, and fails if the page has others.

#include "common/game/builds/twists.hpp"
#include "common/game/builds/unlocks.hpp"
#include "common/game/builds/upgrade_text.hpp"
#include "tests/support/temp_directory.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

namespace buckshot {
namespace {

std::string in_seconds(Ticks ticks) {
    return fmt::format("{:g} s", std::round(100.0 * ticks / ticks_per_second) / 100);
}

/// "IRON ACORN" becomes "Iron acorn".
std::string sentence_case(std::string_view title) {
    std::string text(title);
    std::transform(text.begin() + 1, text.end(), text.begin() + 1,
                   [](char each) { return std::tolower(each); });
    return text;
}

std::string opened_by(Unlockable thing) {
    const std::optional<Achievement> key = key_to(thing);
    return key ? fmt::format("{}: {}", def(*key).title, def(*key).description) : "";
}

std::string hunter_table() {
    std::string text = "| Id | Rule | Skill | Cooldown | Opened by |\n|---|---|---|---|---|\n";
    for (const HunterDef& row : hunter_defs) {
        text += fmt::format("| `{}` | {} | {}: {} | {} | {} |\n", row.id, row.rule,
                            sentence_case(row.skill_title), row.skill_description,
                            in_seconds(row.skill_cooldown), opened_by(row.hunter));
    }
    return text;
}

std::string gun_table() {
    std::string text = "| Id | Gun | Shells | Pellets | Between shots | Reload | Range | Opened by |\n"
                       "|---|---|---|---|---|---|---|---|\n";
    for (const GunDef& row : gun_defs) {
        const PlayerStats stats = apply_build({}, {{.gun = row.gun}});
        text += fmt::format("| `{}` | {} | {} | {} | {} | {} | {}% | {} |\n", row.id, row.description,
                            stats.capacity, stats.pellets, in_seconds(stats.cooldown),
                            in_seconds(stats.reload_time), stats.range_percent, opened_by(row.gun));
    }
    return text;
}

std::string upgrade_table() {
    const PlayerStats base{.dodge_cooldown = tuning::dodge_cooldown, .has_skill = true};
    std::string text = "| Id | Name | Rarity | Price | Levels | Each level | At the top level |\n"
                       "|---|---|---|---|---|---|---|\n";
    for (const UpgradeDef& row : upgrades) {
        Build build;
        build.upgrades[row.upgrade] = static_cast<std::uint8_t>(row.max_level);
        text +=
            row.parts
                ? ""
                : fmt::format("| `{}` | {} | {} | {} | {} | {} | {} |\n", row.id, sentence_case(row.title),
                              rarity_ids[row.rarity], row.price, row.max_level, row.description,
                              effect_of(row.upgrade, apply_build(base, {}), apply_build(base, build)));
    }
    return text;
}

std::string evolution_table() {
    std::string text = "| Id | Made of | Rule |\n|---|---|---|\n";
    for (const UpgradeDef& row : upgrades) {
        if (row.parts) {
            text +=
                fmt::format("| `{}` | {} + {} | {} |\n", row.id, sentence_case(def(row.parts->front()).title),
                            sentence_case(def(row.parts->back()).title), row.description);
        }
    }
    return text;
}

std::string relic_table() {
    constexpr std::array kinds{"", "Cursed", "Team"};
    std::string text = "| Id | Name | Kind | Rule | Opened by |\n|---|---|---|---|---|\n";
    for (const RelicDef& row : relic_defs) {
        text +=
            fmt::format("| `{}` | {} | {} | {} | {} |\n", row.id, sentence_case(row.title),
                        kinds.at(static_cast<std::size_t>(row.kind)), row.description, opened_by(row.relic));
    }
    return text;
}

std::string twist_table() {
    std::string text = "| From peril | Twist | Rule |\n|---|---|---|\n";
    for (const TwistDef& row : twist_defs) {
        const int peril = static_cast<int>(row.twist) + 1;
        text +=
            fmt::format("| {} | {} | {} |\n", peril <= max_peril ? std::to_string(peril) : "Daily hunt only",
                        sentence_case(row.title), row.description);
    }
    return text;
}

TEST(Manual, ItsTablesMatchTheGamesRows) {
    const std::string path = BUCKSHOT_SOURCE_DIR "/docs/players/builds.md";
    const std::string written = contents_of(path);
    std::string page = written;
    for (const auto& [name, table] : {std::pair{"hunters", hunter_table()},
                                      {"guns", gun_table()},
                                      {"upgrades", upgrade_table()},
                                      {"evolutions", evolution_table()},
                                      {"relics", relic_table()},
                                      {"twists", twist_table()}}) {
        const std::string mark = fmt::format("<!-- table: {} -->\n", name);
        ASSERT_NE(page.find(mark), std::string::npos) << name;
        const std::size_t start = page.find(mark) + mark.size();
        page.replace(start, page.find("<!-- end -->", start) - start, "\n" + table + "\n");
    }
    if (std::getenv("BUCKSHOT_WRITE_TABLES") != nullptr) {
        std::ofstream(path) << page;
    } else {
        EXPECT_EQ(written, page) << "Run ./run tables.";
    }
}

} // namespace
} // namespace buckshot
