// Has eight bots play each act, boss and mode on a simulated clock, and saves the busiest moment of each:
// as it is, in high contrast, and as a sheet of the four simulations in color_vision.hpp.
//
// Usage: buckshot_vision_sheets FOLDER [SCENE...]

#include "common/game/modes/campaign_defs.hpp"
#include "tests/e2e/client/client.hpp"
#include "tests/vision/color_vision.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <cstdio>
#include <cstring>
#include <set>

namespace buckshot::vision {
namespace {

using gfx::Bitmap;

constexpr Duration play_time = 50s;
/// Title cards cover the first seconds of a wave.
constexpr Duration settling_time = 8s;

struct Scene {
    std::string name;
    app::Arguments flags;
};

std::vector<Scene> all_scenes() {
    std::vector<Scene> scenes;
    for (int act = 1; act <= act_count; ++act) {
        const auto from_wave = [](int wave) {
            return app::Arguments{"--mode", "campaign", "--bots", "7", "--wave", std::to_string(wave)};
        };
        const EntityType boss = act_bosses.at(static_cast<std::size_t>(act - 1));
        scenes.push_back({fmt::format("act{}", act), from_wave(act * waves_per_act - 1)});
        scenes.push_back({std::string(def(boss).id), from_wave(act * waves_per_act)});
    }
    scenes.push_back({"classic", {"--mode", "classic", "--wave", "12"}});
    scenes.push_back(
        {"horde", {"--mode", "horde", "--population", "10000", "--max-players", "16", "--bots", "15"}});
    for (const char* mode : {"defend", "monkeys", "snake"}) {
        scenes.push_back({mode, {"--mode", mode, "--bots", "7", "--wave", "6"}});
    }
    return scenes;
}

/// Scores how much there is on the screen to tell apart. Each kind of thing counts once.
int variety(const View& view, Aabb screen) {
    std::set<std::tuple<EntityType, std::uint8_t, bool>> kinds;
    int score = 0;
    for (const EntityView& entity : view.entities) {
        const EntityClass entity_class = def(entity.type).entity_class;
        const bool warning = entity.appearance.pose == Pose::windup;
        const bool variant_matters = entity_class == EntityClass::pickup || entity.type == EntityType::spider;
        if (screen.expanded(-90).contains(entity.position) && entity.emerged == 1 && entity.flash == 0 &&
            kinds.emplace(entity.type, variant_matters ? entity.appearance.variant : 0, warning).second) {
            const bool key_thing = warning || variant_matters || entity_class == EntityClass::projectile;
            score += (key_thing ? 3 : 1) + (entity_class == EntityClass::boss ? 10 : 0);
            // The warnings that mark an area are brief, and so rarely caught.
            score += warning && def(entity.type).attack_radius > 0 ? 8 : 0;
        }
    }
    const auto in_view = [&](const PlayerView& player) { return screen.contains(player.position); };
    return score + static_cast<int>(std::ranges::count_if(view.players, in_view));
}

Bitmap screenshot(app::Client& client, bool high_contrast) {
    client.settings().high_contrast = high_contrast;
    client.frame();
    client.app->draw();
    const gfx::Surface surface = client.app->canvas().capture();
    Bitmap picture({0, 0, surface->w, surface->h});
    std::memcpy(picture.pixels().data(), surface->pixels, picture.pixels().size_bytes());
    return picture;
}

/// The simulations of `picture`, two to a row.
Bitmap simulated(const Bitmap& picture) {
    const gfx::Rect area = picture.area();
    Bitmap sheet({0, 0, 2 * area.w, 2 * area.h});
    int place = 0;
    for (const Vision& vision : simulations) {
        Bitmap seen = picture;
        for (gfx::Pixel& pixel : seen.pixels()) {
            pixel = seen_with(vision, pixel);
        }
        sheet.draw(seen, {place % 2 * area.w, place / 2 * area.h});
        ++place;
    }
    return sheet;
}

void save(const Bitmap& picture, const std::filesystem::path& file) {
    const gfx::Surface surface = gfx::make_surface({picture.area().w, picture.area().h});
    std::memcpy(surface->pixels, picture.pixels().data(), picture.pixels().size_bytes());
    if (IMG_SavePNG(surface.get(), file.c_str()) != 0) {
        throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), SDL_GetError()));
    }
}

void photograph(const Scene& scene, const std::filesystem::path& folder) {
    app::Arguments flags{"--start", "--autoplay", "--practice", "--window", "1280x720"};
    flags.insert(flags.end(), scene.flags.begin(), scene.flags.end());
    app::Client client(flags);
    client.wait_for_play();
    client.wait(settling_time);

    int best = -1;
    Bitmap plain;
    Bitmap high_contrast;
    const int wave = client.view().wave;
    for (const Instant end = client.now + play_time; client.now < end; client.frame()) {
        if (client.view().mode == Mode::campaign && client.view().wave != wave) {
            break;
        }
        if (const int score = variety(client.view(), client.app->renderer().camera()); score > best) {
            best = score;
            plain = screenshot(client, false);
            high_contrast = screenshot(client, true);
        }
    }
    save(plain, folder / (scene.name + ".png"));
    save(high_contrast, folder / (scene.name + "-contrast.png"));
    save(simulated(plain), folder / (scene.name + "-simulated.png"));
    fmt::print("{}\n", scene.name);
}

void photograph_all(const std::filesystem::path& folder, const app::Arguments& names) {
    std::vector<Scene> scenes = all_scenes();
    for (const std::string& name : names) {
        if (std::ranges::count(scenes, name, &Scene::name) == 0) {
            throw std::runtime_error("there is no scene named " + name);
        }
    }
    std::filesystem::create_directories(folder);
    for (const Scene& scene : scenes) {
        if (names.empty() || std::ranges::count(names, scene.name) > 0) {
            photograph(scene, folder);
        }
    }
}

} // namespace
} // namespace buckshot::vision

int main(int argc, char** argv) {
    try {
        if (argc < 2) {
            throw std::runtime_error("usage: buckshot_vision_sheets FOLDER [SCENE...]");
        }
        buckshot::vision::photograph_all(argv[1], {argv + 2, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
