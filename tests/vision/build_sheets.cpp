// Plays Horde with a real server and client on a simulated clock, and saves pictures of the world without the
// HUD: a contact sheet of consecutive frames for each gun, skill and great moment, and six late builds.
//
// Usage: buckshot_build_sheets FOLDER [guns|skills|moments|builds]

#include "server/sim/core/spawning.hpp"
#include "tests/client/render/render_fixture.hpp"
#include "tests/support/lan.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <climits>
#include <filesystem>

namespace buckshot::render {
namespace {

using std::filesystem::path;

constexpr Point screen{1280, 720};

Build build_of(Loadout loadout, std::initializer_list<Upgrade> upgrade_list = {},
               std::initializer_list<Relic> relics = {}) {
    Build build{.loadout = loadout};
    for (const Upgrade upgrade : upgrade_list) {
        build.upgrades[upgrade] = static_cast<std::uint8_t>(def(upgrade).max_level);
    }
    for (const Relic relic : relics) {
        build.relics[relic] = true;
    }
    return build;
}

struct Scene {
    Build build;
    int wave = 1;
    int bots = 0;
    int population = 0;
};

/// One run, and a renderer that has seen all of it.
struct Stage {
    explicit Stage(const Scene& scene) : lan(settings_for(scene)), guest(lan.play()) {
        world().build_of(hunter()) = scene.build;
        refill(world().predicted(hunter()).weapon, world().stats_of(hunter()));
        guest.watch = [this](const View& view) {
            fixture.renderer.update(view, Seconds(tick_seconds));
            recent_kills = 0.7F * recent_kills +
                           static_cast<float>(std::ranges::count(view.events, EventKind::kill, &Event::kind));
        };
        guest.intent.aim = Angle::toward({1, 0});
        guest.intent.reach = 200;
    }

    static MatchSettings settings_for(const Scene& scene) {
        MatchSettings settings;
        settings.mode = Mode::horde;
        settings.seed = 3;
        settings.practice = true;
        settings.first_wave = scene.wave;
        settings.bots = scene.bots;
        settings.population = scene.population;
        return settings;
    }

    sim::World& world() { return lan.edit_world(); }
    sim::Player& hunter() {
        return *std::ranges::find(world().players, guest.session.self(), &sim::Player::id);
    }

    /// A part of the picture, in art pixels relative to the hunter.
    Bitmap photograph(Rect part) {
        const Bitmap whole = fixture.world();
        const Point centre = rounded(fixture.renderer.to_screen(guest.self().position));
        const int scale = fixture.canvas.scale();
        Bitmap picture({0, 0, part.w, part.h});
        for (int y = 0; y < part.h; ++y) {
            for (int x = 0; x < part.w; ++x) {
                const Point source = centre + Point{(part.x + x) * scale, (part.y + y) * scale};
                picture.at({x, y}) =
                    whole.area().contains(source) ? whole.at(source) | alpha_bits : alpha_bits;
            }
        }
        return picture;
    }

    /// Takes `count` pictures, `step` ticks apart. `act` is called before each tick with its number.
    std::vector<Bitmap> film(Rect part, int count, Ticks step, const std::function<void(Ticks)>& act) {
        std::vector<Bitmap> frames;
        for (Ticks tick = 0; tick < count * step; ++tick) {
            act(tick);
            lan.run(tick_duration);
            if (tick % step == 0) {
                frames.push_back(photograph(part));
            }
        }
        return frames;
    }

    test::Lan lan;
    test::Guest& guest;
    RenderFixture fixture{screen};
    float recent_kills = 0;
};

void save_sheet(const std::vector<Bitmap>& frames, int columns, const path& file) {
    constexpr int gap = 2;
    const Point cell{frames.front().area().w + gap, frames.front().area().h + gap};
    const auto count = static_cast<int>(frames.size());
    Bitmap sheet({0, 0, columns * cell.x - gap, (count + columns - 1) / columns * cell.y - gap});
    sheet.fill(sheet.area(), {});
    for (int i = 0; i < count; ++i) {
        sheet.draw(frames[static_cast<std::size_t>(i)], {i % columns * cell.x, i / columns * cell.y});
    }
    const Surface surface = make_surface({sheet.area().w, sheet.area().h});
    std::memcpy(surface->pixels, sheet.pixels().data(), sheet.pixels().size_bytes());
    if (IMG_SavePNG(surface.get(), file.c_str()) != 0) {
        throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), SDL_GetError()));
    }
}

