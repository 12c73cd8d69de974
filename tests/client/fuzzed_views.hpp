#pragma once

#include "client/view/view.hpp"

namespace buckshot {

/// The views that a faulty server could bring about. Each field is within what the wire allows, and often
/// at a limit of that, but no field need agree with another.
class WildViews {
public:
    explicit WildViews(Seed seed) : random_{seed} {}

    /// The next frame of run number `run`. Its crowd is near the player, where it will be drawn.
    View next(std::uint32_t run, Mode mode, int wave) {
        centre_ = anywhere();
        View view{.run = run, .mode = mode, .seed = run, .wave = wave, .self = PlayerId{1}};
        view.outcome = random_.chance(0.9F) ? Outcome::running : any<Outcome>();
        view.tick = up_to(INT32_MAX - 100'000);
        view.score = static_cast<Score>(number());
        view.monsters_alive = up_to(rules::max_monsters);
        view.situation = situation();
        view.gear = gear();
        view.loadout = upgraded(loadout(), view.gear.build);
        view.coins = up_to(rules::max_coins);
        view.stall = coin() ? std::optional(Stall{}) : std::nullopt;
        fill(view.fields, 15, &WildViews::field);
        fill(view.players, rules::max_players, &WildViews::player);
        fill(view.monsters, 60, &WildViews::monster);
        fill(view.pellets, 20, &WildViews::pellet);
        fill(view.events, 31, &WildViews::event);
        if (!view.players.empty()) {
            view.players.front().id = view.self;
            view.players.front().position = centre_;
        }
        return view;
    }

private:
    bool coin() { return random_.chance(0.5F); }
    int up_to(int most) {
        const int within = random_.below(most + 1);
        return std::array{0, most, std::min(random_.below(8), most), within}[random_.below(4U)];
    }
    std::uint8_t byte_up_to(int most) { return static_cast<std::uint8_t>(up_to(most)); }
    std::uint32_t number() {
        const auto bits = static_cast<std::uint32_t>(random_.next());
        return std::array<std::uint32_t, 4>{bits % 20, bits, INT32_MAX, UINT32_MAX}[random_.below(4U)];
    }
    float share() { return static_cast<float>(up_to(100)) / 100; }
    template <typename Enum>
    Enum any() {
        return static_cast<Enum>(random_.below(count_of<Enum>));
    }
    PlayerId someone() { return static_cast<PlayerId>(up_to(4)); }
    MonsterId something() { return static_cast<MonsterId>(up_to(40)); }
    Angle angle() { return Angle::toward(way()); }
    Vec2 way() { return direction(tau * share()); }
    Vec2 anywhere() { return Vec2{share(), share()} * rules::world_size; }
    Vec2 place() {
        return random_.chance(0.1F) ? anywhere() : rules::world.clamp(centre_ + way() * (200 * share()));
    }
    template <typename Thing>
    void fill(std::vector<Thing>& things, int most, Thing (WildViews::*make)()) {
        things.resize(static_cast<std::size_t>(up_to(most)));
        std::ranges::generate(things, [&] { return (this->*make)(); });
    }

    Build build() {
        Build levels;
        std::ranges::generate(levels.values, [this] { return byte_up_to(UpgradeTraits::highest_level); });
        return levels;
    }
    Powers powers() {
        Powers left;
        std::ranges::generate(left.values, [this] { return up_to(longest_power); });
        return left;
    }
    Gear gear() {
        return {.build = build(),
                .powers = powers(),
                .stun_left = up_to(rules::stun_time),
                .roll_left = up_to(rules::roll_time),
                .dodge_wait = up_to(Gear::max_dodge_wait),
                .ghosts = up_to(Gear::max_ghosts),
                .ghost = coin() ? std::optional(Ghost{.left = up_to(rules::ghost_time)}) : std::nullopt};
    }
    Loadout loadout() {
        return {.capacity = 1 + up_to(Loadout::max_capacity - 1),
                .pellets = 1 + up_to(Loadout::max_pellets - 1),
                .spread_milliradians = up_to(3142),
                .range_percent = 1 + up_to(255),
                .dodge_cooldown = up_to(Gear::max_dodge_wait)};
    }
    BossBar bar() {
        const Vec2 at = place();
        return {.kind = coin() ? act_bosses[random_.below(act_bosses.size())] : any<MonsterKind>(),
                .x = static_cast<int>(at.x),
                .y = static_cast<int>(at.y),
                .health = up_to(BossBar::full),
                .guarded = coin(),
                .gauge = up_to(BossBar::full),
                .countdown = up_to(BossBar::full)};
    }
    Situation situation() {
        Situation now{.stage = any<buckshot::Stage>(),
                      .ticks_left = up_to(Situation::max_time),
                      .lives = up_to(Situation::max_lives),
                      .ready = up_to(rules::max_players),
                      .combo_left = up_to(Situation::max_time),
                      .rewind_left = up_to(Situation::rewind_time)};
        fill(now.bosses, Situation::max_bosses, &WildViews::bar);
        std::ranges::generate(now.counters, [this] { return up_to(Situation::max_count); });
        return now;
    }
    Field field() {
        const Vec2 at = place();
        const Ticks life = 1 + up_to(Field::for_ever - 1);
        return {.kind = any<FieldKind>(),
                .x = static_cast<int>(at.x),
                .y = static_cast<int>(at.y),
                .reach = 1 + up_to(Field::max_reach - 1),
                .strength = up_to(Field::max_strength),
                .age = up_to(life - 1),
                .life = life};
    }
    PlayerView player() {
        constexpr std::array names{"", "{} {0:>99999} %s%n", "WWWWWWWWWWWWWWWW", "\xFF\xC3", "<b>\n★"};
        PlayerView one{.id = someone(),
                       .name = names[random_.below(names.size())],
                       .hat = up_to(rules::max_players - 1),
                       .position = place(),
                       .velocity = way() * (1e5F * share()),
                       .aim = angle(),
                       .stance = coin() ? Stance::standing : any<Stance>(),
                       .shielded = coin(),
                       .hp = up_to(rules::player_hp),
                       .shells = up_to(Loadout::max_capacity),
                       .capacity = 1 + up_to(Loadout::max_capacity - 1),
                       .reload = coin() ? std::optional(share()) : std::nullopt,
                       .rescue = share(),
                       .build = build(),
                       .powers = powers(),
                       .stun_left = up_to(rules::stun_time),
                       .rolling = coin(),
                       .ghost = coin() ? std::optional(GhostView{place(), share()}) : std::nullopt,
                       .lives = up_to(Situation::max_lives),
                       .tail_length = up_to(Gear::max_tail)};
        fill(one.tail, std::min(one.tail_length, 20), &WildViews::place);
        return one;
    }
    MonsterView monster() {
        return {.id = something(),
                .kind = any<MonsterKind>(),
                .position = place(),
                .velocity = way() * (1e5F * share()),
                .facing = way(),
                .walked = 1e6F * share(),
                .emerged = coin() ? 1 : share(),
                .flash = coin() ? 0 : share(),
                .hp = up_to(rules::max_monster_hp),
                .guise = {.link = Guise::link_to(something()),
                          .facing = byte_up_to(Guise::facings - 1),
                          .variant = byte_up_to(UINT8_MAX),
                          .pose = any<Pose>(),
                          .marks = byte_up_to((1 << Guise::mark_count) - 1)},
                .posed = Seconds(100 * share()),
                .seen = Seconds(100 * share()),
                .chained_to = coin() ? std::optional(place()) : std::nullopt};
    }
    PelletView pellet() {
        const auto level = [this] { return byte_up_to(UpgradeTraits::highest_level); };
        return {place(), way(), someone(), share(),
                Payload{coin(), level(), level(), level(), level(), level(), level(), level()}};
    }
    Event event() {
        return {.kind = any<EventKind>(),
                .position = place(),
                .player = someone(),
                .angle = angle(),
                .monster = something(),
                .species = any<MonsterKind>(),
                .number = number(),
                .shells = static_cast<std::uint8_t>(1 + up_to(Event::max_shells - 1)),
                .choke = byte_up_to(widest_choke)};
    }

    Random random_;
    Vec2 centre_;
};

} // namespace buckshot
