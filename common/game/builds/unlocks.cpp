#include "common/game/builds/unlocks.hpp"

namespace buckshot {
namespace {

struct Unlock {
    Achievement achievement;
    Unlockable reward;
};

constexpr auto unlocks = std::to_array<Unlock>({
    {Achievement::cannoneer, Hunter::knight},
    {Achievement::gravitron, Gun::long_gun},
    {Achievement::hydra, Hunter::witch},
    {Achievement::clockwork, Gun::mortar},
    {Achievement::queen, Relic::phoenix_feather},
    {Achievement::fireworks, Hunter::sapper},
    {Achievement::bad_timing, Relic::hourglass},
    {Achievement::first_blood, Gun::blunderbuss},
    {Achievement::tenth_wave, Relic::silver_bullet},
    {Achievement::exterminator, Hunter::friar},
    {Achievement::good_friend, Relic::passing_bell},
    {Achievement::untouched, Relic::glass_heart},
    {Achievement::big_foot, Relic::millstone},
    {Achievement::big_spender, Relic::clover},
    {Achievement::hard_won, Relic::imp},
    {Achievement::five_minutes, Gun::drum},
    {Achievement::green_thumb, Relic::berry_basket},
    {Achievement::top_banana, Relic::skipping_stone},
    {Achievement::long_story, Relic::wolf_tooth},
});

static_assert(in_order(unlocks, &Unlock::achievement));

} // namespace

Unlockable reward_of(Achievement achievement) {
    return unlocks[static_cast<std::size_t>(achievement)].reward;
}

std::optional<Achievement> key_to(Unlockable thing) {
    for (const auto& [achievement, reward] : unlocks) {
        if (reward == thing) {
            return achievement;
        }
    }
    return std::nullopt;
}

Relics locked_relics(const Achievements& earned) {
    Relics locked;
    for (const Relic relic : enum_values<Relic>()) {
        locked[relic] = !is_unlocked(relic, earned);
    }
    return locked;
}

Loadout random_loadout(Seed seed) {
    Random random{seed};
    return {static_cast<Hunter>(random.next_int(enum_count<Hunter>)),
            static_cast<Gun>(random.next_int(enum_count<Gun>))};
}

} // namespace buckshot
