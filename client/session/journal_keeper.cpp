#include "client/session/journal_keeper.hpp"

#include "common/game/defs/foes.hpp"

namespace buckshot::app {
namespace {

/// The most play that a crash, or a closed browser tab, can cost the journal.
constexpr Duration journal_save_interval = 20s;

std::int64_t growth(std::uint32_t before, std::uint32_t after) {
    return after > before ? after - before : 0;
}

/// Marks the foes that are in the standard view around the player, or around whom they follow. Returns
/// whether there was one not `known`.
bool meet_foes(const View& view, const LocalPlayerView& player, const profile::Journal& known,
               profile::Journal& news) {
    const PlayerView* const viewer = view.followed_by(player);
    if (viewer == nullptr) {
        return false;
    }
    const Aabb sight = view_around(viewer->position, tuning::standard_view);
    bool any = false;
    for (const EntityView& entity : view.entities) {
        if (!known.foes[entity.type].met && is_foe(entity.type) && sight.contains(entity.position)) {
            news.foes[entity.type].met = true;
            any = true;
        }
    }
    return any;
}

/// Notes the pieces of the player's build. Returns whether there was one not `known`.
bool find_pieces(const View& view, const LocalPlayerView& player, const profile::Finds& known,
                 profile::Finds& news) {
    if (!def(view.mode).has_builds) {
        return false;
    }
    profile::Finds all = profile::Finds::in(player.status.build);
    all += known;
    if (all != known) {
        news += all;
    }
    return all != known;
}

} // namespace

void JournalKeeper::update(Instant now, const View& view, profile::Profile& profile) {
    if (view.run != run_) {
        run_ = view.run;
        counted_.clear();
    }
    profile::Journal news;
    bool urgent = false;
    const profile::Journal known = profile.journal();
    for (const LocalPlayerView& player : view.local_players) {
        urgent = meet_foes(view, player, known, news) || urgent;
        urgent = find_pieces(view, player, known.finds, news.finds) || urgent;
        urgent = (player.record && count(view, player, news)) || urgent;
    }
    profile.add_to_journal(news);
    last_save_ = last_save_.value_or(now);
    if (urgent || now - *last_save_ >= journal_save_interval) {
        last_save_ = now;
        profile.save();
    }
}

bool JournalKeeper::count(const View& view, const LocalPlayerView& player, profile::Journal& news) {
    const RecordView& record = *player.record;
    const bool is_first = player.index == 0;
    profile::Totals& totals = news.modes[view.mode];
    auto counted = std::ranges::find(counted_, player.id, &Counted::player);
    if (counted == counted_.end()) {
        // The server sends a record on a player's first tick. One that has more time in it is being resumed.
        const bool begins = record.on_arrival.stats[Stat::ticks] <= 1;
        totals.runs += is_first && begins ? 1 : 0;
        // Somebody who comes back to a run that has ended was not there to win it.
        const bool over_already = record.complete && record.latest == record.on_arrival;
        counted = counted_.insert(counted, {player.id, begins ? RunRecord{} : record.on_arrival, over_already,
                                            view.match_state.has_passed_a_win()});
    }
    for (const Stat stat : enum_values<Stat>()) {
        if (is_first || stat != Stat::ticks) {
            totals.stats[stat] += growth(counted->record.stats[stat], record.latest.stats[stat]);
        }
    }
    for (const EntityType type : enum_values<EntityType>()) {
        const FoeScore before = counted->record.foes[type];
        if (const FoeScore after = record.latest.foes[type]; after != before && is_foe(type)) {
            const bool counts_kills = is_first || def(type).entity_class != EntityClass::boss;
            news.foes[type] += {true, counts_kills ? growth(before.kills, after.kills) : 0,
                                growth(before.deaths, after.deaths)};
        }
    }
    counted->record = record.latest;
    const bool ends = !counted->complete && record.complete && view.outcome != Outcome::running;
    counted->complete = counted->complete || ends;
    totals.wins += is_first && ends && !counted->won_before && view.outcome == Outcome::won ? 1 : 0;
    return ends;
}

} // namespace buckshot::app
