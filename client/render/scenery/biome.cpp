#include "client/render/scenery/biome.hpp"

#include "common/game/modes/campaign_defs.hpp"
#include "common/game/modes/defend_layout.hpp"

namespace buckshot::render {

constexpr Biome night_forest{.floor = {.checkers = {Color::hex(0x2B5533), Color::hex(0x28502F)},
                                       .moss = {Color::hex(0x33633A), Color::hex(0x22462A)}},
                             .weather = {.fireflies = true}};

namespace {

constexpr Biome kings_road{
    .folder = "landscapes/road/",
    .floor = {.checkers = {Color::hex(0x484C28), Color::hex(0x454926)},
              .moss = {Color::hex(0x56582C), Color::hex(0x3A4022)},
              .litter = 900,
              .patches = 70},
    .weather = {.shafts = Color::hex(0xFFC860).faded(0.1F),
                .flakes = {{Color::hex(0xD08A2C), Color::hex(0xA8502A)}, 40, {22, 20}, {3, 2}},
                .canopy = true}};

constexpr Biome ruined_abbey{
    .folder = "landscapes/abbey/",
    .floor = {.checkers = {Color::hex(0x344C5A), Color::hex(0x314856)},
              .moss = {Color::hex(0x3C5864), Color::hex(0x2A3E4E)},
              .patches = 60},
    .grass = 0.7F,
    .weather = {.fog = Color::hex(0xB4CCE8).faded(0.08F),
                .shafts = Color::hex(0xB4D8FF).faded(0.06F),
                .flakes = {{Color::hex(0xB8CCE0), Color::hex(0x8CA4C0)}, 90, {-9, 18}, {2, 1}},
                .canopy = true}};

constexpr Biome weeping_mire{
    .folder = "landscapes/mire/",
    .floor = {.checkers = {Color::hex(0x285044), Color::hex(0x264C41)},
              .moss = {Color::hex(0x306048), Color::hex(0x1F403A)},
              .patches = 70},
    .weather = {.fog = Color::hex(0xA8E8C8).faded(0.11F),
                .flakes = {{Color::hex(0x6CC0B0), Color::hex(0x4C9488)}, 40, {3, -8}, {1, 1}},
                .canopy = true,
                .fireflies = true}};

constexpr Biome bone_orchard{
    .folder = "landscapes/orchard/",
    .floor = {.checkers = {Color::hex(0x4E4842), Color::hex(0x4B453F)},
              .moss = {Color::hex(0x58514A), Color::hex(0x423C38)},
              .moss_clumps = 700,
              .litter = 700,
              .patches = 80},
    .grass = 0.4F,
    .weather = {.fog = Color::hex(0xE0B888).faded(0.09F),
                .flakes = {{Color::hex(0x9C948A), Color::hex(0x787068)}, 70, {52, 9}, {2, 1}},
                .canopy = true}};

constexpr Biome queens_garden{
    .folder = "landscapes/garden/",
    .floor = {.checkers = {Color::hex(0x444A42), Color::hex(0x40453E)},
              .checker_side = 20,
              .moss = {Color::hex(0x4E584A), Color::hex(0x384038)},
              .moss_clumps = 600},
    .grass = 0.3F,
    .weather = {.fog = Color::hex(0xE0A0C8).faded(0.06F),
                .shafts = Color::hex(0xFF8080).faded(0.05F),
                .flakes = {{Color::hex(0xD8C8CC), Color::hex(0x984858)}, 36, {-18, 16}, {2, 2}},
                .canopy = true}};

constexpr Biome heart_grove{
    .floor = night_forest.floor,
    .clearing = defended_clearing,
    .weather = {.shafts = Color::hex(0xFFE0C8).faded(0.05F),
                .flakes = {{Color::hex(0xE890A8), Color::hex(0xB85C7C)}, 22, {20, 9}, {2, 1}},
                .fireflies = true}};

constexpr Biome jungle{.folder = "landscapes/jungle/",
                       .floor = {.checkers = {Color::hex(0x225444), Color::hex(0x1F4F40)},
                                 .moss = {Color::hex(0x2A6448), Color::hex(0x1A443A)},
                                 .litter = 1400},
                       .trees = 0.7F,
                       .trees_fade_for_all = true,
                       .weather = {.fog = Color::hex(0xC8F0B0).faded(0.04F),
                                   .shafts = Color::hex(0xF0FFA0).faded(0.07F),
                                   .fireflies = true}};

/// A mown checkerboard, like the grid of the arcade game Snake.
constexpr Biome apple_lawn{.folder = "landscapes/lawn/",
                           .floor = {.checkers = {Color::hex(0x4A5C28), Color::hex(0x425424)},
                                     .checker_side = 18,
                                     .moss = {Color::hex(0x52642C), Color::hex(0x3C4C22)},
                                     .moss_clumps = 260},
                           .trees = 0.4F,
                           .grass = 0.35F,
                           .trees_fade_for_all = true};

constexpr std::array<const Biome*, act_count> act_biomes{&kings_road, &ruined_abbey, &weeping_mire,
                                                         &bone_orchard, &queens_garden};

struct ModeBiome {
    Mode mode;
    const Biome* biome;
};

/// The modes that use one fixed biome other than `night_forest`.
constexpr auto mode_biomes = std::to_array<ModeBiome>({
    {Mode::defend, &heart_grove},
    {Mode::monkeys, &jungle},
    {Mode::snake, &apple_lawn},
});

} // namespace

const Biome& biome_of(const View& view) {
    if (const Layout layout = view.terrain.level().layout; layout != Layout::none) {
        const auto act = static_cast<std::size_t>(layout) - static_cast<std::size_t>(layout_of_act(0));
        return act < act_biomes.size() ? *act_biomes[act] : night_forest;
    }
    if (view.mode == Mode::campaign) {
        return *act_biomes[static_cast<std::size_t>(act_of(view.wave))];
    }
    const auto row = std::ranges::find(mode_biomes, view.mode, &ModeBiome::mode);
    return row == mode_biomes.end() ? night_forest : *row->biome;
}

bool has_open_ground(const View& view) {
    return view.terrain.empty() && !def(view.mode).has_terrain;
}

} // namespace buckshot::render
