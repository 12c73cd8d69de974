#include "server/sim/modes/campaign/roads.hpp"

#include "common/game/modes/campaign_defs.hpp"
#include "server/sim/builds/offers.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/modes/campaign/campaign_state.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

constexpr std::uint64_t road_salt = 0x20AD;
/// The wind's force field covers the world from its corner, which tells it apart from any other.
constexpr Vec2 wind_origin{};

} // namespace

void open_road_vote(World& world) {
    Random random{mix(world.seed, road_salt + static_cast<Seed>(act_of(world.wave)))};
    const std::size_t first = random.next_int(enum_count<Road>);
    const std::size_t second = (first + 1 + random.next_int(enum_count<Road> - 1)) % enum_count<Road>;
    leave_road(world);
    campaign_of(world).road_offer = {static_cast<Road>(first), static_cast<Road>(second)};
}

void leave_road(World& world) {
    campaign_of(world).road.reset();
    end_force_field(world, ForceFieldKind::turbulence, wind_origin);
}

void cast_road_vote(World& world, Player& player, Road road) {
    if (const CampaignState* const campaign = world.match_state.campaign();
        campaign != nullptr && campaign->road_offer && std::ranges::count(*campaign->road_offer, road) > 0) {
        player.road_vote = road;
    }
}

void close_road_vote(World& world, Events& events) {
    const std::optional<RoadOffer> offer = std::exchange(campaign_of(world).road_offer, std::nullopt);
    if (!offer) {
        return;
    }
    const auto votes_for = [&world](Road road) {
        return std::ranges::count(world.players, road, &Player::road_vote);
    };
    const auto lead = votes_for(offer->front()) - votes_for(offer->back());
    const Road road = lead > 0 || (lead == 0 && world.random.chance(0.5F)) ? offer->front() : offer->back();
    enter_road(world, road);
    for (Player& player : world.players) {
        player.road_vote.reset();
        if (def(road).free_upgrade) {
            gain_random_upgrade(world, player, events);
        }
    }
    emit_global(world, EventKind::road_taken, static_cast<int>(road), events);
}

void enter_road(World& world, Road road) {
    campaign_of(world).road = road;
    if (def(road).wind > 0) {
        add_force_field(world, ForceFieldKind::turbulence, wind_origin, ForceField::max_radius,
                        def(road).wind);
    }
}

} // namespace buckshot::sim
