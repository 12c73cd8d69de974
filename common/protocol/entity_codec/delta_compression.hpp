#pragma once

#include "common/protocol/entity_codec/quantized_entity.hpp"
#include "common/protocol/entity_codec/range_coder.hpp"

namespace buckshot::crowd {

/// What comes next, in a walk along a baseline's tracks.
enum class Step : std::uint8_t {
    coasts,  ///< The next track is near enough to the truth.
    moves,   ///< It needs a correction.
    leaves,  ///< Its monster is dead or out of view.
    changes, ///< Its HP or guise is different. A correction follows.
    enters,  ///< A monster that the baseline lacks comes first.
    ends,
};

/// Whole steps of correction along each axis.
struct Nudge {
    int x = 0;
    int y = 0;
};

/// Rounds to the nearest multiple.
constexpr int divide(int value, int by) {
    return (value + (value < 0 ? -by : by) / 2) / by;
}

/// The code of one part, defined once for its writer and its reader. The odds start afresh in each
/// part, so that losing one loses nothing else.
template <typename Coder>
class Grammar {
public:
    Grammar(Coder& coder, const Precision& precision) : coder_(coder), precision_(precision) {}

    /// `next` is the baseline's next track, coasted to now, if it has one.
    Step step(const Track* next, Step step) {
        if (next != nullptr) {
            // A track that was corrected lately is likelier to need it again.
            const std::size_t calm = std::min<std::size_t>(next->coasted / 12U, calm_levels - 1);
            if (!coder_.bit(stirs_[zone(*next)][calm], step != Step::coasts)) {
                return Step::coasts;
            }
            for (const Step candidate : {Step::moves, Step::leaves, Step::changes}) {
                if (coder_.bit(is_[static_cast<std::size_t>(candidate)], step == candidate)) {
                    return candidate;
                }
            }
        }
        return coder_.bit(ends_, step == Step::ends) ? Step::ends : Step::enters;
    }

    [[nodiscard]] int tolerance(const Track& track) const {
        return zone(track) == 0 ? precision_.near : precision_.far;
    }
    /// The size of one step of a nudge.
    [[nodiscard]] int stride(const Track& track) const { return stride_for(tolerance(track)); }

    /// Corrects a coasted track, and learns from the miss how its velocity was wrong.
    void correct(Track& track, Nudge nudge, Ticks baseline_age) {
        auto& odds = nudges_[zone(track)];
        nudge.x = odds[0].code_signed(coder_, nudge.x);
        nudge.y = odds[nudge.x == 0 ? 1 : 2].code_signed(coder_, nudge.y);
        // A miss far beyond the tolerance must have grown since the baseline; a slight one took longer.
        const int size = stride(track);
        const int excess = std::max(std::abs(nudge.x), std::abs(nudge.y)) * size * 2 / (3 * tolerance(track));
        const int drift_time = baseline_age + 2 + (track.coasted - baseline_age) / std::max(excess, 1);
        track.x = to_coordinate(track.x + nudge.x * size);
        track.y = to_coordinate(track.y + nudge.y * size);
        track.vx = to_velocity(track.vx + nudge.x * size * velocity_gain / drift_time);
        track.vy = to_velocity(track.vy + nudge.y * size * velocity_gain / drift_time);
        track.coasted = 0;
    }

    /// Gives a track the HP and guise of `truth`.
    void change(Track& track, const Track& truth) {
        track.hp = static_cast<std::uint16_t>(track.hp - hp_lost_.code_signed(coder_, track.hp - truth.hp));
        if (coder_.bit(is_disguised_, truth.guise != track.guise)) {
            Guise& guise = track.guise;
            amend(guise.link, truth.guise.link, 0, 16);
            amend(guise.facing, truth.guise.facing, 1, std::bit_width(Guise::facings - 1U));
            amend(guise.variant, truth.guise.variant, 2, 8);
            amend(guise.pose, truth.guise.pose, 3, std::bit_width(count_of<Pose> - 1));
            amend(guise.marks, truth.guise.marks, 4, Guise::mark_count);
        }
    }

    /// States a monster afresh, and returns the track that the reader gets. Its id is at least `least_id`.
    Track enter(const Track& truth, MonsterId least_id) {
        Track track;
        track.id = least_id + id_gap_.code(coder_, truth.id - least_id);
        const std::uint32_t kind = kind_.code(coder_, static_cast<std::uint32_t>(truth.kind));
        track.kind = static_cast<MonsterKind>(kind % monster_kinds.size());
        track.hp = traits(track.kind).hp;
        if (coder_.bit(is_unusual_, truth.hp != track.hp || truth.guise != track.guise)) {
            change(track, truth);
        }
        track.burrow = static_cast<std::uint8_t>(burrow_.code(coder_, truth.burrow));

        const bool near = coder_.bit(enters_near_, is_near(truth, precision_));
        const int size = stride_for(near ? precision_.near : precision_.far);
        track.x = coordinate(truth.x, size);
        track.y = coordinate(truth.y, size);
        if (track.burrow == 0) {
            track.vx = to_velocity(speed_.code_signed(coder_, divide(truth.vx, size)) * size);
            track.vy = to_velocity(speed_.code_signed(coder_, divide(truth.vy, size)) * size);
        }
        return track;
    }

private:
    static constexpr std::size_t calm_levels = 4;
    static constexpr int max_stride = 50;
    static constexpr int velocity_gain = 1 << Track::velocity_shift;

    /// A coarser step would teach a track nothing of its velocity, and it would swing for ever.
    static int stride_for(int tolerance) { return std::min(tolerance * 8 / 5, max_stride); }
    [[nodiscard]] std::size_t zone(const Track& track) const { return is_near(track, precision_) ? 0 : 1; }

    template <typename Value>
    void amend(Value& value, Value truth, std::size_t context, unsigned bits) {
        if (coder_.bit(amends_[context], value != truth)) {
            value = static_cast<Value>(code_bits(coder_, static_cast<std::uint32_t>(truth), bits));
        }
    }

    std::int16_t coordinate(int value, int size) {
        const auto most = static_cast<std::uint32_t>(divide(Track::max_coordinate, size));
        const auto steps = code_bits(coder_, static_cast<std::uint32_t>(divide(value, size)),
                                     static_cast<unsigned>(std::bit_width(most)));
        return to_coordinate(static_cast<int>(steps) * size);
    }

    Coder& coder_;
    Precision precision_;
    std::array<std::array<Odds, calm_levels>, 2> stirs_;
    std::array<Odds, 4> is_;
    Odds ends_;
    std::array<std::array<NumberOdds, 3>, 2> nudges_;
    NumberOdds hp_lost_;
    Odds is_disguised_;
    std::array<Odds, 5> amends_;
    NumberOdds id_gap_;
    NumberOdds kind_;
    NumberOdds burrow_;
    NumberOdds speed_;
    Odds is_unusual_;
    Odds enters_near_;
};

} // namespace buckshot::crowd
