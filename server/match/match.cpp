#include "server/match/match.hpp"

#include "common/protocol/secure_channel.hpp"
#include "server/sim/modes/campaign/checkpoint.hpp"
#include "server/sim/step.hpp"

#include <random>

namespace buckshot::server {
namespace {

/// Whether a lull has humans in it, and none of them is done yet.
bool are_all_humans_shopping(const sim::World& world, Roster& roster) {
    bool any = false;
    for (const sim::Player& player : world.players) {
        if (const PlayerSlot* const slot = roster.find(player.id);
            player.stall && slot != nullptr && !slot->player.bot) {
            if (player.done_shopping()) {
                return false;
            }
            any = true;
        }
    }
    return any;
}

} // namespace

bool Match::should_start(const Roster& roster, Instant now) {
    return phase_ != MatchPhase::playing && ready_check_.update(roster, is_crew_missing(roster), now);
}

std::optional<Seed> Match::next_seed() const {
    // Only the modes with builds have a field that would show a typed seed.
    return settings_.typed_seed && def(settings_.mode).has_builds ? settings_.typed_seed : settings_.seed;
}

MatchSettings Match::next_settings() const {
    MatchSettings settings = settings_;
    settings.population = settings.mode == Mode::horde ? settings.population : 0;
    settings.seed = next_seed();
    settings.typed_seed.reset();
    if (settings.mode != Mode::campaign) {
        settings.stakes = {};
    } else if (settings.resume) {
        return settings.resuming(*settings.resume);
    } else if (settings.stakes.daily) {
        settings.stakes = {.daily = today_()};
        settings.difficulty = Difficulty::normal;
        settings.seed = daily_hunt(*settings.stakes.daily).seed;
    } else if (settings.stakes.peril > 0) {
        settings.difficulty = Difficulty::hard;
    }
    return settings;
}

void Match::start_run(Roster& roster) {
    for (PlayerSlot& slot : roster.slots()) {
        slot.player.kills = slot.player.revives = slot.player.points = 0;
        slot.player.ready = slot.player.bot;
    }
    commands_.clear();
    orders_.clear();
    road_votes_.clear();
    picks_.clear();
    // Clients see a run that goes on as a new one, with the same id.
    if (go_on_state() == GoOnState::chosen) {
        commands_.emplace_back(sim::GoOn{});
    } else {
        begin_world(roster);
    }
    goes_on_ = false;
    chooser_ = Chooser::nobody;
    phase_ = MatchPhase::playing;
    ready_check_ = {};
    pause_.cancel();
    ++totals_.runs;
    for (const EntityType type : world_->state.entities.type) {
        totals_.monsters_seen.set(static_cast<std::size_t>(type));
    }
}

void Match::begin_world(Roster& roster) {
    std::vector<PlayerId> team;
    for (const PlayerSlot& slot : roster.slots()) {
        team.push_back(slot.player.id);
    }
    MatchSettings settings = next_settings();
    const std::optional<SavedRun>& saved = autosaver_.run();
    if (saved && saved->practice && settings.resume == saved->autosave &&
        autosaver_.is_continued_by(settings)) {
        settings.practice = true;
    }
    const auto seed = settings.resume ? settings.resume->seed : settings.seed;
    world_ = sim::begin_run(settings, seed ? *seed : std::random_device{}(), team);
    settings_.typed_seed.reset();
    autosaver_.begin_run(settings, roster);
    run_id_ = saved ? saved->first_id() : random_id<RunId>();
    retried_ = saved && saved->retried;
    names_.clear();
    leavers_.clear();
    for (const PlayerSlot& slot : roster.slots()) {
        equip(slot);
    }
    restore_crew(roster);
    settings_.resume = saved ? saved->recovery : std::nullopt;
    passed_over_.reset();
    bots_ = Bots();
    dropouts_ = {};
}

void Match::equip(const PlayerSlot& slot) {
    constexpr Seed salt = 0x10AD;
    const Loadout rolled = random_loadout(mix(mix(world_->seed, salt), slot.player.color_index));
    sim::Equip command{slot.player.id,
                       (slot.player.bot ? settings_.bot_loadout : slot.player.loadout).over(rolled),
                       slot.locked_relics};
    if (const std::optional<Day> day = world_->settings.stakes.daily) {
        command = {slot.player.id, daily_hunt(*day).loadout};
    }
    commands_.emplace_back(command);
}

GoOnState Match::go_on_state() const {
    if (phase_ != MatchPhase::over || !world_ || !sim::can_go_on(*world_)) {
        return GoOnState::impossible;
    }
    return goes_on_ ? GoOnState::chosen : GoOnState::possible;
}

bool Match::is_lone_chooser(const Roster& roster) const {
    return phase_ == MatchPhase::playing && roster.human_count() == 1 && picks_.empty() &&
           std::ranges::any_of(roster.slots(), [this](const PlayerSlot& slot) {
               const sim::Player* const player = slot.player.bot ? nullptr : world_->find(slot.player.id);
               return player != nullptr && player->rewards.choice;
           });
}

void Match::return_to_lobby() {
    if (const std::optional<SavedRun>& saved = autosaver_.run(); saved && saved->autosave) {
        offer(*saved->autosave);
    }
    phase_ = MatchPhase::waiting;
    pause_.cancel();
}

void Match::tick(Roster& roster, std::vector<sim::PlayerCmd>& cmds) {
    events_.clear();
    sync_roster(roster);
    const Bots::Humans humans{.present = roster.human_count() > 0,
                              .want_time = are_all_humans_shopping(*world_, roster)};
    for (const sim::Player& player : world_->players) {
        if (const PlayerSlot* const slot = roster.find(player.id); slot != nullptr && slot->player.bot) {
            cmds.push_back({player.id, bots_.next_cmd(*world_, player, humans, commands_)});
        }
    }
    for (const auto& [player, order] : std::exchange(orders_, {})) {
        commands_.emplace_back(sim::Purchase{player, order});
    }
    for (const auto& [player, road] : std::exchange(road_votes_, {})) {
        commands_.emplace_back(sim::CastRoadVote{player, road});
    }
    for (const auto& [player, pick] : std::exchange(picks_, {})) {
        commands_.emplace_back(sim::MakePick{player, pick});
    }
    sim::step(*world_, commands_, cmds, events_);
    commands_.clear();
    update_totals();
    if (const std::optional<SavedRun>& saved = autosaver_.run(); saved && phase_ == MatchPhase::playing) {
        autosaver_.update(*world_, events_, newcomers_, crew_, roster);
        if (bought_recovery_point(events_) && saved->recovery) {
            const bool other_is_chosen =
                chooser_ != Chooser::nobody &&
                (settings_.mode != Mode::campaign || settings_.difficulty != saved->recovery->difficulty ||
                 settings_.stakes != saved->recovery->stakes);
            (other_is_chosen ? passed_over_ : settings_.resume) = saved->recovery;
        }
    }
    newcomers_.clear();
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
    goes_on_ = false;
    settings_.resume.reset();
    passed_over_.reset();
    chooser_ = Chooser::console;
}

void Match::choose_seed(std::optional<Seed> seed) {
    settings_.typed_seed = seed;
    if (seed) {
        choose_mode(settings_.mode);
        chooser_ = Chooser::player;
    }
}

void Match::choose(Mode mode, Difficulty difficulty, int peril, bool daily) {
    const auto are_chosen = [=](const Stakes& stakes) {
        return stakes.daily.has_value() == daily && (daily || stakes.peril == peril);
    };
    if (mode == settings_.mode && difficulty == settings_.difficulty && are_chosen(settings_.stakes)) {
        choose_mode(mode);
    } else if (settings_.resume) {
        passed_over_ = std::exchange(settings_.resume, std::nullopt);
    }
    settings_.mode = mode;
    settings_.difficulty = difficulty;
    settings_.stakes = daily ? Stakes{.daily = today_()} : Stakes{peril};
    goes_on_ = false;
    if (passed_over_ && mode == Mode::campaign && difficulty == passed_over_->difficulty &&
        are_chosen(passed_over_->stakes)) {
        settings_ = settings_.resuming(*std::exchange(passed_over_, std::nullopt));
    }
    chooser_ = Chooser::player;
}

bool Match::suggest_mode(Mode mode) {
    const bool open = chooser_ == Chooser::nobody && !settings_.resume;
    settings_.mode = open ? mode : settings_.mode;
    return open;
}

void Match::offer(const Checkpoint& point) {
    settings_ = settings_.resuming(point);
    passed_over_.reset();
}

void Match::reconfigure(const MatchSettings& settings, bool keep_mode) {
    autosaver_.set_started_with(settings);
    MatchSettings next = settings;
    next.mode = keep_mode ? settings_.mode : settings.mode;
    settings_ = settings_.resume && next.mode == Mode::campaign ? next.resuming(*settings_.resume) : next;
}

void Match::resume(const SavedRun& saved, Roster& roster) {
    offer(saved.point());
    roster.set_bots(std::max(roster.bots_wanted(), saved.bots));
    autosaver_.adopt(saved);
}

std::optional<ResumePoint> Match::resume_point() const {
    if (!settings_.resume) {
        return std::nullopt;
    }
    const std::optional<SavedRun>& saved = autosaver_.run();
    return ResumePoint{settings_.resume->wave, settings_.resume->in_lull,
                       !saved || !will_resume(saved->first_id())};
}

bool Match::will_resume(RunId id) const {
    const std::optional<SavedRun>& saved = autosaver_.run();
    return phase_ == MatchPhase::waiting && saved && saved->first_id() == id && saved->autosave &&
           saved->autosave == settings_.resume;
}

bool Match::is_crew_missing(const Roster& roster) const {
    return settings_.resume &&
           std::ranges::any_of(settings_.resume->players, [&](const Crew::SavedPlayer& saved) {
               return saved.key && std::ranges::count(roster.slots(), *saved.key, &PlayerSlot::save_key) == 0;
           });
}

void Match::enter_crew(const PlayerSlot& slot) {
    if (!autosaver_.run()) {
        return;
    }
    if (std::optional<Crew::SavedPlayer> saved = crew_.enter(slot)) {
        commands_.emplace_back(sim::RestorePlayer{slot.player.id, std::move(*saved)});
    } else {
        newcomers_.push_back(slot.player.id);
    }
}

void Match::restore_crew(const Roster& roster) {
    crew_ = settings_.resume ? Crew(settings_.resume->players) : Crew();
    newcomers_.clear();
    for (const PlayerSlot& slot : roster.slots()) {
        if (slot.player.bot) {
            enter_crew(slot);
        }
    }
    const std::optional<SavedRun>& saved = autosaver_.run();
    for (const PlayerSlot& slot : roster.slots()) {
        if (slot.player.bot) {
            continue;
        }
        // Whoever saved alone gets their build back under any name, and in a solo run under any identity.
        if (roster.machine_count() == 1 && !slot.player.extra) {
            crew_.assign_only_build(slot, slot.local && saved && saved->kind == SaveKind::solo);
        }
        enter_crew(slot);
    }
}

Crew::SavedPlayer Match::build_of(const sim::Player& player, const sim::World& world) const {
    for (const sim::Command& command : commands_) {
        if (const auto* const restore = std::get_if<sim::RestorePlayer>(&command);
            restore != nullptr && restore->player == player.id) {
            return restore->saved;
        }
    }
    return sim::save_player(world, player);
}

void Match::remember_leaver(const sim::Player& player) {
    // A run that goes on for days must not grow, so the earliest are forgotten.
    constexpr std::size_t max_leavers = 64;
    leavers_[player.id] = world_->build_of(player);
    if (leavers_.size() > max_leavers) {
        names_.erase(leavers_.begin()->first);
        leavers_.erase(leavers_.begin());
    }
}

void Match::sync_roster(Roster& roster) {
    for (const sim::Player& player : world_->players) {
        if (roster.find(player.id) == nullptr) {
            crew_.leave(player.id, build_of(player, *world_));
            dropouts_.leave(player, roster);
            remember_leaver(player);
            commands_.emplace_back(sim::RemovePlayer{player.id});
        }
    }
    for (const PlayerSlot& slot : roster.slots()) {
        const PlayerSlot* const first = slot.player.extra ? roster.find_at_machine(slot.seat, 0) : nullptr;
        const PlayerId screen_owner = first != nullptr ? first->player.id : PlayerId::none;
        if (const sim::Player* const player = world_->find(slot.player.id)) {
            names_[player->id] = slot.player.name;
            if (slot.away() != player->away) {
                commands_.emplace_back(sim::SetAway{player->id, slot.away()});
            }
            if (screen_owner != player->screen_owner) {
                commands_.emplace_back(sim::ShareScreen{player->id, screen_owner});
            }
        } else if (phase_ == MatchPhase::playing) {
            commands_.emplace_back(sim::AddPlayer{slot.player.id, screen_owner});
            equip(slot);
            enter_crew(slot);
            if (const std::optional<sim::RestoreHealth> health = dropouts_.enter(slot)) {
                commands_.emplace_back(*health);
            }
        }
    }
}

void Match::update_totals() {
    ++totals_.ticks;
    totals_.ticks_played += phase_ == MatchPhase::playing ? 1U : 0U;
    totals_.players_peak = std::max(totals_.players_peak, world_->players.size());
    if (const std::vector<EntityType>& types = world_->state.entities.type;
        types.size() > totals_.monsters_peak) {
        totals_.monsters_peak = std::max(totals_.monsters_peak,
                                         static_cast<std::size_t>(std::ranges::count_if(types, is_creature)));
    }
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
        passed_over_.reset();
    }
    for (const sim::Player& player : world_->players) {
        LobbyPlayer& lobby_player = roster.find(player.id)->player;
        lobby_player.kills = player.recorder.record.stats[Stat::kills];
        lobby_player.revives = player.revives;
        lobby_player.points = player.points;
    }
}

} // namespace buckshot::server
