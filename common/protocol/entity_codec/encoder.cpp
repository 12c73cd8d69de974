#include "common/protocol/entity_codec/encoder.hpp"

#include "common/protocol/entity_codec/delta_compression.hpp"

namespace buckshot::crowd {
namespace {

// Tolerances, in eighths of a unit. Nobody can follow one monster in a crowd as closely as one of a few.
constexpr int fine_tolerance = 5;
constexpr int crowd_tolerance = 19;
constexpr int monsters_per_tolerance_step = 40;
/// Beyond this, corrections grow as fast as they thin out, and taking turns is the better saving.
constexpr float max_coarseness = 4;

/// A teleport is stated afresh, since a correction would take it for speed.
bool has_jumped(const Track& before, const Track& now) {
    return before.guise.has(Mark::jumped) != now.guise.has(Mark::jumped);
}

/// Codes the monsters of one baseline's ids.
class Walk {
public:
    Walk(TrackedPart& part, Box view, std::size_t room)
        : part_(part), grammar_(writer_, part.precision), watched_(view), room_(room) {}

    /// Consumes `truth` as far as `ids` and the room go. Returns the id at which it stopped.
    MonsterId follow(const TrackedPart* baseline, IdRange ids, std::span<const Track>& truth) {
        known_ = baseline != nullptr ? baseline->tracks_from(ids.first) : std::span<const Track>{};
        age_ = baseline != nullptr ? part_.tick - baseline->tick : 0;
        least_id_ = untold_ = ids.first;
        while (!truth.empty() && truth.front().id < ids.end) {
            if (is_full()) {
                ids.end = untold_;
            } else if (!known_.empty() && known_.front().id < truth.front().id) {
                tell_leaving();
            } else {
                tell_monster(truth.front());
                least_id_ = untold_ = truth.front().id + 1;
                truth = truth.subspan(1);
            }
        }
        tell(Step::ends); // Any tracks that are left have left.
        return ids.end;
    }

    [[nodiscard]] bool is_full() const { return writer_.size() + longest_step > room_; }
    Bytes finish() { return writer_.finish(); }

private:
    void tell(Step step) {
        const Track next = known_.empty() ? Track{} : coast(known_.front(), age_);
        grammar_.step(known_.empty() ? nullptr : &next, step);
    }
    void tell_leaving() {
        tell(Step::leaves);
        least_id_ = known_.front().id;
        untold_ = least_id_ + 1;
        known_ = known_.subspan(1);
    }
    [[nodiscard]] bool is_next(MonsterId id) const { return !known_.empty() && known_.front().id == id; }

    void tell_monster(const Track& truth) {
        if (is_next(truth.id) && has_jumped(known_.front(), truth)) {
            tell_leaving();
        }
        if (is_next(truth.id)) {
            update(truth);
            known_ = known_.subspan(1);
        } else {
            tell(Step::enters);
            part_.tracks.push_back(grammar_.enter(truth, least_id_));
        }
    }

    /// Works on the track where it will stay. Copying one whose fields have just been written would stall
    /// the processor, and this runs for every monster of every client.
    void update(const Track& truth) {
        Track& track = part_.tracks.emplace_back(known_.front());
        move_on(track, age_);
        const int miss_x = truth.x - track.x;
        const int miss_y = truth.y - track.y;
        const int miss = std::max(std::abs(miss_x), std::abs(miss_y));
        const int tolerance = grammar_.tolerance(track);
        // Well outside the view, a larger miss can wait.
        const bool close_enough =
            miss <= tolerance || (miss <= 3 * tolerance && !watched_.contains(truth.position()));
        const bool changed = truth.hp != track.hp || truth.guise != track.guise;
        if (changed) {
            grammar_.step(&track, Step::changes);
            grammar_.change(track, truth);
        } else {
            grammar_.step(&track, close_enough ? Step::coasts : Step::moves);
        }
        if (changed || !close_enough) {
            const int stride = grammar_.stride(track);
            grammar_.correct(track, {divide(miss_x, stride), divide(miss_y, stride)}, age_);
        }
    }

