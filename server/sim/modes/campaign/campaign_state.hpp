#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// The campaign's replicated state. The run must be a campaign.
inline CampaignState& campaign_of(World& world) {
    return std::get<CampaignState>(world.match_state.mode);
}

inline const CampaignState& campaign_of(const World& world) {
    return std::get<CampaignState>(world.match_state.mode);
}

} // namespace buckshot::sim
