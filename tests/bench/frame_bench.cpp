// A whole frame at 1280 x 720 on SDL's software renderer, in the middle of a fight.

#include "client/gfx/animation.hpp"
#include "client/render/pipeline/game_renderer.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "common/game/player/shot_pattern.hpp"
#include "common/game/terrain/layouts/generate_level.hpp"

#include <SDL.h>
#include <benchmark/benchmark.h>

namespace buckshot::render {
namespace {

constexpr int frames = 600;
constexpr int warm_up_frames = 120;

struct Fight {
    Mode mode = Mode::classic;
    int wave = 20;
    int entities = 0;
    int players = 1;
    std::size_t pellets_per_player = 0;
    int frames_per_shot = 0;
    int kills_per_shot = 0;
    bool bosses = false; ///< All five at once.
    bool rewinding = false;
    bool high_contrast = false;
    bool heaviest_build = false; ///< Every player has it, and a third of the monsters burn or are chilled.
    /// If set, all the players are local. It gives how far they are from the middle on each axis, by frame.
    float (*spread)(int frame) = nullptr;
};

/// More than any player can hold: every evolution, upgrade and relic, in the gun with the most pellets.
Build heaviest_build() {
    Build build{.loadout = {Hunter::witch, Gun::blunderbuss}};
    for (const UpgradeDef& row : upgrades) {
        build.upgrades[row.upgrade] = static_cast<std::uint8_t>(row.max_level);
    }
    build.relics.values.fill(true);
    return build;
}

/// Generates views in which every monster is on the screen, the camera moves, and the player is hurt.
class ViewGenerator {
public:
    explicit ViewGenerator(const Fight& fight) : fight_(fight) {
        view_ = {.run = 1,
                 .mode = fight.mode,
                 .seed = 1,
                 .wave = fight.wave,
                 .entity_count = fight.entities,
                 .local_players = {{.id = PlayerId{1}}}};
        if (fight.mode == Mode::campaign || fight.mode == Mode::horde) {
            const Layout layout =
                fight.mode == Mode::horde ? Layout::horde : layout_of_act(act_of(fight.wave));
            view_.terrain.load(generate_level(layout, view_.seed), 0);
        }
        for (int i = 0; i < fight.players; ++i) {
            view_.players.push_back({.id = static_cast<PlayerId>(i + 1),
                                     .name = "Hunter",
                                     .color_index = i,
                                     .velocity = {60, 0},
                                     .hp = 25});
        }
        if (fight.spread != nullptr) {
            seat_everyone();
        }
        for (int i = 0; i < fight.entities; ++i) {
            view_.entities.push_back({.id = static_cast<EntityId>(i + 1),
                                      .type = pick_type(),
                                      .position = random_position_in_view()});
        }
        view_.pellets.resize(view_.players.size() * fight.pellets_per_player);
        if (fight.bosses) {
            add_bosses();
        }
        if (fight.heaviest_build) {
            equip_everyone();
        }
    }

    const View& next() {
        ++frame_;
        view_.events.clear();
        change_terrain();
        for (PlayerView& player : view_.players) {
            update_player(player);
        }
        for (EntityView& entity : view_.entities) {
            entity.facing = normalized(tuning::world.centre() - entity.position);
            entity.position += perpendicular(entity.facing) * (frame_ / 20 % 2 == 0 ? 1.0F : -1.0F);
            entity.walked += 1;
            entity.emerged = std::min(entity.emerged + 1.0F / tuning::burrow_time, 1.0F);
        }
        for (std::size_t i = 0; i < view_.pellets.size(); ++i) {
            view_.pellets[i] = {
                .position = random_position_in_view(), .direction = {1, 0}, .spent = random_.next_float()};
            if (fight_.heaviest_build) {
                view_.pellets[i].owner = view_.players[i / fight_.pellets_per_player].id;
                view_.pellets[i].effects = shot_[i % shot_.size()].effects;
            }
        }
        return view_;
    }

private:
    /// Scorches a tile in view, or restores it, six times a second.
    void change_terrain() {
        if (view_.terrain.empty() || frame_ % 10 != 0) {
            return;
        }
        const TilePos pos = TilePos::at(tuning::world.centre()) + TilePos{frame_ / 20 % 15 - 7, -6};
        view_.terrain.set(pos, {frame_ % 20 == 0 ? Tile::ash : view_.terrain.original(pos)}, frame_);
        view_.terrain.forget_before(frame_);
    }