    TrackedPart& part_;
    RangeWriter writer_;
    Grammar<RangeWriter> grammar_;
    Box watched_;
    std::size_t room_;
    std::span<const Track> known_;
    Ticks age_ = 0;
    MonsterId least_id_ = 0; ///< That may enter next, which one that has just left may.
    MonsterId untold_ = 0;   ///< The first id after all that have been told of.
};

} // namespace

void Encoder::restart() {
    unacknowledged_.clear();
    acknowledged_.clear();
    resume_at_ = 0;
    coarseness_ = 1;
}

void Encoder::acknowledge(const Acks& acks) {
    std::erase_if(unacknowledged_, [&](const SharedPart& part) {
        if (acks.has(part->number)) {
            acknowledged_.add(part);
        }
        // A part that has been overtaken this far is lost, or no longer worth having.
        return acks.has(part->number) || part->number + Acks::memory / 2 < acks.newest;
    });
}

std::vector<MonsterPart> Encoder::encode(const Monsters& monsters, Tick tick, const Viewpoint& viewpoint,
                                         const Budget& budget) {
    std::erase_if(unacknowledged_, [tick](const SharedPart& part) {
        return tick - part->tick > TrackedPart::max_baseline_age;
    });
    gather_visible(monsters, tick, viewpoint.view.grown(viewpoint.margin));
    const Precision precision = choose_precision(viewpoint.focus);

    std::vector<MonsterPart> parts;
    const MonsterId start = resume_at_;
    std::size_t spent = 0;
    bool complete = false;
    while (!complete && (parts.empty() || spent + budget.per_part + least_room <= budget.total)) {
        spent += parts.empty() ? 0 : budget.per_part;
        const std::size_t room =
            std::min(parts.empty() ? budget.first_part : budget.other_part, budget.total - spent);
        const IdRange ids{resume_at_, resume_at_ < start ? start : IdRange::no_end};
        parts.push_back(encode_part({++last_number_, tick, ids, precision},
                                    viewpoint.view.grown(viewpoint.margin / 2), std::max(room, least_room)));
        spent += parts.back().code.size();
        const MonsterId end = parts.back().baselines.back().end;
        resume_at_ = end == IdRange::no_end ? 0 : end;
        complete = resume_at_ == start;
    }
    resume_at_ = complete ? 0 : resume_at_;
    adapt(spent, complete, budget);
    return parts;
}

void Encoder::gather_visible(const Monsters& monsters, Tick tick, Box sent) {
    visible_.resize(monsters.size());
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < monsters.size(); ++i) {
        // Without a branch, which would be a toss of a coin for the processor.
        const auto [x, y] = monsters.position[i];
        visible_[count] = i;
        const bool near = std::min({x - sent.min.x, sent.max.x - x, y - sent.min.y, sent.max.y - y}) >= 0;
        count += static_cast<unsigned>(near) | static_cast<unsigned>(monsters.guise[i].has(Mark::straggler));
    }
    truth_.resize(count);
    for (std::size_t at = 0; at < count; ++at) {
        const std::size_t i = visible_[at];
        const Vec2 position = monsters.position[i] * Track::steps_per_unit + Vec2{0.5F, 0.5F};
        const Vec2 velocity = monsters.velocity[i] * Track::velocity_scale;
        Track& track = truth_[at];
        track.id = monsters.id[i];
        track.x = to_coordinate(static_cast<int>(position.x));
        track.y = to_coordinate(static_cast<int>(position.y));
        track.vx = to_velocity(static_cast<int>(velocity.x));
        track.vy = to_velocity(static_cast<int>(velocity.y));
        track.hp = monsters.hp[i];
        track.guise = monsters.guise[i];
        track.kind = monsters.kind[i];
        track.burrow = static_cast<std::uint8_t>(std::clamp(monsters.emerges[i] - tick, 0, UINT8_MAX));
    }
}

Precision Encoder::choose_precision(Vec2 focus) const {
    const int near = std::min(fine_tolerance + static_cast<int>(truth_.size()) / monsters_per_tolerance_step,
                              crowd_tolerance);
    const int far =
        std::min(static_cast<int>(static_cast<float>(near) * coarseness_), Precision::max_tolerance);
    return {static_cast<std::int32_t>(focus.x), static_cast<std::int32_t>(focus.y), near, far};
}

void Encoder::adapt(std::size_t spent, bool complete, const Budget& budget) {
    const float load =
        static_cast<float>(spent) / static_cast<float>(std::max<std::size_t>(budget.sustained, 1));
    constexpr float wanted_load = 0.9F;
    const float change = complete ? std::clamp(1 + 0.3F * (load - wanted_load), 0.95F, 1.1F) : 1.1F;
    coarseness_ = std::clamp(coarseness_ * change, 1.0F, max_coarseness);
}

// Flattened, so that the coder's state stays in registers from one monster to the next.
[[gnu::flatten]] MonsterPart Encoder::encode_part(TrackedPart part, Box view, std::size_t room) {
    MonsterPart wire{.number = part.number, .first = part.ids.first, .precision = part.precision};
    std::span<const Track> truth(std::ranges::lower_bound(truth_, part.ids.first, {}, &Track::id),
                                 truth_.end());
    part.tracks.reserve(truth.size());
    Walk walk(part, view, room);
    MonsterId at = part.ids.first;
    while (at < part.ids.end && wire.baselines.size() < MonsterPart::max_baselines && !walk.is_full()) {
        const auto& [ids, known] = acknowledged_.patch_at(at);
        const bool usable = known && part.number - known->number <= Baseline::max_back &&
                            part.tick - known->tick <= TrackedPart::max_baseline_age;
        at = walk.follow(usable ? known.get() : nullptr, {at, std::min(ids.end, part.ids.end)}, truth);
        wire.baselines.push_back({at, usable ? static_cast<int>(part.number - known->number) : 0});
    }
    wire.code = walk.finish();
    part.ids.end = at;
    unacknowledged_.push_back(std::make_shared<const TrackedPart>(std::move(part)));
    return wire;
}

} // namespace buckshot::crowd
