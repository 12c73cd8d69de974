#pragma once

#include "client/view/view.hpp"
#include "common/base/number.hpp"
#include "common/game/modes/campaign_defs.hpp"

namespace buckshot {

/// Generates random views that a faulty server could cause. Each field is within the range that the
/// protocol allows, and often at a limit of it, but fields need not be consistent with each other.
class FuzzedViews {
public:
    explicit FuzzedViews(Seed seed) : random_{seed} {}

    /// The next frame of run number `run`. Most entities are near the player, so that they get drawn.
    View next(std::uint32_t run, Mode mode, int wave, bool with_extra_players = false) {
        centre_ = world_position();
        View view{
            .run = run, .mode = mode, .seed = run, .wave = wave, .local_players = {{.id = PlayerId{1}}}};
        view.outcome = random_.chance(0.9F) ? Outcome::running : any<Outcome>();
        view.tick = up_to(INT32_MAX - 100'000);
        view.score = static_cast<Score>(any_uint32());
        view.entity_count = up_to(tuning::max_entities);
        view.match_state = match_state();
        view.primary()->status = status();
        view.primary()->stats = apply_build(stats(), view.primary()->status.build);
        view.primary()->coins = up_to(tuning::max_coins);
        view.primary()->stall = flip_coin() ? std::optional(Stall{}) : std::nullopt;
        fill(view.force_fields, 15, &FuzzedViews::force_field);
        fill(view.players, tuning::max_players, &FuzzedViews::player);
        fill(view.entities, 60, &FuzzedViews::entity);
        fill(view.pellets, 20, &FuzzedViews::pellet);
        fill(view.events, 31, &FuzzedViews::event);
        if (mode == Mode::campaign || mode == Mode::horde) {
            add_terrain(view);
        }
        if (!view.players.empty()) {
            view.players.front().id = view.primary_id();
            view.players.front().position = centre_;
        }
        if (random_.chance(0.1F)) {
            view.local_players.clear(); // A spectator.
            view.watched = player_id();
        } else if (with_extra_players) {
            add_extra_players(view);
        }
        return view;
    }

private:
    void add_extra_players(View& view) {
        for (LocalIndex index = 1; index < max_local_players; ++index) {
            if (flip_coin()) {
                LocalPlayerView local{
                    .id = player_id(), .status = status(), .followed = player_id(), .index = index};
                local.stats = apply_build(stats(), local.status.build);
                view.local_players.push_back(local);
            }
        }
    }

    /// Open ground with any tiles near the player. The layout is the same throughout a wave.
    void add_terrain(View& view) {
        const int layout = 1 + (view.wave + static_cast<int>(view.mode)) % static_cast<int>(Layout::horde);
        view.terrain.load({static_cast<Layout>(layout), std::vector(tile_count, Tile::grass)}, 0);
        for (int left = up_to(30); left > 0; --left) {
            view.terrain.set(TilePos::at(nearby_position()), {any<Tile>(), flip_coin()}, 0);
        }
    }

    bool flip_coin() { return random_.chance(0.5F); }
    int up_to(int max) {
        const int uniform = random_.next_int(max + 1);
        return std::array{0, max, std::min(random_.next_int(8), max), uniform}[random_.next_int(4U)];
    }
    std::uint8_t byte_up_to(int max) { return static_cast<std::uint8_t>(up_to(max)); }
    std::uint32_t any_uint32() {
        const auto bits = static_cast<std::uint32_t>(random_.next());
        return std::array<std::uint32_t, 4>{bits % 20, bits, INT32_MAX, UINT32_MAX}[random_.next_int(4U)];
    }
    float fraction() { return static_cast<float>(up_to(100)) / 100; }
    template <typename Enum>
    Enum any() {
        return static_cast<Enum>(random_.next_int(enum_count<Enum>));
    }
    PlayerId player_id() { return static_cast<PlayerId>(up_to(4)); }
    EntityId entity_id() { return static_cast<EntityId>(up_to(40)); }
    Angle angle() { return Angle::toward(unit_vector()); }
    Vec2 unit_vector() { return direction(tau * fraction()); }
    Vec2 world_position() { return Vec2{fraction(), fraction()} * tuning::world_size; }
    Vec2 nearby_position() {
        return random_.chance(0.1F) ? world_position()
                                    : tuning::world.clamp(centre_ + unit_vector() * (200 * fraction()));
    }
    template <typename Element>
    void fill(std::vector<Element>& elements, int max, Element (FuzzedViews::*make)()) {
        elements.resize(static_cast<std::size_t>(up_to(max)));
        std::ranges::generate(elements, [&] { return (this->*make)(); });
    }

    UpgradeLevels upgrades() {
        UpgradeLevels levels;
        std::ranges::generate(levels.values, [this] { return byte_up_to(UpgradeDef::highest_level); });
        return levels;
    }
    Build build() {
        Build made{{any<Hunter>(), any<Gun>()}, upgrades()};
        std::ranges::generate(made.relics.values, [this] { return flip_coin(); });
        return made;
    }
    Powers powers() {
        Powers left;
        std::ranges::generate(left.values, [this] { return up_to(max_power_duration); });
        return left;
    }
    PlayerStatus status() {
        return {.build = build(),
                .powers = powers(),
                .stun_left = up_to(tuning::stun_time),
                .roll_left = up_to(tuning::roll_time),
                .dodge_cooldown_left = up_to(PlayerStatus::max_dodge_cooldown),
                .ghosts = up_to(PlayerStatus::max_ghosts),
                .ghost =
                    flip_coin() ? std::optional(Ghost{.left = up_to(tuning::ghost_time)}) : std::nullopt};
    }
    PlayerStats stats() {
        return {.capacity = 1 + up_to(PlayerStats::max_capacity - 1),
                .pellets = 1 + up_to(PlayerStats::max_pellets - 1),
                .spread_milliradians = up_to(3142),
                .range_percent = 1 + up_to(255),
                .dodge_cooldown = up_to(PlayerStatus::max_dodge_cooldown)};
    }
    BossBar boss_bar() {
        const Vec2 at = nearby_position();
        return {.type = flip_coin() ? act_bosses[random_.next_int(act_bosses.size())] : any<EntityType>(),
                .x = static_cast<int>(at.x),
                .y = static_cast<int>(at.y),
                .health = up_to(BossBar::full),
                .invulnerable = flip_coin(),
                .gauge = up_to(BossBar::full),
                .countdown = up_to(BossBar::full)};
    }
    ObjectiveMarker objective_marker() {
        const Vec2 at = nearby_position();
        return {static_cast<int>(at.x), static_cast<int>(at.y), up_to(ObjectiveMarker::max_seconds),
                flip_coin()};
    }
    void add_objective(CampaignState& campaign) {
        ObjectiveState state{any<Objective>(), any<ObjectiveStatus>(), up_to(ObjectiveState::percent),
                             1 + up_to(ObjectiveState::percent - 1), flip_coin()};
        fill(state.markers, ObjectiveState::max_markers, &FuzzedViews::objective_marker);
        campaign.objective = flip_coin() ? std::optional(state) : std::nullopt;
    }
    std::optional<Road> road() { return flip_coin() ? std::optional(any<Road>()) : std::nullopt; }
    void add_roads(CampaignState& campaign) {
        campaign.road = road();
        if (flip_coin()) {
            campaign.road_offer = RoadOffer{any<Road>(), any<Road>()};
        }
    }
    MatchState match_state() {
        MatchState state{.rewind_left = up_to(MatchState::rewind_time)};
        fill(state.bosses, MatchState::max_bosses, &FuzzedViews::boss_bar);
        // A hostile server may send any mode's state in any mode.
        if (flip_coin()) {
            state.mode =
                CampaignState{any<CampaignPhase>(), up_to(CampaignState::max_time),
                              up_to(MatchState::max_lives), up_to(CampaignState::max_time), flip_coin()};
            add_objective(std::get<CampaignState>(state.mode));
            add_roads(std::get<CampaignState>(state.mode));
        } else if (flip_coin()) {
            state.mode = DefendState{{up_to(tree_segments), up_to(tree_segments), up_to(tree_segments)}};
        }
        return state;
    }
    ForceField force_field() {
        const Vec2 at = nearby_position();
        const Ticks lifetime = 1 + up_to(ForceField::forever - 1);
        return {.kind = any<ForceFieldKind>(),
                .x = static_cast<int>(at.x),
                .y = static_cast<int>(at.y),
                .radius = 1 + up_to(ForceField::max_radius - 1),
                .strength = up_to(ForceField::max_strength),
                .age = up_to(lifetime - 1),
                .lifetime = lifetime};
    }
    PlayerView player() {
        constexpr std::array names{"", "{} {0:>99999} %s%n", "WWWWWWWWWWWWWWWW", "\xFF\xC3", "<b>\n★"};
        PlayerView result{.id = player_id(),
                          .name = names[random_.next_int(names.size())],
                          .color_index = up_to(tuning::max_players - 1),
                          .position = nearby_position(),
                          .velocity = unit_vector() * (1e5F * fraction()),
                          .aim = angle(),
                          .life_state = flip_coin() ? LifeState::alive : any<LifeState>(),
                          .shielded = flip_coin(),
                          .hp = up_to(tuning::player_hp),
                          .shells = up_to(PlayerStats::max_capacity),
                          .capacity = 1 + up_to(PlayerStats::max_capacity - 1),
                          .reload = flip_coin() ? std::optional(fraction()) : std::nullopt,
                          .rescue = fraction(),
                          .build = build(),
                          .powers = powers(),
                          .stun_left = up_to(tuning::stun_time),
                          .rolling = flip_coin(),
                          .ghost = flip_coin() ? std::optional(GhostView{nearby_position(), fraction()})
                                               : std::nullopt,
                          .lives = up_to(MatchState::max_lives),
                          .tail_length = up_to(PlayerStatus::max_tail),
                          .done_shopping = flip_coin(),
                          .carrying = flip_coin(),
                          .struggling = flip_coin(),
                          .road_vote = road(),
                          .hasted = flip_coin(),
                          .holds_shield = flip_coin(),
                          .charge = fraction(),
                          .has_acorn = flip_coin()};
        fill(result.tail, std::min(result.tail_length, 20), &FuzzedViews::nearby_position);
        return result;
    }
    EntityView entity() {
        return {
            .id = entity_id(),
            .type = any<EntityType>(),
            .position = nearby_position(),
            .velocity = unit_vector() * (1e5F * fraction()),
            .facing = unit_vector(),
            .walked = 1e6F * fraction(),
            .emerged = flip_coin() ? 1 : fraction(),
            .flash = flip_coin() ? 0 : fraction(),
            .hp = up_to(tuning::max_entity_hp),
            .appearance = {{.tether_id = Appearance::tether_id_of(entity_id()),
                            .max_hp = static_cast<std::uint16_t>(up_to(tuning::max_entity_hp)),
                            .facing = byte_up_to(Appearance::facing_count - 1),
                            .pose = any<Pose>(),
                            .flags = static_cast<std::uint16_t>(up_to((1 << Appearance::flag_count) - 1))},
                           byte_up_to(UINT8_MAX)},
            .pose_age = Seconds(100 * fraction()),
            .age = Seconds(100 * fraction()),
            .chained_to = flip_coin() ? std::optional(nearby_position()) : std::nullopt};
    }
    PelletView pellet() {
        PelletEffects effects = apply_build({}, random_.chance(0.2F) ? Build{} : build()).effects;
        effects.kind = static_cast<PelletKind>(random_.next_int(static_cast<int>(PelletKind::shell) + 1));
        return {nearby_position(), unit_vector(), player_id(),     fraction(),
                effects,           flip_coin(),   900 * fraction()};
    }
    Event event() {
        return {.kind = any<EventKind>(),
                .position = nearby_position(),
                .player = player_id(),
                .angle = angle(),
                .entity = entity_id(),
                .entity_type = any<EntityType>(),
                .number = any_uint32(),
                .shells = static_cast<std::uint8_t>(1 + up_to(Event::max_shells - 1)),
                .choke = byte_up_to(max_choke),
                .power = byte_up_to(max_reach_steps),
                .first_shell = flip_coin(),
                .last_shell = flip_coin(),
                .spurred = flip_coin()};
    }

    Random random_;
    Vec2 centre_;
};

} // namespace buckshot
