#pragma once

#include "common/protocol/entity_codec/quantized_entity.hpp"
#include "common/protocol/entity_codec/range_coder.hpp"

namespace buckshot::entity_codec {

/// What comes next, in a walk along a baseline's tracks.
enum class DeltaOp : std::uint8_t {
    keep,       ///< The next track is near enough to the truth.
    correct,    ///< It needs a correction.
    remove,     ///< The entity despawned, teleported or left the view.
    change,     ///< Its HP or guise is different. A correction follows.
    kill,       ///< The entity was killed.
    kill_by_id, ///< An entity that is not in the baseline was killed. Its id follows.
    add,        ///< A monster that the baseline lacks comes first.
    end,
};

/// Whole steps of correction along each axis.
struct Residual {
    int x = 0;
    int y = 0;
};

/// Rounds to the nearest multiple.
constexpr int divide_rounded(int value, int by) {
    return (value + (value < 0 ? -by : by) / 2) / by;
}

/// The code of one part, defined once for its writer and its reader. The odds start afresh in each
/// part, so that losing one loses nothing else.
template <typename Coder>
class DeltaCodec {
public:
    DeltaCodec(Coder& coder, const Precision& precision) : coder_(coder), precision_(precision) {}

    /// `next` is the baseline's next track, coasted to now, if it has one.
    DeltaOp code_op(const QuantizedEntity* next, DeltaOp op) {
        if (next != nullptr) {
            // A track that was corrected lately is likelier to need it again.
            const std::size_t age_context =
                std::min<std::size_t>(next->ticks_extrapolated / 12U, age_contexts - 1);
            if (!coder_.bit(changed_model_[zone(*next)][age_context], op != DeltaOp::keep)) {
                return DeltaOp::keep;
            }
            for (const DeltaOp candidate :
                 {DeltaOp::correct, DeltaOp::remove, DeltaOp::change, DeltaOp::kill}) {
                if (coder_.bit(op_models_[static_cast<std::size_t>(candidate)], op == candidate)) {
                    return candidate;
                }
            }
        }
        if (coder_.bit(end_model_, op == DeltaOp::end)) {
            return DeltaOp::end;
        }
        return coder_.bit(op_models_[static_cast<std::size_t>(DeltaOp::kill_by_id)],
                          op == DeltaOp::kill_by_id)
                   ? DeltaOp::kill_by_id
                   : DeltaOp::add;
    }

    /// Codes an id that is at least `min_id`, as the gap between them.
    EntityId code_id(EntityId id, EntityId min_id) { return min_id + id_gap_.code(coder_, id - min_id); }

    [[nodiscard]] int tolerance(const QuantizedEntity& entity) const {
        return zone(entity) == 0 ? precision_.near : precision_.far;
    }
    /// The size of one step of a nudge.
    [[nodiscard]] int quantization_step(const QuantizedEntity& entity) const {
        return step_for_tolerance(tolerance(entity));
    }

    /// Corrects a coasted track, and learns from the miss how its velocity was wrong.
    void code_residual(QuantizedEntity& entity, Residual residual, Ticks baseline_age) {
        auto& model = residual_models_[zone(entity)];
        residual.x = model[0].code_signed(coder_, residual.x);
        residual.y = model[residual.x == 0 ? 1 : 2].code_signed(coder_, residual.y);
        // A miss far beyond the tolerance must have grown since the baseline; a slight one took longer.
        const int size = quantization_step(entity);
        const int excess =
            std::max(std::abs(residual.x), std::abs(residual.y)) * size * 2 / (3 * tolerance(entity));
        const int drift_time =
            baseline_age + 2 + (entity.ticks_extrapolated - baseline_age) / std::max(excess, 1);
        entity.x = to_coordinate(entity.x + residual.x * size);
        entity.y = to_coordinate(entity.y + residual.y * size);
        entity.vx = to_velocity(entity.vx + residual.x * size * velocity_gain / drift_time);
        entity.vy = to_velocity(entity.vy + residual.y * size * velocity_gain / drift_time);
        entity.ticks_extrapolated = 0;
    }

