#include "client/render/hud/hints.hpp"

#include "common/game/modes/campaign_defs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot::render {
namespace {

bool just_cocooned(const PlayerView& player) {
    constexpr Seconds announce_time = 3s;
    return player.life_state == LifeState::cocooned && player.rescue == 0 &&
           player.breaks_out_in > tuning::cocoon_time * tick_duration - announce_time;
}

/// What a cocooned player at this machine can do, in a mode that lets them do anything.
std::string cocoon_actions_line(const View& view) {
    for (const LocalPlayerView& local : view.local_players) {
        const PlayerView* const player = view.find(local.id);
        if (def(view.mode).has_cocoon_actions && view.players.size() > 1 && player != nullptr &&
            player->life_state == LifeState::cocooned && player->rescue == 0) {
            return (is_shared(view) ? fmt::format("PLAYER {}: ", local.index + 1) : "") +
                   "Move to struggle. Fire to mark a threat.";
        }
    }
    return {};
}

/// Either line may be empty.
std::string one_over_other(std::string_view first, std::string_view second) {
    return fmt::format("{}{}{}", first, first.empty() || second.empty() ? "" : "\n", second);
}

} // namespace

std::string dodge_keys(const RenderContext& context) {
    std::vector<std::string> keys;
    for (const LocalPlayerView& local : context.view.local_players) {
        const DeviceOptions& device = context.options.devices.at(local.index);
        const std::string key = device.keys.dodge.empty() ? "ROLL" : device.keys.dodge;
        if (!device.unplugged && std::ranges::count(keys, key) == 0) {
            keys.push_back(key);
        }
    }
    return keys.empty() ? "ROLL" : fmt::format("{}", fmt::join(keys, " or "));
}

std::string dodge_hint(const RenderContext& context) {
    return fmt::format("{} dodges. Nothing can hurt you as you roll.", dodge_keys(context));
}

std::string cocoon_line(const View& view, const PlayerView& player) {
    if (view.outcome != Outcome::running || view.players.size() == 1) {
        return {};
    }
    if (player.life_state != LifeState::cocooned) {
        const auto teammate = std::ranges::find_if(view.players, just_cocooned);
        return teammate == view.players.end() ? ""
                                              : fmt::format("Stand by {} to cut them free!", teammate->name);
    }
    if (player.rescue > 0) {
        return "HOLD ON! A teammate is cutting you free.";
    }
    return fmt::format("COCOONED! A teammate can free you, or you break out in {} s.",
                       std::chrono::ceil<std::chrono::seconds>(player.breaks_out_in).count());
}

std::string hint_text(const RenderContext& context, const PlayerView& player) {
    constexpr RenderTime reading_time = 5s;
    const View& view = context.view;
    if (view.outcome != Outcome::running) {
        return {};
    }
    if (player.life_state == LifeState::out) {
        return "You are out of lives. Your team fights on.";
    }
    const CampaignState* const campaign = view.match_state.campaign();
    const bool team_lost_life =
        campaign != nullptr && campaign->lives > 0 && context.now - context.life_lost < life_lost_time;
    const std::string cocoon = cocoon_line(view, player);
    // The brief call to cut a teammate free is shown alone.
    const bool calls_for_rescue = !cocoon.empty() && player.life_state != LifeState::cocooned;
    if (std::string lines = calls_for_rescue ? cocoon : one_over_other(cocoon, cocoon_actions_line(view));
        !lines.empty() && !team_lost_life) {
        return lines;
    }
    if (player.done_shopping && view.players.size() > 1) {
        return fmt::format("{} of {} are ready.", view.players_done_shopping(), view.players.size());
    }
    // The campaign's opening has enough to read already, so its hints wait for the first wave.
    const bool first_wave = view.wave == 1 && view.match_state.phase() == CampaignPhase::wave;
    const RenderTime in_first_wave =
        first_wave ? RenderTime((campaign_wave_time - campaign->ticks_left) * tick_duration)
                   : RenderTime::max();
    if (in_first_wave < reading_time) {
        return dodge_hint(context);
    }
    const bool just_joined = context.now - context.run_joined < def(view.mode).reading_time &&
                             view.match_state.phase() != CampaignPhase::arrival && !context.options.shopping;
    if (!just_joined && in_first_wave >= 2 * reading_time) {
        return {};
    }
    if (context.options.on_range) {
        return "Nothing can hurt you here.";
    }
    const ModeDef& mode = def(view.mode);
    return one_over_other(mode.instructions, view.players.size() > 1 ? mode.how_team_loses : mode.how_lost);
}

const PlayerView* hinted_player(const View& view) {
    const auto idleness = [](const PlayerView& player) {
        return std::tuple(player.life_state == LifeState::out, player.life_state == LifeState::cocooned,
                          player.done_shopping);
    };
    const PlayerView* chosen = nullptr;
    for (const LocalPlayerView& local : view.local_players) {
        const PlayerView* const player = view.find(local.id);
        if (player != nullptr && (chosen == nullptr || idleness(*player) < idleness(*chosen))) {
            chosen = player;
        }
    }
    return chosen;
}

} // namespace buckshot::render