/// Each gun's shot, and then a close view of it being emptied and reloaded.
void film_guns(const path& folder) {
    for (const GunDef& gun : gun_defs) {
        Stage stage({.build = build_of({static_cast<Hunter>(gun.gun), gun.gun}), .population = 1});
        stage.lan.run(4s);
        const Ticks held = gun.trigger == Trigger::charged
                               ? stage.guest.session.view().primary()->stats.charge_time() + 2
                               : 1;
        const auto fire = [&](Ticks tick) {
            stage.guest.intent.fire = tick < held || gun.loading == Loading::cools;
        };
        save_sheet(stage.film({-40, -55, 190, 90}, 24, held > 1 ? 3 : 2, fire), 4,
                   folder / fmt::format("{}-shot.png", gun.id));
        for (Ticks tick = 0; !stage.guest.self().reload; ++tick) {
            fire(tick % (held + 1));
            stage.lan.run(tick_duration);
        }
        stage.guest.intent.fire = false;
        save_sheet(stage.film({-26, -34, 62, 52}, 24, 2, [](Ticks) {}), 12,
                   folder / fmt::format("{}-reload.png", gun.id));
    }
}

void film_skills(const path& folder) {
    for (const HunterDef& hunter : hunter_defs) {
        Stage stage({.build = build_of({hunter.hunter}), .population = 150});
        stage.lan.run(5s);
        const auto use = [&](Ticks tick) {
            stage.guest.intent.skill = tick == 0;
            stage.guest.intent.dodge = tick == 56;
        };
        save_sheet(stage.film({-80, -75, 260, 150}, 9, 8, use), 3, folder / fmt::format("{}.png", hunter.id));
    }
}

void film_moments(const path& folder) {
    constexpr Rect view{-260, -160, 520, 320};
    const auto wait = [](Ticks) {};
    Stage stage({.build = build_of({}, {Upgrade::horseshoes}, {Relic::wire, Relic::locket, Relic::torch}),
                 .wave = 8,
                 .bots = 2});
    stage.lan.run(4s);
    const auto show = [&](EventKind kind, auto number) {
        View shown = stage.guest.session.view();
        shown.events = {{.kind = kind,
                         .position = stage.guest.self().position,
                         .player = stage.guest.self().id,
                         .number = static_cast<std::uint32_t>(number)}};
        stage.fixture.renderer.update(shown, {});
    };
    show(EventKind::evolved, Upgrade::hellfire);
    save_sheet(stage.film({-130, -130, 260, 190}, 9, 11, wait), 3, folder / "evolution.png");
    stage.lan.run(2s);
    show(EventKind::level_up, 2);
    show(EventKind::relic_gained, Relic::storm_bottle);
    show(EventKind::upgraded, Upgrade::fire);
    show(EventKind::relic_used, Relic::phoenix_feather);
    save_sheet(stage.film({-130, -110, 260, 190}, 6, 9, wait), 3, folder / "gains.png");
    show(EventKind::swarm, 0);
    Events unused;
    sim::spawn(stage.world(), EntityType::broodmother, stage.guest.self().position + Vec2{-330, -100},
               sim::Entrance::instant, unused);
    save_sheet(stage.film(view, 9, 45, wait), 3, folder / "broodmother.png");

    Stage night({.wave = 20});
    night.world().state.elapsed = HordeState::dawn_time - to_ticks(8s);
    night.lan.run(7700ms);
    save_sheet(night.film(view, 9, 18, wait), 3, folder / "dawn.png");
}

