#include "client/net/stats/client_stats.hpp"

namespace buckshot {
namespace {

constexpr std::size_t max_shots = 32;
constexpr std::size_t max_victims = 256;

void note(std::vector<MonsterId>& victims, MonsterId monster) {
    if (victims.size() < max_victims) {
        victims.push_back(monster);
    }
}

} // namespace

void HitLedger::predicted(const Event& hit, Tally& tally) {
    Shot& entry = shot(hit.number);
    tally.hits_seen += entry.seen.empty() ? 1U : 0U;
    note(entry.seen, hit.monster);
    compare(entry, tally);
}

void HitLedger::confirmed(const Event& hit, Tally& tally) {
    Shot& entry = shot(hit.number);
    note(entry.judged, hit.monster);
    compare(entry, tally);
}

HitLedger::Shot& HitLedger::shot(std::uint32_t number) {
    if (const auto found = std::ranges::find(recent_, number, &Shot::number); found != recent_.end()) {
        return *found;
    }
    if (recent_.size() == max_shots) {
        recent_.pop_front();
    }
    return recent_.emplace_back(Shot{number});
}

void HitLedger::compare(Shot& shot, Tally& tally) {
    if (!shot.agreed && std::ranges::find_first_of(shot.seen, shot.judged) != shot.seen.end()) {
        shot.agreed = true;
        ++tally.hits_confirmed;
    }
}

} // namespace buckshot
