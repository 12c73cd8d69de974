#pragma once

#include "common/bot/perception.hpp"

namespace buckshot {

/// Keeps a bot from overfilling a boss's damage gauge (`BossBar::gauge`).
class DamageLimiter {
public:
    /// Tracks the largest recent increase of a gauge between two updates.
    void update(const MatchState& match_state);
    /// Whether one more shot at `entity` could overfill its gauge.
    [[nodiscard]] bool should_hold_fire(const MatchState& match_state,
                                        const BotPerception::Entity& entity) const;

private:
    int last_gauge_ = 0;
    float max_gauge_step_ = 0;
};

/// Whether no wall would stop a pellet short of `entity`.
bool has_clear_shot(const BotPerception& perception, const BotPerception::Entity& entity);

/// The nearest entity that the bot can damage from its position, with distance weighted by priority.
const BotPerception::Entity* choose_target(const BotPerception& perception,
                                           const DamageLimiter& damage_limiter);

/// The nearest useful pickup within range. Coins have a shorter range than other items.
const BotPerception::Entity* choose_pickup(const BotPerception& perception);

} // namespace buckshot
