#include "common/game/defs/modes.hpp"

namespace buckshot {

namespace {

constexpr std::string_view how_defend_is_lost = "Each bite of a tree costs 10 points. You lose if the score "
                                                "drops below 0, or the trees or your lives run out.";

} // namespace

constexpr std::array<ModeDef, enum_count<Mode>> modes = std::to_array<ModeDef>({
    {.mode = Mode::classic,
     .id = "classic",
     .title = "CLASSIC",
     .description = "Two shells against a forest of spiders."},
    {.mode = Mode::campaign,
     .id = "campaign",
     .title = "CAMPAIGN",
     .description = "The Queen's Forest. Five acts, five bosses, one rabbit.",
     .how_lost = "At 0 HP you lose a life. Lose the last, and it is over.",
     .how_team_loses = "When all are down, you lose a life. Lose the last, and it is over.",
     .victory = {"VICTORY", "WON", "LOOP", "The campaign loops, harder, and everyone keeps their build."},
     .has_difficulty = true,
     .has_cocoon_actions = true,
     .has_builds = true,
     .has_terrain = true},
    {.mode = Mode::horde,
     .id = "horde",
     .title = "HORDE",
     .description = "Thousands of spiders. Can you last until dawn?",
     .instructions = "Cut a lane through the crowd, and keep moving.",
     .victory = {"DAWN", "DAWN", "PLAY ON", "The team plays on, past the dawn."},
     .has_swarms = true,
     .has_cocoon_actions = true,
     .has_builds = true,
     .has_terrain = true},
    {.mode = Mode::defend,
     .id = "defend",
     .title = "DEFEND",
     .description = "Only you stand between the spiders and three trees.",
     .instructions = "Let no spider reach the heart trees.",
     .how_lost = how_defend_is_lost,
     .how_team_loses = how_defend_is_lost,
     .reading_time = 10s,
     .points_per_kill = 1},
    {.mode = Mode::monkeys,
     .id = "monkeys",
     .title = "MONKEYS",
     .description = "There are no spiders. There are only monkeys.",
     .instructions = "Mind the bananas."},
    {.mode = Mode::snake,
     .id = "snake",
     .title = "SNAKE",
     .description = "You are a snake. The hunters have shotguns. So do you.",
     .instructions = "You cannot stop. Do not bite your tail."},
});
static_assert(in_order(modes, &ModeDef::mode));

} // namespace buckshot
