#pragma once

#include "client/net/prediction/predictor.hpp"
#include "client/view/view.hpp"
#include "common/bot/bot.hpp"

namespace buckshot {

/// Lets the bot control one of a client's players. The bot perceives only what is in the client's view.
class Autopilot {
public:
    Intent update(Seconds elapsed, const View& view, const LocalPlayerView& self, const Predictor& predictor);
    /// Returns and clears the market order that the bot has decided on, if any.
    std::optional<Order> take_order();
    std::optional<Pick> take_pick() { return bot_ ? bot_->take_pick() : std::nullopt; }
    std::optional<Road> take_vote() { return bot_ ? bot_->take_vote() : std::nullopt; }

private:
    std::optional<Bot> bot_;
    BotPerception perception_;
    Seconds until_next_think_{};
};

} // namespace buckshot