std::vector<Build> late_builds() {
    using enum Upgrade;
    return {
        build_of({Hunter::sapper, Gun::double_barrel}, {hellfire, multi_shot, shells, hair_trigger, armour},
                 {Relic::trophy_skull, Relic::phoenix_feather}),
        build_of({Hunter::witch, Gun::drum}, {chain_lightning, thunderclap, shells, multi_shot, horn},
                 {Relic::storm_bottle, Relic::imp}),
        build_of({Hunter::poacher, Gun::long_gun}, {shatter, fusillade, range, speed, caltrops, shells},
                 {Relic::spyglass, Relic::silver_bullet}),
        build_of({Hunter::knight, Gun::blunderbuss},
                 {cannonball, reaper, horseshoes, armour, thorns, fast_reload},
                 {Relic::iron_acorn, Relic::millstone}),
        build_of({Hunter::prince, Gun::pump}, {compass_rose, bandolier, hair_trigger, last_word, magnet},
                 {Relic::spur, Relic::clover}),
        build_of({Hunter::friar, Gun::mortar}, {whirlwind, both_barrels, herbs, shells},
                 {Relic::corpse_candle, Relic::berry_basket}),
    };
}

/// Scores how much of a build a frame shows.
int spectacle_of(const View& view) {
    int score = 0;
    for (const PelletView& pellet : view.pellets) {
        const bool heavy =
            pellet.effects.kind != PelletKind::pellet && pellet.effects.kind != PelletKind::slug;
        if (pellet.returned) {
            score += 3;
        } else if (pellet.spent > 0.35F && pellet.spent < 0.7F) {
            score += heavy ? 20 : 1;
        }
    }
    for (const EntityView& entity : view.entities) {
        score += (entity.type == EntityType::crater ? 25 : 0) +
                 (entity.appearance.has(EntityFlag::chilled) ? 1 : 0);
    }
    return score;
}

/// The hunter walks round the middle of the forest, and sweeps their fire from side to side.
Bitmap photograph_build(const Build& build) {
    Stage stage({.build = build, .wave = 12, .population = 900});
    Bitmap best;
    int best_score = INT_MIN;
    for (Ticks tick = 0; tick < to_ticks(16s); ++tick) {
        const PlayerView& self = stage.guest.self();
        Intent& intent = stage.guest.intent;
        intent.move =
            (tuning::world.centre() + direction(static_cast<float>(tick) / 45) * 50 - self.position) / 30;
        intent.aim = Angle::from_radians(sine(static_cast<float>(tick) / 40));
        intent.fire = self.charge < 1;
        stage.lan.run(tick_duration);
        // Dying monsters flash white, and hide the shot.
        const int score = spectacle_of(stage.guest.session.view()) - round_to_int(2 * stage.recent_kills);
        if (tick > to_ticks(6s) && score > best_score) {
            best_score = score;
            best = stage.photograph({-160, -140, 400, 280});
        }
    }
    return best;
}

void photograph_builds(const path& folder) {
    std::vector<Bitmap> pictures;
    std::ranges::transform(late_builds(), std::back_inserter(pictures), photograph_build);
    save_sheet(pictures, 2, folder / "builds.png");
}

} // namespace
} // namespace buckshot::render

int main(int argc, char** argv) {
    using namespace buckshot::render;
    const std::array sets{std::pair{"guns", &film_guns}, std::pair{"skills", &film_skills},
                          std::pair{"moments", &film_moments}, std::pair{"builds", &photograph_builds}};
    try {
        const auto is_wanted = [&](const auto& set) {
            return argc == 2 || std::string_view(argv[2]) == set.first;
        };
        if (argc < 2 || argc > 3 || std::ranges::none_of(sets, is_wanted)) {
            throw std::runtime_error("usage: buckshot_build_sheets FOLDER [guns|skills|moments|builds]");
        }
        std::filesystem::create_directories(argv[1]);
        for (const auto& set : sets) {
            if (is_wanted(set)) {
                set.second(argv[1]);
            }
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
