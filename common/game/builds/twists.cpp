#include "common/game/builds/twists.hpp"

#include "common/game/builds/unlocks.hpp"

#include <fmt/format.h>

namespace buckshot {

// clang-format off
constexpr std::array<TwistDef, enum_count<Twist>> twist_defs = std::to_array<TwistDef>({
    {Twist::honour_guard, "HONOUR GUARD", "One more elite in every wave.",
     [](TwistEffects& effects) { ++effects.extra_elites; }},
    {Twist::dear_wares, "DEAR WARES", "Upgrades cost a fifth more.",
     [](TwistEffects& effects) { effects.price_percent = 120; }},
    {Twist::long_legs, "LONG LEGS", "Monsters walk faster.",
     [](TwistEffects& effects) { effects.speed_bonus = 12; }},
    {Twist::sour_berries, "SOUR BERRIES", "Berries heal half as much.",
     [](TwistEffects& effects) { effects.berry_scale = 0.5F; }},
    {Twist::no_rest, "NO REST", "A lull heals nobody.",
     [](TwistEffects& effects) { effects.lull_heals = false; }},
    {Twist::thick_hides, "THICK HIDES", "Bosses have a fifth more HP.",
     [](TwistEffects& effects) { effects.boss_hp_scale = 1.2F; }},
    {Twist::short_thread, "SHORT THREAD", "The team has one life fewer.",
     [](TwistEffects& effects) { ++effects.lives_lost; }},
    {Twist::teeming, "TEEMING", "A fifth more monsters.",
     [](TwistEffects& effects) { effects.spawn_scale = 1.2F; }},
    {Twist::long_fangs, "LONG FANGS", "Everything hurts a fifth more.",
     [](TwistEffects& effects) { effects.damage_scale = 1.2F; }},
    {Twist::last_breath, "LAST BREATH", "The team loses another of its lives.",
     [](TwistEffects& effects) { ++effects.lives_lost; }},
    {Twist::heirloom, "HEIRLOOM", "You start with a relic.",
     [](TwistEffects& effects) { effects.first_relic = RelicKind::plain; }},
    {Twist::bad_penny, "BAD PENNY", "You start with a cursed relic.",
     [](TwistEffects& effects) { effects.first_relic = RelicKind::cursed; }},
    {Twist::windfall, "WINDFALL", "Monsters drop 50% more coins.",
     [](TwistEffects& effects) { effects.coin_scale = 1.5F; }},
    {Twist::sharp_shot, "SHARP SHOT", "Pellets fly on through two kills.",
     [](TwistEffects& effects) { effects.pierce = 2; }},
});
// clang-format on

static_assert(in_order(twist_defs, &TwistDef::twist));

Day day_of(std::chrono::system_clock::time_point time) {
    return static_cast<Day>(std::chrono::floor<std::chrono::days>(time).time_since_epoch().count());
}

std::string to_string(Day day) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(static_cast<int>(day)))};
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

DailyHunt daily_hunt(Day day) {
    constexpr Seed salt = 0xDA117;
    constexpr Seed seed_limit = 1'000'000'000; // Short enough to read out to a friend.
    constexpr int hardships = max_peril - 1;   // The last only makes sense on top of the others.
    constexpr int others = static_cast<int>(enum_count<Twist>) - max_peril;
    Random random{mix(salt, static_cast<Seed>(day))};
    return {random.next_int(seed_limit),
            random_loadout(random.next()),
            {static_cast<Twist>(random.next_int(hardships)),
             static_cast<Twist>(max_peril + random.next_int(others))}};
}

std::vector<Twist> Stakes::twists() const {
    if (daily) {
        const DailyHunt hunt = daily_hunt(*daily);
        return {hunt.twists.begin(), hunt.twists.end()};
    }
    constexpr auto all = enum_values<Twist>();
    return {all.begin(), all.begin() + peril};
}

TwistEffects Stakes::effects() const {
    TwistEffects combined;
    for (const Twist twist : twists()) {
        def(twist).apply(combined);
    }
    return combined;
}

} // namespace buckshot
