// The part of the SessionManager that runs the range, in front of any other session.

#include "client/session/session_manager.hpp"

namespace buckshot::app {

void SessionManager::enter_range() {
    wants_range_ = false;
    JoinSettings join = join_settings("the range");
    join.auto_ready = true;
    range_ =
        std::make_unique<GameSession>(MatchSettings{.mode = Mode::horde, .practice = true, .range = true},
                                      std::nullopt, std::move(join), network_, drive_, ServerStorage{});
    roster_.attach(range_->client);
}

void SessionManager::leave_range() {
    if (!range_) {
        return;
    }
    roster_.detach();
    range_.reset();
    leaving_ = false;
    if (session_) {
        roster_.reattach(session_->client);
    }
}

void SessionManager::update_range(Instant now, const PerLocalPlayer<Intent>& intents) {
    range_->set_speed(profile_.settings().game_speed);
    range_->update(now, intents);
    if (!session_) {
        return;
    }
    const SessionPhase before = session_->phase();
    update_real_session(now, {});
    roster_.send_kits(session_->client);
    if (session_->phase() != before || before == SessionPhase::playing) {
        leave();
    }
}

} // namespace buckshot::app
