#include "server/match/autosaver.hpp"

#include "common/protocol/secure_channel.hpp"
#include "server/sim/modes/campaign/checkpoint.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::server {

bool bought_recovery_point(const Events& events) {
    return std::ranges::any_of(events, [](const Event& event) {
        return event.kind == EventKind::bought && static_cast<Ware>(event.number) == Ware::recovery;
    });
}

Autosaver::Autosaver(const MatchSettings& started_with) : started_with_(describe(started_with)) {}

std::string Autosaver::describe(const MatchSettings& settings) {
    return fmt::format("{} {} seed={} bots={} wave={}{}{}{}", def(settings.mode).id,
                       difficulty_ids[settings.difficulty],
                       settings.seed ? std::to_string(*settings.seed) : "any", settings.bots,
                       settings.first_wave, settings.practice ? " practice" : "",
                       settings.stakes.peril > 0 ? fmt::format(" peril={}", settings.stakes.peril) : "",
                       settings.stakes.daily ? " daily" : "");
}

void Autosaver::set_started_with(const MatchSettings& settings) {
    const std::string before = std::exchange(started_with_, describe(settings));
    if (run_ && before != started_with_) {
        std::ranges::replace(run_->resume_with, before, started_with_);
        changed_ = true;
    }
}

bool Autosaver::is_continued_by(const MatchSettings& settings) const {
    return run_ && settings.resume &&
           (settings.resume == run_->autosave || settings.resume == run_->recovery);
}

void Autosaver::begin_run(const MatchSettings& settings, const Roster& roster) {
    const bool strangers = run_ && !run_->empty() && !has_any_of(roster, run_->point());
    if (run_ && is_continued_by(settings)) {
        if (strangers || (settings.practice && !run_->practice)) {
            run_->fork(random_id<RunId>());
        }
    } else {
        if (run_ && run_->autosave && !strangers) {
            run_->resume_with.clear();
            shelved_.push_back(*run_);
        }
        run_.reset();
    }
    if (settings.mode != Mode::campaign) {
        return;
    }
    if (!run_) {
        run_ = {.id = random_id<RunId>(), .recovery = settings.resume};
    }
    run_->retried = run_->retried || settings.resume != run_->autosave;
    run_->resume_with = {started_with_};
    if (describe(settings) != started_with_) {
        run_->resume_with.push_back(describe(settings));
    }
    run_->practice = settings.practice;
    first_tick_ = true;
}

void Autosaver::update(const sim::World& world, const Events& events, std::span<const PlayerId> newcomers,
                       Crew& crew, Roster& roster) {
    BUCKSHOT_ASSERT(run_.has_value());
    std::optional<Checkpoint>& autosave = run_->autosave;
    run_->bots = roster.bots_wanted();
    if (world.outcome != Outcome::running) {
        autosave.reset();
        changed_ = true;
        return;
    }
    const auto happened = [&events](EventKind kind) {
        return std::ranges::count(events, kind, &Event::kind) > 0;
    };
    const bool in_lull = world.match_state.phase() == CampaignPhase::lull;
    if (std::exchange(first_tick_, false) || !autosave || autosave->wave != world.wave ||
        autosave->in_lull != in_lull || happened(EventKind::bought) || happened(EventKind::traded) ||
        (in_lull && happened(EventKind::relic_gained))) {
        if (!in_lull) {
            crew.close_stalls();
        }
        autosave = sim::make_checkpoint(world);
        autosave->players = crew.builds(world, roster);
        run_->recovery = bought_recovery_point(events) ? autosave : run_->recovery;
        changed_ = true;
    } else if (!newcomers.empty() || happened(EventKind::life_lost)) {
        autosave->lives = sim::make_checkpoint(world).lives;
        for (const PlayerId id : newcomers) {
            if (const sim::Player* const player = world.find(id);
                player != nullptr && autosave->players.size() < Checkpoint::max_players) {
                autosave->players.push_back(crew.build_of(world, *player, roster));
            }
        }
        changed_ = true;
    }
}

std::vector<SavedRun> Autosaver::take_changes() {
    std::vector<SavedRun> changes = std::exchange(shelved_, {});
    if (std::exchange(changed_, false) && run_) {
        changes.push_back(*run_);
    }
    return changes;
}

} // namespace buckshot::server
