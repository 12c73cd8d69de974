#include "client/render/hud/subjects.hpp"

namespace buckshot::render {
namespace {

// In world units.

/// Monsters farther than this from every local player are no reason to fade. In a horde the HUD would never
/// be seen.
constexpr float threat_distance = 170;
/// Half the size of a hunter's sprite. A mushroom makes them a giant.
constexpr Vec2 hunter_extent{24, 26};
constexpr Vec2 giant_extent{42, 48};
/// A boss's card and legs reach farther than its body does, and a shot has a glow.
constexpr float boss_sprite_scale = 1.5F;
constexpr float shot_glow = 4;

/// Whether the pane of `camera` shows any of a box in the world.
bool shows_part_of(const Panes& panes, const Camera& camera, Vec2 position, Vec2 extent) {
    const Aabb visible = camera.box();
    const std::array<Vec2, 4> corners{{extent, -extent, {extent.x, -extent.y}, {-extent.x, extent.y}}};
    return Aabb{visible.min - extent, visible.max + extent}.contains(position) &&
           std::ranges::any_of(corners, [&](Vec2 corner) {
               return &panes.camera_at(camera.to_screen(position + corner)) == &camera;
           });
}

} // namespace

std::vector<overlay::Subject> subjects_of(const View& view, const Panes& panes) {
    std::vector<overlay::Subject> subjects;
    const auto add = [&](Vec2 position, Vec2 extent, bool vital) {
        for (const Camera& camera : panes.cameras()) {
            if (shows_part_of(panes, camera, position, extent)) {
                const Vec2 min = camera.to_screen(position - extent);
                const Point size = rounded(camera.to_screen(position + extent) - min);
                subjects.push_back({{round_to_int(min.x), round_to_int(min.y), size.x, size.y}, vital});
            }
        }
    };
    std::vector<Aabb> near_locals;
    for (const PlayerView& player : view.players) {
        if (player.life_state == LifeState::out) {
            continue;
        }
        const bool own = view.local_players.empty() ? player.id == view.watched : view.is_local(player.id);
        add(player.position, player.powers[Power::mushroom] > 0 ? giant_extent : hunter_extent, own);
        if (own) {
            near_locals.push_back(Aabb::around(player.position, {threat_distance, threat_distance}));
        }
    }
    for (const EntityView& entity : view.entities) {
        const EntityDef& entity_def = def(entity.type);
        const Vec2 body{entity_def.radius, entity_def.radius};
        if (entity_def.entity_class == EntityClass::projectile) {
            add(entity.position, body + Vec2{shot_glow, shot_glow}, true);
        } else if (is_boss_or_part(entity.type)) {
            add(entity.position,
                body * (entity_def.entity_class == EntityClass::boss ? boss_sprite_scale : 1), true);
        } else if (entity_def.hostile && std::ranges::any_of(near_locals, [&](Aabb box) {
                       return box.contains(entity.position);
                   })) {
            add(entity.position, body, false);
        }
    }
    return subjects;
}

} // namespace buckshot::render
