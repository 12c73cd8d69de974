#pragma once

#include "client/session/game_session.hpp"
#include "client/ui/gui.hpp"
#include "common/base/time.hpp"

namespace buckshot::app {

/// Keeps a press that was meant as a shot at the last enemy from buying anything. It blocks one player's
/// input until they have not clicked or confirmed for `idle_time`.
class PressGuard {
public:
    static constexpr Duration idle_time = 400ms;

    explicit PressGuard(Instant now) : last_press_(now) {}

    /// Call once a frame. Returns whether to ignore that frame's input.
    bool blocks(Instant now, bool pressed);

private:
    std::optional<Instant> last_press_; ///< Empty once input has been idle for `idle_time`.
};

/// The animations of one visit to the market, however many players shop.
class MarketVisit {
public:
    explicit MarketVisit(Instant now) : opened_(now) {}

    /// The merchant is pleased for a moment.
    void note_payment(Instant now) { last_purchase_ = now; }

    [[nodiscard]] bool is_first_frame(Instant now) const { return now == opened_; }
    /// The market drops in from `height` above its place. Returns how far it has yet to fall.
    [[nodiscard]] int drop_left(Instant now, int height) const;
    [[nodiscard]] gfx::MerchantPose merchant_pose(Instant now) const;

private:
    Instant opened_;
    std::optional<Instant> last_purchase_;
};

} // namespace buckshot::app
