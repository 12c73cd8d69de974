#pragma once

#include "client/net/prediction/predictor.hpp"
#include "client/view/view.hpp"
#include "common/bot/bot.hpp"

namespace buckshot {

/// The bot at a client's controls, seeing only what the screen shows.
class Autopilot {
public:
    Intent update(Seconds elapsed, const View& view, const Predictor& predictor);
    /// What it has decided to buy, once.
    std::optional<Order> take_order();

private:
    std::optional<Bot> bot_;
    BotPerception perception_;
    Seconds until_next_thought_{};
};

} // namespace buckshot
