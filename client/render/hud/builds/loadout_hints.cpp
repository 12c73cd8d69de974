#include "client/render/hud/builds/loadout_hints.hpp"

#include "client/render/hud/gauges.hpp"
#include "client/render/hud/hints.hpp"
#include "client/view/abilities.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::render {

std::string LoadoutHints::next_hint(const RenderContext& context, const LocalPlayerView& local,
                                    const PlayerView& player) {
    const Loadout loadout = player.build.loadout;
    if (runs_hot(player) && player.reload && !std::exchange(overheating_, true)) {
        return "Overheated! Fire in bursts, and it cools much sooner.";
    }
    if (loadout.gun != Gun::double_barrel && !std::exchange(guns_[loadout.gun], true)) {
        return fmt::format("{}: {}", def(loadout.gun).title, def(loadout.gun).description);
    }
    if (local.stats.skill != Skill::none && local.status.skill_cooldown_left == 0 &&
        !std::exchange(skills_[local.index][loadout.hunter], true)) {
        const std::string& key = context.options.devices.at(local.index).keys.skill;
        const HunterDef& hunter = def(loadout.hunter);
        return fmt::format("Press {} for {}. {}", key.empty() ? "SKILL" : key, hunter.skill_title,
                           hunter.skill_description);
    }
    // The campaign explains the dodge itself, in its first wave.
    if (context.view.mode == Mode::horde && local.stats.dodge_cooldown > 0 && !std::exchange(dodge_, true)) {
        return dodge_hint(context);
    }
    return {};
}

void LoadoutHints::update(const RenderContext& context, bool busy) {
    const View& view = context.view;
    const bool in_a_wave = view.outcome == Outcome::running &&
                           view.match_state.phase().value_or(CampaignPhase::wave) == CampaignPhase::wave;
    if (context.now - began_ >= reading_time || !in_a_wave) {
        dismiss();
    }
    if (busy || !in_a_wave || !def(view.mode).has_builds || context.now - began_ < reading_time + rest_time) {
        return;
    }
    for (const LocalPlayerView& local : view.local_players) {
        const PlayerView* const player = view.find(local.id);
        if (player == nullptr || player->life_state != LifeState::alive ||
            !hint_text(context, *player).empty()) {
            continue;
        }
        if (const std::string hint = next_hint(context, local, *player); !hint.empty()) {
            text_ = (is_shared(view) ? fmt::format("PLAYER {}: ", local.index + 1) : "") + hint;
            began_ = context.now;
            return;
        }
    }
}

} // namespace buckshot::render