    void equip_everyone() {
        for (PlayerView& player : view_.players) {
            player.build = heaviest_build();
        }
        spawn_pellets({.shells = 3, .first_shell = true, .last_shell = true},
                      apply_build({}, heaviest_build()), 1, 0, shot_);
        for (EntityView& entity : view_.entities) {
            entity.appearance.set(EntityFlag::burning, entity.id % 6 == 0);
            entity.appearance.set(EntityFlag::chilled, entity.id % 6 == 1);
        }
    }

    /// Makes every player local, with a full inventory.
    void seat_everyone() {
        view_.local_players.clear();
        for (const PlayerView& player : view_.players) {
            LocalPlayerView local{.id = player.id, .index = view_.local_players.size()};
            local.stats.dodge_cooldown = tuning::dodge_cooldown;
            local.stats.choke = true;
            local.status.build.upgrades.values.fill(2);
            view_.local_players.push_back(local);
        }
        view_.match_state.mode = CampaignState{.phase = CampaignPhase::wave};
    }

    /// The middle of a player's part of the fight.
    [[nodiscard]] Vec2 home_of(int player) const {
        const Vec2 corner{player % 2 == 0 ? -1.0F : 1.0F, player < 2 ? -1.0F : 1.0F};
        return tuning::world.centre() + corner * (fight_.spread != nullptr ? fight_.spread(frame_) : 0);
    }

    void add_bosses() {
        for (const EntityType type : act_bosses) {
            const Vec2 position = random_position_in_view();
            const auto x = static_cast<std::int32_t>(position.x);
            const auto y = static_cast<std::int32_t>(position.y);
            Appearance appearance{{.pose = Pose::windup}, 3};
            appearance.set(EntityFlag::invulnerable);
            view_.entities.push_back({.id = static_cast<EntityId>(view_.entities.size() + 1),
                                      .type = type,
                                      .position = position,
                                      .appearance = appearance});
            view_.match_state.bosses.push_back({.type = type, .x = x, .y = y, .invulnerable = true});
            view_.force_fields.push_back({.kind = ForceFieldKind::ripple,
                                          .x = x,
                                          .y = y,
                                          .radius = 400,
                                          .strength = 200,
                                          .age = 60,
                                          .lifetime = 100});
        }
        view_.match_state.rewind_left = fight_.rewinding ? MatchState::rewind_time : 0;
    }

    EntityType pick_type() {
        if (fight_.bosses) {
            using enum EntityType;
            constexpr std::array minion_types{guard, neck, cannon, rocket, bolt, bolt};
            return minion_types[random_.next_int(minion_types.size())];
        }
        if (fight_.mode == Mode::horde && random_.chance(0.85F)) {
            return EntityType::spiderling;
        }
        return random_.chance(0.28F) ? EntityType::large : EntityType::spider;
    }

    Vec2 random_position_in_view() {
        if (fight_.spread != nullptr) {
            const Vec2 home = home_of(random_.next_int(fight_.players));
            return tuning::world.clamp(home + Vec2{random_.range(-400, 400), random_.range(-250, 250)});
        }
        return tuning::world.centre() + Vec2{random_.range(-590, 590), random_.range(-310, 310)};
    }

