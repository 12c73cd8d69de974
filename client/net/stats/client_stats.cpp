#include "client/net/stats/client_stats.hpp"

namespace buckshot {
namespace {

constexpr std::size_t max_shots = 32;
constexpr std::size_t max_victims = 256;

void add_victim(std::vector<EntityId>& victims, EntityId entity_id) {
    if (victims.size() < max_victims) {
        victims.push_back(entity_id);
    }
}

} // namespace

void HitPredictionStats::predicted(const Event& hit, PlayerCounters& counters) {
    Shot& entry = shot(hit.number);
    counters.hits_seen += entry.seen.empty() ? 1U : 0U;
    add_victim(entry.seen, hit.entity);
    compare(entry, counters);
}

void HitPredictionStats::confirmed(const Event& hit, PlayerCounters& counters) {
    Shot& entry = shot(hit.number);
    add_victim(entry.confirmed, hit.entity);
    compare(entry, counters);
}

HitPredictionStats::Shot& HitPredictionStats::shot(std::uint32_t number) {
    if (const auto found = std::ranges::find(recent_, number, &Shot::number); found != recent_.end()) {
        return *found;
    }
    if (recent_.size() == max_shots) {
        recent_.pop_front();
    }
    return recent_.emplace_back(Shot{number});
}

void HitPredictionStats::compare(Shot& shot, PlayerCounters& counters) {
    if (!shot.agreed && std::ranges::find_first_of(shot.seen, shot.confirmed) != shot.seen.end()) {
        shot.agreed = true;
        ++counters.hits_confirmed;
    }
}

} // namespace buckshot
