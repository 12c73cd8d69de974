#pragma once

#include "client/render/core/render_layer.hpp"

/// The layers that show what hunters, guns, upgrades and relics do in the world.
namespace buckshot::render {

/// Each rate has a layer of its own, so that hundreds of blasts cannot push out a relic's one strike.
enum class StrikeRate : std::uint8_t { frequent, rare };

/// Smoke, steam, the long gun's aim lines, and echoes.
std::unique_ptr<RenderLayer> make_gunfire_layer();
/// Lances and their trails, cannonballs and blades.
std::unique_ptr<RenderLayer> make_heavy_shot_layer();
/// The mortar's shell, its landing mark and its burst.
std::unique_ptr<RenderLayer> make_mortar_layer();
std::unique_ptr<RenderLayer> make_skill_layer();
/// Thorns, thunder and everything else that strikes an area once.
std::unique_ptr<RenderLayer> make_strike_layer(StrikeRate rate);
/// What goes on round a hunter all the time: horseshoes, auras, and links to friends.
std::unique_ptr<RenderLayer> make_aura_layer();
/// The string of charms that trails behind a hunter.
std::unique_ptr<RenderLayer> make_charm_layer();
/// Icons and names over a hunter who gains or uses something, and evolutions.
std::unique_ptr<RenderLayer> make_gain_layer();

} // namespace buckshot::render
