#pragma once

#include "tests/client/render/render_fixture.hpp"

namespace buckshot::render {

inline constexpr std::array<Vec2, 4> world_corners{{{20, 20}, {2180, 20}, {20, 2180}, {2180, 2180}}};

/// A `RenderFixture` with several local players. The one with index `i` has the id `i + 1` and the colour
/// `i`.
struct SofaFixture : RenderFixture {
    SofaFixture(Point screen, std::span<const Vec2> positions) : RenderFixture(screen) {
        view.players.clear();
        view.local_players.clear();
        for (LocalIndex index = 0; index < positions.size(); ++index) {
            join(index, positions[index]);
        }
    }

    static PlayerId id_of(LocalIndex index) { return static_cast<PlayerId>(index + 1); }

    void join(LocalIndex index, Vec2 position) {
        constexpr std::array names{"Alice", "Bartholomew", "Cleo", "Dee"};
        view.players.push_back({.id = id_of(index),
                                .name = names.at(index),
                                .color_index = static_cast<int>(index),
                                .position = position});
        view.local_players.push_back({.id = id_of(index), .index = index});
        std::ranges::sort(view.local_players, {}, &LocalPlayerView::index);
    }

    void leave(LocalIndex index) {
        std::erase_if(view.players, [&](const PlayerView& player) { return player.id == id_of(index); });
        std::erase_if(view.local_players, [&](const LocalPlayerView& local) { return local.index == index; });
    }

    /// Moves each player by their velocity, and updates the renderer.
    void walk(int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) {
            for (PlayerView& player : view.players) {
                player.position =
                    tuning::world.expanded(-14).clamp(player.position + player.velocity * frame_time.count());
            }
            step();
        }
    }

    /// Makes it a boss fight of the campaign, in which everyone has many upgrades, every ability and one
    /// power.
    void equip_for_a_boss() {
        view.mode = Mode::campaign;
        view.match_state = {.mode = CampaignState{.phase = CampaignPhase::boss},
                            .bosses = {{.type = EntityType::clockwork, .x = 1100, .y = 1100}}};
        for (LocalPlayerView& local : view.local_players) {
            local.coins = 128;
            local.stats.dodge_cooldown = tuning::dodge_cooldown;
            local.stats.choke = true;
            local.status.ghosts = 2;
            // The most that a save from before there were slots can hold.
            std::fill_n(local.status.build.upgrades.values.begin(), static_cast<int>(Upgrade::tumbler) + 1,
                        2);
            local.status.powers[Power::boots] = to_ticks(9s);
            options.devices.at(local.index).keys =
                local.index == 0 ? KeyCaps{"SHIFT", "Q", "TAB", "WHEEL"} : KeyCaps{"A", "X", "Y", "LB/RB"};
        }
    }

    [[nodiscard]] const Panes& panes() const { return renderer.panes(); }

    /// Where a player's own pane puts a world position.
    [[nodiscard]] Vec2 seen_by(const PlayerView& player, Vec2 world) const {
        return panes().camera_of(player.id).to_screen(world);
    }

    /// The screen pixels round a position in a player's pane.
    [[nodiscard]] Rect near(const PlayerView& player, Vec2 world, float radius) const {
        return square(rounded(seen_by(player, world)),
                      round_to_int(radius / units_per_pixel * panes().scale()));
    }
};

} // namespace buckshot::render
