#include "common/game/defs/modes.hpp"

namespace buckshot {

constexpr std::array<ModeDef, enum_count<Mode>> modes = std::to_array<ModeDef>({
    {Mode::classic, "classic", "CLASSIC", "Two shells against a forest of spiders.", ""},
    {.mode = Mode::campaign,
     .id = "campaign",
     .title = "CAMPAIGN",
     .description = "The Queen's Forest. Five acts, five bosses, one rabbit.",
     .has_difficulty = true,
     .has_cocoon_actions = true,
     .has_builds = true},
    {.mode = Mode::horde,
     .id = "horde",
     .title = "HORDE",
     .description = "Thousands of spiders. Can you last until dawn?",
     .instructions = "Cut a lane through the crowd, and keep moving.",
     .has_swarms = true,
     .has_cocoon_actions = true,
     .has_builds = true},
    {Mode::defend, "defend", "DEFEND", "Only you stand between the spiders and three trees.",
     "Let no spider reach the heart trees.", false, 1},
    {Mode::monkeys, "monkeys", "MONKEYS", "There are no spiders. There are only monkeys.",
     "Mind the bananas."},
    {Mode::snake, "snake", "SNAKE", "You are a snake. The hunters have shotguns. So do you.",
     "You cannot stop. Do not bite your tail."},
});
static_assert(in_order(modes, &ModeDef::mode));

} // namespace buckshot
