#include "common/game/defs/achievements.hpp"

namespace buckshot {

constexpr std::array<AchievementDef, enum_count<Achievement>> achievements = std::to_array<AchievementDef>({
    {Achievement::cannoneer, "cannoneer", "Spiked Guns", "Beat the Cannoneer."},
    {Achievement::gravitron, "gravitron", "Escape Velocity", "Beat the Gravitron."},
    {Achievement::hydra, "hydra", "Neck and Neck", "Beat the Hydra."},
    {Achievement::clockwork, "clockwork", "About Time", "Beat the Clockwork."},
    {Achievement::queen, "queen", "House of Cards", "Beat the Queen."},
    {Achievement::fireworks, "fireworks", "Fireworks", "Kill ten with one shot."},
    {Achievement::bad_timing, "bad-timing", "Bad Timing", "Go down less than a second after a shield ends."},
    {Achievement::first_blood, "first-blood", "First Blood", "Kill a monster."},
    {Achievement::tenth_wave, "tenth-wave", "Double Figures", "Reach wave 10 in Classic."},
    {Achievement::exterminator, "exterminator", "Exterminator", "Kill 1,000 in one run."},
    {Achievement::good_friend, "good-friend", "Good Friend", "Free three teammates in one run."},
    {Achievement::untouched, "untouched", "Not a Scratch", "Beat a boss without being hurt."},
    {Achievement::big_foot, "big-foot", "Big Foot", "Stomp ten monsters on one mushroom."},
    {Achievement::big_spender, "big-spender", "Big Spender", "Buy three upgrades in one lull."},
    {Achievement::hard_won, "hard-won", "Hard Won", "Win the campaign on hard."},
    {Achievement::five_minutes, "five-minutes", "Still Standing", "Last five minutes in Horde."},
    {Achievement::green_thumb, "green-thumb", "Green Thumb", "Keep every tree whole for three minutes."},
    {Achievement::top_banana, "top-banana", "Top Banana", "Kill 50 monkeys in one run."},
    {Achievement::long_story, "long-story", "A Long Story", "Grow a tail of 20 pieces."},
});
static_assert(in_order(achievements, &AchievementDef::achievement));

} // namespace buckshot
