#include "common/bot/skill_use.hpp"

#include "common/game/builds/skills.hpp"

namespace buckshot {
namespace {

constexpr float max_throw = 330;
constexpr int hp_for_sanctuary = 75;
/// A keg or a hex is worth using on this many.
constexpr std::ptrdiff_t pack_size = 3;

std::ptrdiff_t count_near(const BotPerception& perception, EntityClass entity_class, Vec2 centre,
                          float radius) {
    return std::ranges::count_if(perception.entities, [=](const BotPerception::Entity& entity) {
        return entity.def->entity_class == entity_class && distance(entity.position, centre) < radius;
    });
}

} // namespace

bool wants_to_use_skill(const BotPerception& perception, const BotPerception::Entity* target) {
    if (perception.self.status.skill_cooldown_left > 0 || perception.stall) {
        return false;
    }
    const float dist = target != nullptr ? perception.distance_to(*target) : tuning::world_size;
    const auto is_in_pack = [&](float radius) {
        return count_near(perception, EntityClass::monster, target->position, radius) >= pack_size;
    };
    const Vec2 ahead = perception.self.position + perception.self.aim.unit() * skills::shield_radius;
    switch (perception.stats.skill) {
    case Skill::rally: return perception.self.weapon.reloading() && dist < max_throw;
    case Skill::snares: return dist < max_throw;
    case Skill::sanctuary: return perception.hp < hp_for_sanctuary * perception.stats.perks.max_hp / 100;
    case Skill::shield:
        return dist < skills::shield_radius ||
               count_near(perception, EntityClass::projectile, ahead, skills::shield_radius) > 0;
    case Skill::keg:
        return dist > skills::keg_radius && dist < max_throw &&
               (target->appearance.max_hp > 0 || is_in_pack(skills::keg_radius));
    case Skill::hex: return dist < max_throw && is_in_pack(skills::hex_radius);
    case Skill::none:
    case Skill::count: break;
    }
    return false;
}

std::optional<Vec2> sanctuary_to_use(const BotPerception& perception) {
    if (perception.hp < perception.stats.perks.max_hp * 9 / 10 && !perception.is_swarmed()) {
        for (const BotPerception::Entity& entity : perception.entities) {
            if (entity.def->type == EntityType::sanctuary && perception.distance_to(entity) < max_throw) {
                return entity.position;
            }
        }
    }
    return std::nullopt;
}

} // namespace buckshot
