#include "client/render/guidance/terrain_hints.hpp"

#include "client/render/hud/hints.hpp"

#include <fmt/format.h>

namespace buckshot::render {
namespace {

/// In world units. What is this near a player is on their screen, whatever its shape.
constexpr float noticing_distance = 3 * tile_size;

/// Whether the tile is a gap with ground to stand on at both sides, one way or the other.
bool is_narrow_gap(const Terrain& terrain, TilePos pos) {
    const auto has_banks = [&](TilePos step) {
        return !walls_and_gaps.has(terrain.tile(pos + step)) && !walls_and_gaps.has(terrain.tile(pos - step));
    };
    return def(terrain.tile(pos)).ground == Ground::gap && (has_banks({1, 0}) || has_banks({0, 1}));
}

} // namespace

std::optional<TerrainHints::Feature> TerrainHints::feature_at(const Terrain& terrain, TilePos pos) {
    switch (terrain.tile(pos)) {
    case Tile::keg: return Feature::keg;
    case Tile::bell: return Feature::bell;
    case Tile::gas: return Feature::gas;
    default: return is_narrow_gap(terrain, pos) ? std::optional(Feature::narrow_gap) : std::nullopt;
    }
}

std::string TerrainHints::explanation(Feature feature, const RenderContext& context) {
    switch (feature) {
    case Feature::keg: return "Shoot a powder keg. It hurts monsters, and never you.";
    case Feature::bell: return "Shoot the bell to stun monsters. It turns off your upgrades for 2 s.";
    case Feature::gas: return "Shoot marsh gas to blow it up. It cannot hurt you.";
    default: return fmt::format("{} dodges over a narrow gap.", dodge_keys(context));
    }
}

void TerrainHints::update(const RenderContext& context, bool busy) {
    const View& view = context.view;
    const PlayerView* const player = hinted_player(view);
    const bool in_a_wave = view.outcome == Outcome::running &&
                           view.match_state.phase().value_or(CampaignPhase::wave) == CampaignPhase::wave;
    if (context.now - began_ >= reading_time || !in_a_wave) {
        dismiss();
    }
    if (busy || !in_a_wave || view.terrain.empty() || player == nullptr ||
        player->life_state != LifeState::alive || context.now - began_ < reading_time + rest_time ||
        !hint_text(context, *player).empty()) {
        return;
    }
    const bool can_dodge = view.find_local(player->id)->stats.dodge_cooldown > 0;
    TileRect::around(player->position, noticing_distance).for_each([&](TilePos pos) {
        const std::optional<Feature> feature = feature_at(view.terrain, pos);
        if (text_.empty() && feature && !explained_[*feature] &&
            (can_dodge || feature != Feature::narrow_gap)) {
            explained_[*feature] = true;
            text_ = explanation(*feature, context);
            began_ = context.now;
        }
    });
}

} // namespace buckshot::render
