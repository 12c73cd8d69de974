#include "server/app/campaign_saves.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::server {

void CampaignSaves::open(const std::filesystem::path& data_dir, SaveKind kind) {
    writer_.emplace(data_dir, kind, [this](const SaveWriter::Result& result) { report(result); });
}

void CampaignSaves::resume(SavedRun run) {
    if (writer_) {
        SaveDirectory& directory = writer_->directory();
        const bool is_own =
            run.kind.value_or(directory.kind()) == directory.kind() && directory.claim(run.id);
        // Another program may have played on since `run` was listed. If it played to the end, this is a
        // retry.
        storage::Warnings reported_when_listed;
        if (std::optional<SavedRun> latest = directory.read(run.id, reported_when_listed)) {
            run = std::move(*latest);
        } else {
            run.retried = true;
        }
        if (!is_own) {
            run.fork(random_id<RunId>());
        }
        run.kind = directory.kind();
    }
    const Checkpoint& point = run.point();
    log_(fmt::format("resuming the campaign from its {}, {} wave {}",
                     run.autosave ? "autosave" : "recovery point",
                     point.in_lull ? "after" : "at the start of", point.wave));
    match_.resume(run, roster_);
}

bool CampaignSaves::resume_matching(const std::optional<IdentityKey>& player) {
    storage::Warnings warnings;
    std::optional<SavedRun> run =
        writer_ ? writer_->directory().claim_matching(match_.autosaver().started_with(), player, warnings)
                : std::nullopt;
    if (!player) {
        std::ranges::for_each(warnings, log_); // Once, and not for each arrival.
    }
    if (run) {
        resume(*run);
    }
    return run.has_value();
}

void CampaignSaves::on_arrival(const IdentityKey& player) {
    const std::optional<Checkpoint>& offered = match_.settings().resume;
    const bool lobby_is_free = offered ? !has_any_of(roster_, *offered) : roster_.human_count() == 1;
    if (match_.phase() == MatchPhase::waiting && lobby_is_free &&
        match_.chooser() != Match::Chooser::console) {
        resume_matching(player);
    }
}

void CampaignSaves::save(OnSaved on_saved) {
    const std::optional<SavedRun>& run = match_.autosaver().run();
    if (!run || run->empty()) {
        on_saved("there is no campaign in progress");
        return;
    }
    on_saved_.push_back(std::move(on_saved));
    store(*run, true);
}

void CampaignSaves::on_tick() {
    for (const SavedRun& run : match_.autosaver().take_changes()) {
        store(run, bought_recovery_point(match_.events()));
    }
}

void CampaignSaves::update() {
    // New settings change a saved run with no tick.
    for (const SavedRun& run : match_.autosaver().take_changes()) {
        store(run, false);
    }
    if (writer_) {
        writer_->poll();
    }
}

void CampaignSaves::finish() {
    if (const std::optional<SavedRun>& run = match_.autosaver().run();
        run && (match_.phase() == MatchPhase::playing || failing_)) {
        store(*run, false);
    }
    if (writer_) {
        writer_->finish();
    }
}

void CampaignSaves::store(const SavedRun& run, bool asked_for) {
    if (writer_) {
        writer_->store(run, asked_for);
    } else if (asked_for) {
        report({.run = run, .asked_for = true});
    }
}

void CampaignSaves::report(const SaveWriter::Result& result) {
    if (!writer_ || !writer_->has_more()) {
        const std::string cause =
            result.warnings.empty() ? "there is no data directory" : result.warnings.back();
        for (const OnSaved& on_saved : std::exchange(on_saved_, {})) {
            on_saved(result.stored ? std::nullopt : std::optional(cause));
        }
    }
    const bool was_failing = std::exchange(failing_, !result.stored);
    if (was_failing && !result.stored && !result.asked_for) {
        return;
    }
    std::ranges::for_each(result.warnings, log_);
    if (!result.stored) {
        connections_.announce({NoticeCode::run_not_saved});
    } else if (result.asked_for && !result.run.empty()) {
        const Checkpoint& point = result.run.point();
        connections_.announce(
            {.code = point.in_lull ? NoticeCode::run_saved : NoticeCode::run_saved_at_wave_start,
             .number = static_cast<std::uint32_t>(point.wave)});
    }
}

} // namespace buckshot::server