    void update_player(PlayerView& player) {
        const int own_frame = frame_ + 7 * player.color_index;
        const float turn = static_cast<float>(own_frame) / 50;
        player.position =
            home_of(player.color_index) + direction(turn) * static_cast<float>(30 + 16 * player.color_index);
        player.aim = Angle::from_radians(-2 * turn);
        if (own_frame % 15 == 0) {
            view_.events.push_back(
                {.kind = EventKind::player_hurt, .position = player.position, .player = player.id});
        }
        if (own_frame % fight_.frames_per_shot == 0) {
            view_.events.push_back(
                {.kind = EventKind::shot, .position = player.position, .player = player.id});
            for (int i = 0; i < fight_.kills_per_shot; ++i) {
                kill_and_replace(view_.entities[random_.next_int(static_cast<std::size_t>(fight_.entities))],
                                 player.id);
            }
        }
    }

    void kill_and_replace(EntityView& entity, PlayerId killer) {
        for (const EventKind kind : {EventKind::hit, EventKind::kill, EventKind::spawn}) {
            view_.events.push_back(
                {.kind = kind, .position = entity.position, .player = killer, .entity_type = entity.type});
        }
        if (fight_.heaviest_build) {
            for (const EventKind kind : {EventKind::blast, EventKind::shatter, EventKind::thunder}) {
                view_.events.push_back(
                    {.kind = kind, .position = entity.position, .player = killer, .number = 90});
            }
        }
        view_.score += static_cast<std::uint32_t>(def(entity.type).points);
        entity.position = random_position_in_view();
        entity.emerged = 0;
    }

    Fight fight_;
    View view_;
    std::vector<Pellet> shot_; ///< One shot of the heaviest build.
    Random random_{1};
    int frame_ = 0;
};

void time_frames(benchmark::State& state, const Fight& fight) {
    // In the format that a window's own surface has.
    const Surface screen(SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_RGB888));
    const Renderer renderer = make_software_renderer(*screen);
    Canvas canvas(*renderer);
    const Font font(canvas);
    GameRenderer game_renderer(canvas, font);
    ViewGenerator views(fight);
    const auto frame = [&] {
        const View& view = views.next();
        const Instant start = Clock::now();
        game_renderer.update(view, Seconds(tick_seconds), {.high_contrast = fight.high_contrast});
        game_renderer.draw_world();
        game_renderer.draw_hud();
        game_renderer.draw_crosshair();
        SDL_RenderPresent(renderer.get());
        return Milliseconds(Clock::now() - start);
    };

