#include "server/match/match.hpp"

#include "server/sim/modes/campaign/checkpoint.hpp"
#include "server/sim/step.hpp"

#include <random>

namespace buckshot::server {

bool Match::ready_check(const Roster& roster, Instant now) {
    int present = 0;
    int ready = 0;
    for (const PlayerSlot& slot : roster.slots()) {
        if (!slot.player.bot && slot.player.connected) {
            ++present;
            ready += slot.player.ready ? 1 : 0;
        }
    }
    if (ready == 0 || phase_ == MatchPhase::playing) {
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
    for (PlayerSlot& slot : roster.slots()) {
        team.push_back(slot.player.id);
        slot.player.kills = slot.player.revives = slot.player.points = 0;
        slot.player.ready = slot.player.bot;
    }
    MatchSettings settings = settings_;
    settings.population = settings.mode == Mode::horde ? settings.population : 0;
    const auto seed = settings.resume ? settings.resume->seed : settings.seed;
    world_ = sim::begin_run(settings, seed ? *seed : std::random_device{}(), team);
    commands_.clear();
    orders_.clear();
    restore_team(roster);
    bots_ = {};
    phase_ = MatchPhase::playing;
    first_ready_.reset();
    ++totals_.runs;
    for (const EntityType type : world_->state.entities.type) {
        totals_.monsters_seen.set(static_cast<std::size_t>(type));
    }
}

void Match::tick(Roster& roster, std::vector<sim::PlayerCmd>& cmds) {
    events_.clear();
    sync_roster(roster);
    for (const sim::Player& player : world_->players) {
        if (const PlayerSlot* const slot = roster.find(player.id); slot != nullptr && slot->player.bot) {
            cmds.push_back({player.id, bots_.next_cmd(*world_, player, commands_)});
        }
    }
    for (const auto& [player, order] : std::exchange(orders_, {})) {
        commands_.emplace_back(sim::Purchase{player, order});
    }
    sim::step(*world_, commands_, cmds, events_);
    commands_.clear();
    update_totals();
    if (made_recovery_point()) {
        make_recovery_point(roster);
    }
    if (phase_ == MatchPhase::playing && world_->outcome != Outcome::running) {
        end_run(roster);
    }
}

void Match::order(PlayerId player, const Order& order) {
    if (const sim::Player* const buyer = world_ ? world_->find(player) : nullptr;
        buyer != nullptr && buyer->stall && order.serial == buyer->orders) {
        orders_[player] = order;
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
    Checkpoint point = sim::make_checkpoint(*world_);
    for (std::size_t i = 0; i < point.players.size(); ++i) {
        point.players[i].name = roster.find(world_->players[i].id)->player.name;
    }
    settings_ = settings_.resuming(point);
}

void Match::claim_saved_player(const PlayerSlot& slot, bool ignore_name) {
    const auto saved = ignore_name
                           ? unclaimed_.begin()
                           : std::ranges::find(unclaimed_, slot.player.name, &Checkpoint::SavedPlayer::name);
    if (saved == unclaimed_.end()) {
        return;
    }
    commands_.emplace_back(sim::RestorePlayer{slot.player.id, *saved});
    unclaimed_.erase(saved);
}

void Match::restore_team(const Roster& roster) {
    unclaimed_ = settings_.resume ? settings_.resume->players : std::vector<Checkpoint::SavedPlayer>{};
    for (const PlayerSlot& slot : roster.slots()) {
        if (slot.player.bot) {
            claim_saved_player(slot, false);
        }
    }
    // A player who saved alone, or with only bots, gets their saved player back under any name.
    const bool alone = unclaimed_.size() == 1 && roster.human_count() == 1;
    for (const PlayerSlot& slot : roster.slots()) {
        if (!slot.player.bot) {
            claim_saved_player(slot, alone);
        }
    }
}

void Match::sync_roster(Roster& roster) {
    for (const sim::Player& player : world_->players) {
        if (roster.find(player.id) == nullptr) {
            commands_.emplace_back(sim::RemovePlayer{player.id});
        }
    }
    for (const PlayerSlot& slot : roster.slots()) {
        if (const sim::Player* const player = world_->find(slot.player.id)) {
            if (const bool away = slot.silent || !slot.player.connected; away != player->away) {
                commands_.emplace_back(sim::SetAway{player->id, away});
            }
        } else if (phase_ == MatchPhase::playing) {
            commands_.emplace_back(sim::AddPlayer{slot.player.id});
            claim_saved_player(slot, false);
        }
    }
}

void Match::update_totals() {
    ++totals_.ticks;
    totals_.ticks_played += phase_ == MatchPhase::playing ? 1U : 0U;
    totals_.players_peak = std::max(totals_.players_peak, world_->players.size());
    totals_.monsters_peak = std::max(totals_.monsters_peak, world_->state.entities.size());
    for (const Event& event : events_) {
        if (event.kind == EventKind::kill && def(event.entity_type).hostile) {
            ++totals_.kills;
        } else if (event.kind == EventKind::spawn) {
            totals_.monsters_seen.set(static_cast<std::size_t>(event.entity_type));
        } else if (event.kind == EventKind::boss_down) {
            totals_.bosses_beaten.set(static_cast<std::size_t>(event.entity_type));
        }
    }
}

void Match::end_run(Roster& roster) {
    phase_ = MatchPhase::over;
    if (world_->outcome == Outcome::won) {
        settings_.resume.reset();
    }
    for (const sim::Player& player : world_->players) {
        LobbyPlayer& lobby_player = roster.find(player.id)->player;
        lobby_player.kills = player.kills;
        lobby_player.revives = player.revives;
        lobby_player.points = player.points;
    }
}

} // namespace buckshot::server
