#pragma once

#include "common/protocol/entity_codec/baseline_map.hpp"

namespace buckshot {

/// A monster at one moment, as the snapshots have it.
struct MonsterSample {
    MonsterId id = 0;
    Vec2 position;
    Vec2 velocity;
    float burrow = 0;    ///< Ticks until it has burrowed up.
    float tolerance = 0; ///< How far off `position` may be.
    MonsterKind kind = MonsterKind::spider;
    std::uint16_t hp = 0;
    Guise guise;
};

/// Interpolates between snapshot parts, each range of ids between the parts that it happens to have.
class MonsterTimeline {
public:
    void add(crowd::SharedPart part);
    /// In order of id. `tick` must not go backwards.
    std::span<const MonsterSample> sample(double tick);

private:
    void sample_range(IdRange ids, const crowd::TrackedPart* before, const crowd::TrackedPart* after,
                      double tick);

    crowd::Coverage past_;
    std::vector<crowd::SharedPart> coming_;
    crowd::Coverage next_{crowd::Coverage::Prefer::oldest};
    std::vector<MonsterSample> samples_;
};

} // namespace buckshot
