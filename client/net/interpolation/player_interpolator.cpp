#include "client/net/interpolation/player_interpolator.hpp"

namespace buckshot {
namespace {

constexpr std::size_t max_snapshots = 128;
constexpr double max_player_extrapolation_ticks = 4;

const PlayerState* find(const std::vector<PlayerState>& players, PlayerId id) {
    const auto found = std::ranges::find(players, id, &PlayerState::id);
    return found == players.end() ? nullptr : &*found;
}

float fraction_of(int progress) {
    return static_cast<float>(progress) / PlayerState::progress_steps;
}

} // namespace

PlayerView view_of(const PlayerState& state) {
    const PublicStatus& public_status = state.status;
    PlayerView player{.id = state.id,
                      .position = state.position,
                      .aim = state.aim,
                      .life_state = state.life_state,
                      .shielded = state.shielded,
                      .hp = state.hp,
                      .shells = state.shells,
                      .reload = state.reload > 0 ? std::optional(fraction_of(state.reload)) : std::nullopt,
                      .rescue = fraction_of(state.rescue),
                      .breaks_out_in = Seconds(state.cocoon_seconds),

                      .stun_left = public_status.stunned ? tuning::stun_time : 0,
                      .rolling = public_status.rolling,
                      .lives = public_status.lives,
                      .tail_length = public_status.tail,
                      .done_shopping = public_status.done_shopping,
                      .carrying = public_status.carrying,
                      .struggling = public_status.struggling,
                      .road_vote = public_status.road_vote,
                      .hasted = public_status.hasted,
                      .holds_shield = public_status.holds_shield,
                      .charge = static_cast<float>(public_status.charge) / full_charge,
                      .has_acorn = public_status.has_acorn};
    for (const Power power : enum_values<Power>()) {
        player.powers[power] = public_status.powers[power] ? max_power_duration : 0;
    }
    if (public_status.ghost) {
        player.ghost = {*public_status.ghost, fraction_of(public_status.ghost_age)};
    }
    return player;
}

bool PlayerInterpolator::add(Tick tick, std::vector<PlayerState> players) {
    const auto place = std::ranges::lower_bound(snapshots_, tick, {}, &PlayerSnapshot::tick);
    if (place != snapshots_.end() && place->tick == tick) {
        return false;
    }
    snapshots_.insert(place, {tick, std::move(players)});
    if (snapshots_.size() > max_snapshots) {
        snapshots_.pop_front();
    }
    return true;
}

void PlayerInterpolator::sample(double tick, std::vector<PlayerView>& players) {
    while (snapshots_.size() > 2 && snapshots_[1].tick <= tick) {
        snapshots_.pop_front();
    }
    const PlayerSnapshot& before = snapshots_.front();
    const PlayerSnapshot& after = snapshots_[std::min<std::size_t>(1, snapshots_.size() - 1)];
    const auto span = static_cast<float>(std::max(after.tick - before.tick, 1));
    const float fraction =
        static_cast<float>(std::clamp(tick - before.tick, 0.0, span + max_player_extrapolation_ticks)) / span;

    players.clear();
    for (const PlayerState& newest : snapshots_.back().players) {
        const PlayerState* const from = find(before.players, newest.id);
        const PlayerState* const to = find(after.players, newest.id);
        if (from == nullptr || to == nullptr) {
            players.push_back(view_of(newest));
            continue;
        }
        PlayerView& player = players.emplace_back(view_of(fraction < 1 ? *from : *to));
        if (from->status.teleport_bit == to->status.teleport_bit) {
            player.position = player_bounds.clamp(lerp(from->position, to->position, fraction));
            player.velocity = (to->position - from->position) / (span * tick_seconds);
            if (from->status.ghost && to->status.ghost) {
                player.ghost->position = lerp(*from->status.ghost, *to->status.ghost, fraction);
            }
        }
        const float turn = static_cast<float>(from->aim.steps_to(to->aim)) * std::min(fraction, 1.0F);
        player.aim = Angle::from_steps(from->aim.steps + std::lround(turn));
    }
}

} // namespace buckshot
