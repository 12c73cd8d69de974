#include "client/render/bosses/boss_parts.hpp"
#include "client/render/bosses/boss_renderer.hpp"
#include "client/render/bosses/death_effects.hpp"
#include "client/render/bosses/egg.hpp"
#include "client/render/bosses/gravity.hpp"
#include "client/render/bosses/guards.hpp"
#include "client/render/bosses/rewind.hpp"
#include "client/render/builds/build_layers.hpp"
#include "client/render/core/render_layer.hpp"
#include "client/render/effects/effect_layers.hpp"
#include "client/render/effects/fireworks.hpp"
#include "client/render/entities/chains.hpp"
#include "client/render/entities/elite_overlays.hpp"
#include "client/render/entities/glows.hpp"
#include "client/render/entities/status_icons.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "client/render/objectives/objective_layers.hpp"
#include "client/render/players/afterimages.hpp"
#include "client/render/players/target_marks.hpp"
#include "client/render/scenery/intro_carriage.hpp"
#include "client/render/terrain/bone_spikes.hpp"
#include "client/render/terrain/chess_pieces.hpp"
#include "client/render/weather/weather_layers.hpp"

namespace buckshot::render {

RenderLayers make_layers() {
    RenderLayers layers;
    // Debris, then the weather that darkens it, then what shows through any weather.
    layers.push_back(make_tile_effects_layer());
    layers.push_back(make_night_layer());
    layers.push_back(make_storm_layer());
    layers.push_back(make_dawn_layer());

    // Builds come early, so that every warning is drawn over them.
    layers.push_back(make_charm_layer());
    layers.push_back(make_aura_layer());
    layers.push_back(make_skill_layer());
    layers.push_back(make_strike_layer(StrikeRate::frequent));
    layers.push_back(make_strike_layer(StrikeRate::rare));
    layers.push_back(make_gunfire_layer());
    layers.push_back(make_mortar_layer());
    layers.push_back(make_heavy_shot_layer());
    layers.push_back(make_gain_layer());

    // The terrain's dangers, and rewards.
    layers.push_back(make_explosion_layer());
    layers.push_back(make_shockwave_layer());
    layers.push_back(make_lightning_layer());
    layers.push_back(make_reward_layer());
    layers.push_back(make_runaway_cart_layer());

    // The scenery.
    layers.push_back(make_carriage_layer());
    layers.push_back(make_chess_piece_layer());
    layers.push_back(make_bone_spikes_layer());

    // Objectives and shrines.
    layers.push_back(make_beacon_layer());
    layers.push_back(make_shrine_layer());
    layers.push_back(make_web_gate_layer());
    layers.push_back(make_cart_layer());
    layers.push_back(make_villager_layer());
    layers.push_back(make_powder_keg_layer());

    // Effects on entities.
    layers.push_back(std::make_unique<GlowLayer>());
    layers.push_back(std::make_unique<ChainLayer>());
    layers.push_back(std::make_unique<EliteOverlayLayer>());
    layers.push_back(std::make_unique<StatusIconLayer>());

    // Bosses.
    layers.push_back(std::make_unique<bosses::RewindLayer>());
    layers.push_back(std::make_unique<bosses::GravityLayer>());
    layers.push_back(std::make_unique<bosses::EggLayer>());
    layers.push_back(std::make_unique<bosses::BossLayer>());
    layers.push_back(std::make_unique<bosses::BossPartLayer>());
    layers.push_back(std::make_unique<bosses::GuardLayer>());
    layers.push_back(std::make_unique<bosses::BossDeathLayer>());

    // The other modes.
    layers.push_back(make_horde_layer());
    layers.push_back(make_swarm_warning_layer());
    layers.push_back(make_defend_layer());
    layers.push_back(make_monkeys_layer());
    layers.push_back(make_snake_layer());

    // Players.
    layers.push_back(std::make_unique<AfterimageLayer>());
    layers.push_back(std::make_unique<TargetMarkLayer>());
    layers.push_back(std::make_unique<FireworksLayer>());

    return layers;
}

} // namespace buckshot::render
