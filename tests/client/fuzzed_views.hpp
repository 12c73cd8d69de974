#pragma once

#include "client/view/view.hpp"
#include "common/base/number.hpp"
#include "common/game/modes/campaign_defs.hpp"

namespace buckshot {

/// The views that a faulty server could bring about. Each field is within what the wire allows, and often
/// at a limit of that, but no field need agree with another.
class FuzzedViews {
public:
    explicit FuzzedViews(Seed seed) : random_{seed} {}

    /// The next frame of run number `run`. Its crowd is near the player, where it will be drawn.
    View next(std::uint32_t run, Mode mode, int wave) {
        centre_ = anywhere();
        View view{
            .run = run, .mode = mode, .seed = run, .wave = wave, .local_players = {{.id = PlayerId{1}}}};
        view.outcome = random_.chance(0.9F) ? Outcome::running : any<Outcome>();
        view.tick = up_to(INT32_MAX - 100'000);
        view.score = static_cast<Score>(number());
        view.entity_count = up_to(tuning::max_entities);
        view.match_state = match_state();
        view.primary()->status = status();
        view.primary()->stats = apply_upgrades(stats(), view.primary()->status.upgrades);
        view.primary()->coins = up_to(tuning::max_coins);
        view.primary()->stall = coin() ? std::optional(Stall{}) : std::nullopt;
        fill(view.force_fields, 15, &FuzzedViews::field);
        fill(view.players, tuning::max_players, &FuzzedViews::player);
        fill(view.entities, 60, &FuzzedViews::entity);
        fill(view.pellets, 20, &FuzzedViews::pellet);
        fill(view.events, 31, &FuzzedViews::event);
        if (!view.players.empty()) {
            view.players.front().id = view.primary_id();
            view.players.front().position = centre_;
        }
        if (random_.chance(0.1F)) {
            view.local_players.clear(); // A spectator.
        }
        return view;
    }

private:
    bool coin() { return random_.chance(0.5F); }
    int up_to(int max) {
        const int within = random_.next_int(max + 1);
        return std::array{0, max, std::min(random_.next_int(8), max), within}[random_.next_int(4U)];
    }
    std::uint8_t byte_up_to(int max) { return static_cast<std::uint8_t>(up_to(max)); }
    std::uint32_t number() {
        const auto bits = static_cast<std::uint32_t>(random_.next());
        return std::array<std::uint32_t, 4>{bits % 20, bits, INT32_MAX, UINT32_MAX}[random_.next_int(4U)];
    }
    float fraction() { return static_cast<float>(up_to(100)) / 100; }
    template <typename Enum>
    Enum any() {
        return static_cast<Enum>(random_.next_int(enum_count<Enum>));
    }
    PlayerId someone() { return static_cast<PlayerId>(up_to(4)); }
    EntityId something() { return static_cast<EntityId>(up_to(40)); }
    Angle angle() { return Angle::toward(heading()); }
    Vec2 heading() { return direction(tau * fraction()); }
    Vec2 anywhere() { return Vec2{fraction(), fraction()} * tuning::world_size; }
    Vec2 position() {
        return random_.chance(0.1F) ? anywhere()
                                    : tuning::world.clamp(centre_ + heading() * (200 * fraction()));
    }
    template <typename Thing>
    void fill(std::vector<Thing>& things, int max, Thing (FuzzedViews::*make)()) {
        things.resize(static_cast<std::size_t>(up_to(max)));
        std::ranges::generate(things, [&] { return (this->*make)(); });
    }

    UpgradeLevels upgrades() {
        UpgradeLevels levels;
        std::ranges::generate(levels.values, [this] { return byte_up_to(UpgradeDef::highest_level); });
        return levels;
    }
    Powers powers() {
        Powers left;
        std::ranges::generate(left.values, [this] { return up_to(max_power_duration); });
        return left;
    }
    PlayerStatus status() {
        return {.upgrades = upgrades(),
                .powers = powers(),
                .stun_left = up_to(tuning::stun_time),
                .roll_left = up_to(tuning::roll_time),
                .dodge_cooldown_left = up_to(PlayerStatus::max_dodge_cooldown),
                .ghosts = up_to(PlayerStatus::max_ghosts),
                .ghost = coin() ? std::optional(Ghost{.left = up_to(tuning::ghost_time)}) : std::nullopt};
    }
    PlayerStats stats() {
        return {.capacity = 1 + up_to(PlayerStats::max_capacity - 1),
                .pellets = 1 + up_to(PlayerStats::max_pellets - 1),
                .spread_milliradians = up_to(3142),
                .range_percent = 1 + up_to(255),
                .dodge_cooldown = up_to(PlayerStatus::max_dodge_cooldown)};
    }
    BossBar bar() {
        const Vec2 at = position();
        return {.type = coin() ? act_bosses[random_.next_int(act_bosses.size())] : any<EntityType>(),
                .x = static_cast<int>(at.x),
                .y = static_cast<int>(at.y),
                .health = up_to(BossBar::full),
                .invulnerable = coin(),
                .gauge = up_to(BossBar::full),
                .countdown = up_to(BossBar::full)};
    }
    MatchState match_state() {
        MatchState now{.rewind_left = up_to(MatchState::rewind_time)};
        fill(now.bosses, MatchState::max_bosses, &FuzzedViews::bar);
        // A hostile server may send any mode's state in any mode.
        if (coin()) {
            now.mode = CampaignState{any<CampaignPhase>(), up_to(CampaignState::max_time),
                                     up_to(MatchState::max_lives), up_to(CampaignState::max_time), coin()};
        } else if (coin()) {
            now.mode = DefendState{{up_to(tree_segments), up_to(tree_segments), up_to(tree_segments)}};
        }
        return now;
    }
    ForceField field() {
        const Vec2 at = position();
        const Ticks life = 1 + up_to(ForceField::forever - 1);
        return {.kind = any<ForceFieldKind>(),
                .x = static_cast<int>(at.x),
                .y = static_cast<int>(at.y),
                .radius = 1 + up_to(ForceField::max_radius - 1),
                .strength = up_to(ForceField::max_strength),
                .age = up_to(life - 1),
                .lifetime = life};
    }
    PlayerView player() {
        constexpr std::array names{"", "{} {0:>99999} %s%n", "WWWWWWWWWWWWWWWW", "\xFF\xC3", "<b>\n★"};
        PlayerView one{.id = someone(),
                       .name = names[random_.next_int(names.size())],
                       .color_index = up_to(tuning::max_players - 1),
                       .position = position(),
                       .velocity = heading() * (1e5F * fraction()),
                       .aim = angle(),
                       .life_state = coin() ? LifeState::alive : any<LifeState>(),
                       .shielded = coin(),
                       .hp = up_to(tuning::player_hp),
                       .shells = up_to(PlayerStats::max_capacity),
                       .capacity = 1 + up_to(PlayerStats::max_capacity - 1),
                       .reload = coin() ? std::optional(fraction()) : std::nullopt,
                       .rescue = fraction(),
                       .upgrades = upgrades(),
                       .powers = powers(),
                       .stun_left = up_to(tuning::stun_time),
                       .rolling = coin(),
                       .ghost = coin() ? std::optional(GhostView{position(), fraction()}) : std::nullopt,
                       .lives = up_to(MatchState::max_lives),
                       .tail_length = up_to(PlayerStatus::max_tail),
                       .done_shopping = coin()};
        fill(one.tail, std::min(one.tail_length, 20), &FuzzedViews::position);
        return one;
    }
    EntityView entity() {
        return {.id = something(),
                .type = any<EntityType>(),
                .position = position(),
                .velocity = heading() * (1e5F * fraction()),
                .facing = heading(),
                .walked = 1e6F * fraction(),
                .emerged = coin() ? 1 : fraction(),
                .flash = coin() ? 0 : fraction(),
                .hp = up_to(tuning::max_entity_hp),
                .appearance = {{.tether_id = Appearance::tether_id_of(something()),
                                .facing = byte_up_to(Appearance::facing_count - 1),

                                .pose = any<Pose>(),
                                .flags = byte_up_to((1 << Appearance::flag_count) - 1)},
                               byte_up_to(UINT8_MAX)},
                .pose_age = Seconds(100 * fraction()),
                .age = Seconds(100 * fraction()),
                .chained_to = coin() ? std::optional(position()) : std::nullopt};
    }
    PelletView pellet() {
        const auto level = [this] { return byte_up_to(UpgradeDef::highest_level); };
        return {position(), heading(), someone(), fraction(),
                PelletEffects{coin(), level(), level(), level(), level(), level(), level(), level()}};
    }
    Event event() {
        return {.kind = any<EventKind>(),
                .position = position(),
                .player = someone(),
                .angle = angle(),
                .entity = something(),
                .entity_type = any<EntityType>(),
                .number = number(),
                .shells = static_cast<std::uint8_t>(1 + up_to(Event::max_shells - 1)),
                .choke = byte_up_to(max_choke)};
    }

    Random random_;
    Vec2 centre_;
};

} // namespace buckshot