    for (int i = 0; i < warm_up_frames; ++i) {
        frame();
    }
    std::vector<Milliseconds> times;
    for ([[maybe_unused]] const auto iteration : state) {
        times.push_back(frame());
        state.SetIterationTime(std::chrono::duration<double>(times.back()).count());
    }
    std::ranges::sort(times);
    state.counters["p99_ms"] = times[times.size() * 99 / 100].count();
}

void frame_classic_wave_20(benchmark::State& state) {
    time_frames(state, {.entities = 66, .pellets_per_player = 9, .frames_per_shot = 20, .kills_per_shot = 3});
}

/// The same fight as in Classic, in each act's biome.
void frame_campaign(benchmark::State& state) {
    time_frames(state, {.mode = Mode::campaign,
                        .wave = static_cast<int>(state.range(0)) * waves_per_act - 1,
                        .entities = 66,
                        .pellets_per_player = 9,
                        .frames_per_shot = 20,
                        .kills_per_shot = 3});
}

void frame_five_bosses(benchmark::State& state) {
    time_frames(state, {.mode = Mode::campaign,
                        .wave = last_campaign_wave,
                        .entities = 66,
                        .pellets_per_player = 9,
                        .frames_per_shot = 20,
                        .kills_per_shot = 1,
                        .bosses = true,
                        .rewinding = state.range(0) == 1});
}

/// Each player kills 150 monsters a second.
void frame_horde(benchmark::State& state) {
    time_frames(state, {.mode = Mode::horde,
                        .entities = static_cast<int>(state.range(0)),
                        .players = static_cast<int>(state.range(1)),
                        .pellets_per_player = 40,
                        .frames_per_shot = 12,
                        .kills_per_shot = 30});
}

/// Each player has two of the largest shots in flight, and kills 300 monsters a second.
void frame_heaviest_build(benchmark::State& state) {
    time_frames(state, {.mode = Mode::horde,
                        .entities = static_cast<int>(state.range(0)),
                        .players = static_cast<int>(state.range(1)),
                        .pellets_per_player = 2 * max_pellets_per_shot,
                        .frames_per_shot = 6,
                        .kills_per_shot = 30,
                        .heaviest_build = true});
}

void frame_five_bosses_high_contrast(benchmark::State& state) {
    time_frames(state, {.mode = Mode::campaign,
                        .wave = last_campaign_wave,
                        .entities = 66,
                        .pellets_per_player = 9,
                        .frames_per_shot = 20,
                        .kills_per_shot = 1,
                        .bosses = true,
                        .high_contrast = true});
}

void frame_horde_high_contrast(benchmark::State& state) {
    time_frames(state, {.mode = Mode::horde,
                        .entities = static_cast<int>(state.range(0)),
                        .players = 4,
                        .pellets_per_player = 40,
                        .frames_per_shot = 12,
                        .kills_per_shot = 30,
                        .high_contrast = true});
}

/// Four local players in the last act, each with `in_view` / 4 monsters round them.
void time_sofa(benchmark::State& state, float (*spread)(int frame)) {
    time_frames(state, {.mode = Mode::campaign,
                        .wave = last_campaign_wave - 1,
                        .entities = static_cast<int>(state.range(0)),
                        .players = 4,
                        .pellets_per_player = 9,
                        .frames_per_shot = 20,
                        .kills_per_shot = 3,
                        .spread = spread});
}

void frame_sofa_together(benchmark::State& state) {
    time_sofa(state, [](int) { return 60.0F; });
}

void frame_sofa_wide(benchmark::State& state) {
    time_sofa(state, [](int) { return 300.0F; });
}

void frame_sofa_four_corners(benchmark::State& state) {
    time_sofa(state, [](int) { return 1000.0F; });
}

/// They part and gather every 5 s, so the view zooms out, splits, merges and zooms in.
void frame_sofa_parting(benchmark::State& state) {
    time_sofa(state, [](int frame) { return 700 * arc(static_cast<float>(frame % 300) / 180); });
}

void by_frame(benchmark::internal::Benchmark* run) {
    run->Iterations(frames)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(frame_classic_wave_20)->Apply(by_frame);
BENCHMARK(frame_campaign)->ArgName("act")->DenseRange(1, act_count)->Apply(by_frame);
BENCHMARK(frame_five_bosses)->ArgName("rewinding")->DenseRange(0, 1)->Apply(by_frame);
BENCHMARK(frame_horde)
    ->ArgNames({"in_view", "players"})
    ->ArgsProduct({{100, 1000, 2000, 10'000}, {4}})
    ->Args({10'000, tuning::max_players})
    ->Apply(by_frame);
BENCHMARK(frame_heaviest_build)
    ->ArgNames({"in_view", "players"})
    ->ArgsProduct({{2000}, {1, 4}})
    ->Apply(by_frame);
BENCHMARK(frame_sofa_together)->ArgName("in_view")->Arg(200)->Apply(by_frame);
BENCHMARK(frame_sofa_wide)->ArgName("in_view")->Arg(200)->Apply(by_frame);
BENCHMARK(frame_sofa_four_corners)->ArgName("in_view")->Arg(200)->Arg(2000)->Apply(by_frame);
BENCHMARK(frame_sofa_parting)->ArgName("in_view")->Arg(200)->Apply(by_frame);
BENCHMARK(frame_five_bosses_high_contrast)->Apply(by_frame);
BENCHMARK(frame_horde_high_contrast)->ArgName("in_view")->Arg(2000)->Arg(10'000)->Apply(by_frame);

} // namespace
} // namespace buckshot::render
