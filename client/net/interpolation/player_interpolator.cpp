#include "client/net/interpolation/player_interpolator.hpp"

namespace buckshot {
namespace {

constexpr std::size_t max_frames = 128;
constexpr double max_guessed_ticks = 4;

const PlayerState* find(const std::vector<PlayerState>& players, PlayerId id) {
    const auto found = std::ranges::find(players, id, &PlayerState::id);
    return found == players.end() ? nullptr : &*found;
}

float share_of(int progress) {
    return static_cast<float>(progress) / PlayerState::progress_steps;
}

} // namespace

PlayerView view_of(const PlayerState& state, const Loadout& base) {
    const Outfit& outfit = state.outfit;
    PlayerView player{.id = state.id,
                      .position = state.position,
                      .aim = state.aim,
                      .stance = state.stance,
                      .shielded = state.shielded,
                      .hp = state.hp,
                      .shells = state.shells,
                      .capacity = upgraded(base, outfit.stunned ? Build{} : outfit.build).capacity,
                      .reload = state.reload > 0 ? std::optional(share_of(state.reload)) : std::nullopt,
                      .rescue = share_of(state.rescue),
                      .breaks_out_in = Seconds(state.cocoon_seconds),
                      .build = outfit.build,
                      .stun_left = outfit.stunned ? rules::stun_time : 0,
                      .rolling = outfit.rolling,
                      .lives = outfit.lives,
                      .tail_length = outfit.tail};
    for (const Power power : all_of<Power>()) {
        player.powers[power] = outfit.powers[power] ? longest_power : 0;
    }
    if (outfit.ghost) {
        player.ghost = {*outfit.ghost, share_of(outfit.ghost_age)};
    }
    return player;
}

void PlayerTimeline::add(Tick tick, std::vector<PlayerState> players) {
    if (frames_.size() == max_frames) {
        frames_.pop_front();
    }
    frames_.push_back({tick, std::move(players)});
}

void PlayerTimeline::sample(double tick, const Loadout& base, std::vector<PlayerView>& players) {
    while (frames_.size() > 2 && frames_[1].tick <= tick) {
        frames_.pop_front();
    }
    const Frame& before = frames_.front();
    const Frame& after = frames_[std::min<std::size_t>(1, frames_.size() - 1)];
    const auto span = static_cast<float>(std::max(after.tick - before.tick, 1));
    const float share =
        static_cast<float>(std::clamp(tick - before.tick, 0.0, span + max_guessed_ticks)) / span;

    players.clear();
    for (const PlayerState& newest : frames_.back().players) {
        const PlayerState* const from = find(before.players, newest.id);
        const PlayerState* const to = find(after.players, newest.id);
        if (from == nullptr || to == nullptr) {
            players.push_back(view_of(newest, base));
            continue;
        }
        PlayerView& player = players.emplace_back(view_of(share < 1 ? *from : *to, base));
        if (from->outfit.jumped == to->outfit.jumped) {
            player.position = player_bounds.clamp(lerp(from->position, to->position, share));
            player.velocity = (to->position - from->position) / (span * tick_seconds);
            if (from->outfit.ghost && to->outfit.ghost) {
                player.ghost->position = lerp(*from->outfit.ghost, *to->outfit.ghost, share);
            }
        }
        const float turn = static_cast<float>(from->aim.steps_to(to->aim)) * std::min(share, 1.0F);
        player.aim = Angle::from_steps(from->aim.steps + std::lround(turn));
    }
}

} // namespace buckshot
