#include "client/net/autopilot.hpp"

namespace buckshot {
namespace {

void perceive(const View& view, const LocalPlayerView& self, const Predictor& predictor,
              BotPerception& perception) {
    perception.self = predictor.player();
    perception.stats = predictor.stats();
    perception.hp = view.find(self.id)->hp;
    perception.coins = self.coins;
    perception.stall = self.stall;
    perception.choice = self.choice;
    perception.match_state = view.match_state;
    perception.terrain = &view.terrain;
    perception.life_state = view.find(self.id)->life_state;
    perception.entities.clear();
    perception.teammates.clear();
    for (const EntityView& entity : view.entities) {
        if (perception.is_lit(entity.position)) {
            perception.entities.push_back(
                {entity.id, entity.position, entity.velocity, &def(entity.type), entity.appearance});
        }
    }
    for (const PlayerView& player : view.players) {
        if (player.id != self.id) {
            perception.teammates.push_back({player.position, player.life_state});
        }
    }
}

} // namespace

Intent Autopilot::update(Seconds elapsed, const View& view, const LocalPlayerView& self,
                         const Predictor& predictor) {
    if (!bot_) {
        bot_.emplace(mix(view.seed, static_cast<std::uint32_t>(self.id)));
    }
    until_next_think_ -= elapsed;
    if (until_next_think_ <= Seconds{}) {
        until_next_think_ = Bot::reaction_time * tick_duration;
        perceive(view, self, predictor, perception_);
        bot_->think(perception_);
    }
    return bot_->take_intent();
}

std::optional<Order> Autopilot::take_order() {
    return bot_ ? bot_->take_order() : std::nullopt;
}

} // namespace buckshot
