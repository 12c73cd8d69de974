#include "client/screens/choice/reward_text.hpp"

#include "client/screens/core/rarity_style.hpp"
#include "common/game/builds/upgrade_text.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {
namespace reward_text_parts {

constexpr int mark_pitch = 5;

RewardText text_of(Upgrade upgrade, const LocalPlayerView& player) {
    const Build& build = player.status.build;
    const UpgradeDef& row = def(upgrade);
    RewardText text{.icon = gfx::icon_of(upgrade),
                    .title = std::string(row.title),
                    .kind = std::string(rarity_style(upgrade).name),
                    .color = rarity_style(upgrade).light,
                    .level = std::min(build.upgrades[upgrade] + 1, row.max_level),
                    .max_level = row.max_level,
                    .description = std::string(row.description),
                    .numbers = row.parts ? "" : next_level_text(player.base_stats, build, upgrade)};
    if (const std::optional<Fusion> fusion = fusion_of(upgrade)) {
        Build raised = build;
        text.has_partner = build.upgrades[fusion->partner] > 0;
        text.evolves_now = std::ranges::count(raised.raise(upgrade), fusion->evolution) > 0;
        text.evolution = text.evolves_now ? fmt::format("Evolves now: {}", def(fusion->evolution).title)
                                          : fmt::format("Fuses with {} into {}", def(fusion->partner).title,
                                                        def(fusion->evolution).title);
    }
    return text;
}

RewardText text_of(Relic relic, const LocalPlayerView& /*player*/) {
    const RelicDef& row = def(relic);
    RewardText text{.icon = gfx::icon_of(relic),
                    .title = std::string(row.title),
                    .kind = "RELIC",
                    .color = ui::theme::accent,
                    .description = std::string(row.description)};
    if (row.kind != RelicKind::plain) {
        text.is_special = true;
        text.kind = row.kind == RelicKind::cursed ? "CURSED" : "TEAM";
        text.color = row.kind == RelicKind::cursed ? ui::theme::bad : ui::theme::good;
    }
    return text;
}

} // namespace reward_text_parts
} // namespace

RewardText describe_reward(Reward reward, const LocalPlayerView& player) {
    return std::visit([&](auto thing) { return reward_text_parts::text_of(thing, player); }, reward);
}

std::string_view choice_title(const Choice& choice) {
    return !choice.options.empty() && std::holds_alternative<Relic>(choice.options.front())
               ? "TAKE A RELIC"
               : "TAKE AN UPGRADE";
}

void draw_level_marks(ui::DrawList& draw, ui::Rect line, const RewardText& text) {
    using reward_text_parts::mark_pitch;
    for (int level = 1; level <= text.max_level; ++level) {
        const ui::Rect mark{line.x + (level - 1) * mark_pitch, line.centre().y - 3, mark_pitch - 1, 5};
        if (level > text.level) {
            draw.outline(mark, ui::theme::border);
        } else {
            draw.fill(mark, level == text.level ? ui::theme::bright : ui::theme::accent);
        }
    }
}

int level_marks_width(const RewardText& text) {
    return text.max_level * reward_text_parts::mark_pitch;
}

} // namespace buckshot::app
