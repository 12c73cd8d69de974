#pragma once

#include "server/match/roster.hpp"

namespace buckshot::server {

/// Decides when the next run starts.
class ReadyCheck {
public:
    /// How long the others have once one player is ready.
    static constexpr Duration patience = 20s;
    /// The countdown when an admin forces the start.
    static constexpr Duration forced_time = 3s;
    /// How long a restarted server waits for the rest of a crew, once the first of them has redialled.
    static constexpr Duration redial_time = 6s;

    /// Whether to start now. `crew_missing` says that someone in the saved run to be resumed is not here.
    bool update(const Roster& roster, bool crew_missing, Instant now);

    /// While the start is held, nothing is counted down and being ready starts nothing.
    void hold(bool held);
    void force(Instant now);
    /// Starts the saved run without waiting for anyone to get ready, since its players were in it just now.
    void crew_is_redialling(Instant now);

    [[nodiscard]] bool held() const { return held_; }
    /// 0 while nothing is being counted down.
    [[nodiscard]] int seconds_left(Instant now) const;

private:
    [[nodiscard]] std::optional<Instant> deadline() const;

    bool held_ = false;
    std::optional<Instant> patience_ends_;
    std::optional<Instant> forced_at_;
    std::optional<Instant> redial_ends_;
};

} // namespace buckshot::server
