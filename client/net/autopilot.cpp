#include "client/net/autopilot.hpp"

namespace buckshot {
namespace {

void look(const View& view, const Predictor& predictor, Sight& sight) {
    sight.self = predictor.body();
    sight.loadout = predictor.loadout();
    sight.hp = view.find(view.self)->hp;
    sight.coins = view.coins;
    sight.stall = view.stall;
    sight.mode = view.mode;
    sight.situation = view.situation;
    sight.monsters.clear();
    sight.teammates.clear();
    for (const MonsterView& monster : view.monsters) {
        sight.monsters.push_back(
            {monster.id, monster.position, monster.velocity, &traits(monster.kind), monster.guise});
    }
    for (const PlayerView& player : view.players) {
        if (player.id != view.self) {
            sight.teammates.push_back({player.position, player.stance});
        }
    }
}

} // namespace

Intent Autopilot::play(Seconds elapsed, const View& view, const Predictor& predictor) {
    if (!bot_) {
        bot_.emplace(mix(view.seed, static_cast<std::uint32_t>(view.self)));
    }
    until_next_thought_ -= elapsed;
    if (until_next_thought_ <= Seconds{}) {
        until_next_thought_ = Bot::reaction_time * tick_duration;
        look(view, predictor, sight_);
        bot_->think(sight_);
    }
    return bot_->take_intent();
}

std::optional<Order> Autopilot::take_order() {
    return bot_ ? bot_->take_order() : std::nullopt;
}

} // namespace buckshot