    /// Gives a track the HP and guise of `actual`.
    void code_change(QuantizedEntity& entity, const QuantizedEntity& actual) {
        entity.hp =
            static_cast<std::uint16_t>(entity.hp - hp_lost_.code_signed(coder_, entity.hp - actual.hp));
        if (coder_.bit(appearance_changed_, actual.appearance != entity.appearance)) {
            Appearance& appearance = entity.appearance;
            code_field(appearance.tether_id, actual.appearance.tether_id, 0, 16);
            code_field(appearance.facing, actual.appearance.facing, 1,
                       std::bit_width(Appearance::facing_count - 1U));
            code_field(appearance.variant, actual.appearance.variant, 2, 8);
            code_field(appearance.pose, actual.appearance.pose, 3, std::bit_width(enum_count<Pose> - 1));
            code_field(appearance.flags, actual.appearance.flags, 4, Appearance::flag_count);
            code_field(appearance.max_hp, actual.appearance.max_hp, 5, 16);
        }
    }

    /// States a monster afresh, and returns the track that the reader gets. Its id is at least `min_id`.
    QuantizedEntity code_new_entity(const QuantizedEntity& actual, EntityId min_id) {
        QuantizedEntity entity;
        entity.id = code_id(actual.id, min_id);
        const std::uint32_t type = type_.code(coder_, static_cast<std::uint32_t>(actual.type));
        entity.type = static_cast<EntityType>(type % entity_defs.size());
        entity.hp = def(entity.type).hp;
        if (coder_.bit(non_default_, actual.hp != entity.hp || actual.appearance != entity.appearance)) {
            code_change(entity, actual);
        }
        entity.burrow = static_cast<std::uint8_t>(burrow_.code(coder_, actual.burrow));

        const bool near = coder_.bit(enters_near_, is_near(actual, precision_));
        const int size = step_for_tolerance(near ? precision_.near : precision_.far);
        entity.x = code_coordinate(actual.x, size);
        entity.y = code_coordinate(actual.y, size);
        if (entity.burrow == 0) {
            entity.vx = to_velocity(speed_.code_signed(coder_, divide_rounded(actual.vx, size)) * size);
            entity.vy = to_velocity(speed_.code_signed(coder_, divide_rounded(actual.vy, size)) * size);
        }
        return entity;
    }

private:
    static constexpr std::size_t age_contexts = 4;
    static constexpr int max_step = 50;
    static constexpr int velocity_gain = 1 << QuantizedEntity::velocity_shift;

    /// A coarser step would teach a track nothing of its velocity, and it would swing for ever.
    static int step_for_tolerance(int tolerance) { return std::min(tolerance * 8 / 5, max_step); }
    [[nodiscard]] std::size_t zone(const QuantizedEntity& entity) const {
        return is_near(entity, precision_) ? 0 : 1;
    }

    template <typename Value>
    void code_field(Value& value, Value actual, std::size_t context, unsigned bits) {
        if (coder_.bit(field_changed_[context], value != actual)) {
            value = static_cast<Value>(code_bits(coder_, static_cast<std::uint32_t>(actual), bits));
        }
    }

    std::int16_t code_coordinate(int value, int size) {
        const auto max = static_cast<std::uint32_t>(divide_rounded(QuantizedEntity::max_coordinate, size));
        const auto steps = code_bits(coder_, static_cast<std::uint32_t>(divide_rounded(value, size)),
                                     static_cast<unsigned>(std::bit_width(max)));
        return to_coordinate(static_cast<int>(steps) * size);
    }

    Coder& coder_;
    Precision precision_;
    std::array<std::array<BitModel, age_contexts>, 2> changed_model_;
    std::array<BitModel, 6> op_models_;
    BitModel end_model_;
    std::array<std::array<IntModel, 3>, 2> residual_models_;
    IntModel hp_lost_;
    BitModel appearance_changed_;
    std::array<BitModel, 6> field_changed_;
    IntModel id_gap_;
    IntModel type_;
    IntModel burrow_;
    IntModel speed_;
    BitModel non_default_;
    BitModel enters_near_;
};

} // namespace buckshot::entity_codec
