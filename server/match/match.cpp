#include "server/match/match.hpp"

#include "server/sim/modes/campaign/recovery_point.hpp"
#include "server/sim/step.hpp"

#include <random>

namespace buckshot::host {

bool Match::ready_check(const Roster& roster, Instant now) {
    int present = 0;
    int ready = 0;
    for (const Seat& seat : roster.seats()) {
        if (!seat.player.bot && seat.player.connected) {
            ++present;
            ready += seat.player.ready ? 1 : 0;
        }
    }
    if (ready == 0 || phase_ == Phase::playing) {
        first_ready_.reset();
        return false;
    }
    first_ready_ = first_ready_.value_or(now);
    return ready == present || now - *first_ready_ >= ready_check_time;
}

int Match::seconds_to_start(Instant now) const {
    if (!first_ready_) {
        return 0;
    }
    return static_cast<int>(
        std::chrono::ceil<std::chrono::seconds>(*first_ready_ + ready_check_time - now).count());
}

void Match::start_run(Roster& roster) {
    std::vector<PlayerId> team;
    for (Seat& seat : roster.seats()) {
        team.push_back(seat.player.id);
        seat.player.kills = seat.player.revives = seat.player.points = 0;
        seat.player.ready = seat.player.bot;
    }
    MatchSettings settings = settings_;
    settings.population = settings.mode == Mode::horde ? settings.population : 0;
    const auto seed = settings.resume ? settings.resume->seed : settings.seed;
    world_ = sim::begin_run(settings, seed ? *seed : std::random_device{}(), team);
    restore_team(roster);
    bots_ = {};
    phase_ = Phase::playing;
    first_ready_.reset();
    ++totals_.runs;
    for (const MonsterKind kind : world_->scene.monsters.kind) {
        totals_.monsters_seen.set(static_cast<std::size_t>(kind));
    }
}

void Match::tick(Roster& roster, std::vector<sim::PlayerInput>& inputs) {
    events_.clear();
    follow_roster(roster);
    for (sim::Player& player : world_->players) {
        if (roster.find(player.id)->player.bot) {
            inputs.push_back({player.id, bots_.play(*world_, player)});
        }
    }
    sim::step(*world_, inputs, events_);
    count();
    if (made_recovery_point()) {
        make_recovery_point(roster);
    }
    if (phase_ == Phase::playing && world_->outcome != Outcome::running) {
        end_run(roster);
    }
}

void Match::order(PlayerId player, const Order& order) {
    if (sim::Player* const customer = world_ ? world_->find(player) : nullptr;
        customer != nullptr && customer->stall && order.serial == customer->orders) {
        customer->order = order;
    }
}

void Match::choose_mode(Mode mode) {
    settings_.mode = mode;
    settings_.resume.reset();
}

bool Match::made_recovery_point() const {
    return std::ranges::any_of(events_, [](const Event& event) {
        return event.kind == EventKind::bought && static_cast<Ware>(event.number) == Ware::recovery;
    });
}

void Match::make_recovery_point(Roster& roster) {
    RecoveryPoint point = sim::recovery_point(*world_);
    for (std::size_t i = 0; i < point.hunters.size(); ++i) {
        point.hunters[i].name = roster.find(world_->players[i].id)->player.name;
    }
    settings_ = settings_.resuming(point);
}

void Match::claim_hunter(const Seat& seat, bool any) {
    const auto hunter = any ? unclaimed_.begin()
                            : std::ranges::find(unclaimed_, seat.player.name, &RecoveryPoint::Hunter::name);
    if (hunter == unclaimed_.end()) {
        return;
    }
    sim::restore(*world_, *world_->find(seat.player.id), *hunter);
    unclaimed_.erase(hunter);
}

void Match::restore_team(const Roster& roster) {
    unclaimed_ = settings_.resume ? settings_.resume->hunters : std::vector<RecoveryPoint::Hunter>{};
    for (const Seat& seat : roster.seats()) {
        if (seat.player.bot) {
            claim_hunter(seat, false);
        }
    }
    // Somebody who saved alone, or with only bots, gets their hunter back under any name.
    const bool alone = unclaimed_.size() == 1 && roster.people() == 1;
    for (const Seat& seat : roster.seats()) {
        if (!seat.player.bot) {
            claim_hunter(seat, alone);
        }
    }
}

void Match::follow_roster(Roster& roster) {
    std::erase_if(world_->players,
                  [&](const sim::Player& player) { return roster.find(player.id) == nullptr; });
    for (const Seat& seat : roster.seats()) {
        if (sim::Player* const player = world_->find(seat.player.id)) {
            player->away = seat.silent || !seat.player.connected;
        } else if (phase_ == Phase::playing) {
            sim::drop_in(*world_, seat.player.id, events_);
            claim_hunter(seat, false);
        }
    }
}

void Match::count() {
    ++totals_.ticks;
    totals_.ticks_played += phase_ == Phase::playing ? 1U : 0U;
    totals_.players_peak = std::max(totals_.players_peak, world_->players.size());
    totals_.monsters_peak = std::max(totals_.monsters_peak, world_->scene.monsters.size());
    for (const Event& event : events_) {
        if (event.kind == EventKind::kill && traits(event.species).hostile) {
            ++totals_.kills;
        } else if (event.kind == EventKind::spawn) {
            totals_.monsters_seen.set(static_cast<std::size_t>(event.species));
        } else if (event.kind == EventKind::boss_down) {
            totals_.bosses_beaten.set(static_cast<std::size_t>(event.species));
        }
    }
}

void Match::end_run(Roster& roster) {
    phase_ = Phase::over;
    if (world_->outcome == Outcome::won) {
        settings_.resume.reset();
    }
    for (const sim::Player& player : world_->players) {
        LobbyPlayer& listed = roster.find(player.id)->player;
        listed.kills = player.kills;
        listed.revives = player.revives;
        listed.points = player.points;
    }
}

} // namespace buckshot::host
