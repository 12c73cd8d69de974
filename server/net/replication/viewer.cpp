#include "server/net/replication/viewer.hpp"

namespace buckshot::server {

PlayerId followed_by(const sim::World& world, const Viewer& viewer, const sim::Player& self) {
    if (!self.out) {
        return self.id;
    }
    const sim::Player& best = *std::ranges::min_element(world.players, {}, [&](const sim::Player& player) {
        return std::tuple(!player.alive(), !viewer.owns(player.id), player.id);
    });
    return best.alive() ? best.id : self.id;
}

std::vector<const sim::Player*> followed_players(const sim::World& world, const Viewer& viewer) {
    if (viewer.watched != nullptr) {
        return {viewer.watched};
    }
    std::vector<const sim::Player*> followed;
    for (const Viewer::OwnPlayer& own : viewer.own) {
        if (const sim::Player* const player = world.find(followed_by(world, viewer, *own.player));
            std::ranges::count(followed, player) == 0) {
            followed.push_back(player);
        }
    }
    return followed;
}

entity_codec::Viewpoint viewpoint_of(const sim::World& world, const Viewer& viewer, ViewSize size) {
    entity_codec::Viewpoint viewpoint{.seeks_stragglers = world.match_state.phase().has_value()};
    Aabb group{tuning::world.max, tuning::world.min};
    for (const sim::Player* const player : followed_players(world, viewer)) {
        const Vec2 focus = world.predicted(*player).position;
        viewpoint.foci.push_back(focus);
        if (size.each != Vec2{}) {
            viewpoint.views.push_back(view_around(focus, size.each));
        }
        group = group.including(focus);
    }
    if (size.group != Vec2{}) {
        viewpoint.views.push_back(view_around(group.centre(), size.group));
    }
    // By the time that a snapshot is drawn, a predicted player may have moved on for as many ticks as they
    // lag.
    Ticks lag = 0;
    for (const Viewer::OwnPlayer& own : viewer.own) {
        lag = std::max(lag, world.tick - own.player->view_tick);
    }
    viewpoint.margin =
        min_view_margin + player_step * static_cast<float>(viewer.own.empty() ? 2 * snapshot_interval : lag);
    return viewpoint;
}

} // namespace buckshot::server
