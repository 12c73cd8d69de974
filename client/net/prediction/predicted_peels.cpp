#include "client/net/prediction/predicted_peels.hpp"

#include "common/game/player/slip.hpp"

namespace buckshot {

void PredictedPeels::see(std::span<const EntityView> entities) {
    std::vector<Peel> peels;
    for (const EntityView& entity : entities) {
        if (entity.type == EntityType::banana && entity.appearance.variant == peel_variant) {
            const auto known = std::ranges::find(peels_, entity.id, &Peel::id);
            peels.push_back({entity.id, entity.position, known != peels_.end() && known->used});
        }
    }
    peels_ = std::move(peels);
}

std::optional<Angle> PredictedPeels::touch(const PredictedPlayer& player, Vec2 recent_velocity) {
    const float reach = def(EntityType::banana).radius + player.radius();
    std::optional<Angle> slip;
    for (Peel& peel : peels_) {
        if (!peel.used && distance(peel.position, player.position) <= reach) {
            slip = slip_direction(recent_velocity);
            peel.used = slip.has_value();
        }
    }
    return slip;
}

} // namespace buckshot
