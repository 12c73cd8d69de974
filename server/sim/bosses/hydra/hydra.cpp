#include "server/sim/bosses/hydra/hydra.hpp"

#include "common/math/noise.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/hydra/neck.hpp"
#include "server/sim/systems/entity_damage.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

struct HydraNeck {
    std::vector<EntityId> sections; ///< From the body to the head.
    Vec2 root;                      ///< The direction in which the neck leaves the body.
    Seed seed = 0;

    bool operator==(const HydraNeck&) const = default;
};

/// Only its heads can be damaged. Destroying a head shortens that neck and adds a section to another.
struct Hydra : Boss {
    static constexpr int neck_count = 4;
    static constexpr int summoned_neck_count = 3;
    static constexpr std::array initial_sections{NeckSectionType::plain, NeckSectionType::plain,
                                                 NeckSectionType::shooting, NeckSectionType::head};
    /// A regrown head has this fraction of an original head's HP, and each later one a little less. So
    /// focusing on one neck is rewarded, but scattered fire also wins eventually.
    static constexpr float first_regrown_hp_scale = 0.65F;
    static constexpr float regrown_hp_decay = 0.96F;

    static constexpr float root_distance = 88;
    static constexpr float max_section_spacing = 36;
    /// A longer neck packs its sections closer together, so that its head stays on screen.
    static constexpr float max_neck_length = 300;
    static constexpr float spin_radians_per_second = 0.3F;
    static constexpr float sway_radians = 0.6F;
    static constexpr float sways_per_second = 0.45F;
    static constexpr float lean_radians = 0.4F; ///< How far each joint bends toward the target.
    static constexpr float firing_range = 110;  ///< Measured from the end of the shortest neck.

    static constexpr float turning_speed = 60;
    static constexpr float lunge_speed = 290;
    static constexpr float acceleration = 190;
    static constexpr float turning_radians_per_second = 1.3F;
    static constexpr float lunging_radians_per_second = 0.3F;
    /// The cosine of the angle within which a player is ahead.
    static constexpr float sight_cone_cosine = 0.8F;

    std::vector<HydraNeck> necks;
    int initial_neck_count = 0;
    /// The mean length of the necks when a neck was last destroyed. The health bar measures against it.
    float reference_length = initial_sections.size();
    int head_hp = 1;
    float head_hp_scale = first_regrown_hp_scale;
    Vec2 forward{0, 1};
    float swim_speed = 0;
    Ticks age = 0;

    void on_spawn(EntityRef self) {
        enter(self);
        initial_neck_count = is_summoned(self) ? summoned_neck_count : neck_count;
        necks.resize(static_cast<std::size_t>(initial_neck_count));
        for (std::size_t n = 0; n < necks.size(); ++n) {
            necks[n] = {.root = even_root(n), .seed = self.world.random.next()};
            for (const NeckSectionType section : initial_sections) {
                const float radius =
                    root_distance + max_section_spacing * static_cast<float>(necks[n].sections.size());
                necks[n].sections.push_back(add_section(self, section, necks[n].root * radius));
            }
        }
        head_hp = self.other(necks.front().sections.back())->hp();
        link_necks(self);
    }

    [[nodiscard]] std::size_t variant() const { return necks.size(); }

    [[nodiscard]] Vec2 even_root(std::size_t neck) const {
        return rotated(forward, tau * (static_cast<float>(neck) + 0.5F) / static_cast<float>(necks.size()));
    }

    static EntityId add_section(EntityRef self, NeckSectionType section, Vec2 offset) {
        const EntityRef grown = add_boss_part(self, EntityType::neck, self.position() + offset);
        set_neck_section_type(grown, section);
        grown.status().set(EntityFlag::invulnerable);
        return grown.id();
    }

    [[nodiscard]] bool is_strictly_shortest(const HydraNeck& neck) const {
        return std::ranges::all_of(necks, [&](const HydraNeck& other) {
            return &other == &neck || other.sections.size() > neck.sections.size();
        });
    }

    void link_necks(EntityRef self) const {
        for (const HydraNeck& neck : necks) {
            EntityId inner = self.id();
            for (const EntityId id : neck.sections) {
                self.other(id)->status().tether_id = EntityStatus::tether_id_of(std::exchange(inner, id));
            }
            self.other(neck.sections.back())
                ->status()
                .set(EntityFlag::weak_point, is_strictly_shortest(neck));
        }
    }

    void remove_head(EntityRef self, EntityId head, const DamageInfo& damage) {
        const auto cut =
            std::ranges::find(necks, head, [](const HydraNeck& neck) { return neck.sections.back(); });
        if (cut == necks.end()) {
            return;
        }
        cut->sections.pop_back();
        if (cut->sections.empty()) {
            necks.erase(cut);
            reference_length = static_cast<float>(count_of_type(self.world, EntityType::neck)) /
                               static_cast<float>(std::max<std::size_t>(necks.size(), 1));
        } else {
            promote_to_head(*self.other(cut->sections.back()));
            lengthen_another(self, static_cast<std::size_t>(cut - necks.begin()));
        }
        link_necks(self);
        if (necks.empty()) {
            kill_entity(self, damage);
        }
    }

    void promote_to_head(EntityRef section) {
        set_neck_section_type(section, NeckSectionType::head);
        section.status().set(EntityFlag::invulnerable, false);
        section.hp() = static_cast<std::uint16_t>(std::ceil(static_cast<float>(head_hp) * head_hp_scale));
        section.status().max_hp = section.hp();
        head_hp_scale *= regrown_hp_decay;
    }

    void lengthen_another(EntityRef self, std::size_t cut) {
        if (necks.size() > 1) {
            HydraNeck& other = necks[(cut + 1 + self.world.random.next_int(necks.size() - 1)) % necks.size()];
            other.sections.insert(other.sections.begin(), add_section(self, NeckSectionType::shooting,
                                                                      other.root * max_section_spacing));
        }
    }

    void think(EntityRef self) {
        ++age;
        if (necks.size() > 1) {
            sway_necks(self);
        } else {
            swim(self);
            trail_tail(self);
        }
        self.status().face(forward);
    }

    static float section_spacing(const HydraNeck& neck) {
        return std::min(max_section_spacing, max_neck_length / static_cast<float>(neck.sections.size()));
    }

    [[nodiscard]] const HydraNeck& shortest() const {
        return *std::ranges::min_element(necks, {},
                                         [](const HydraNeck& neck) { return neck.sections.size(); });
    }

    void sway_necks(EntityRef self) {
        constexpr float root_radians_per_tick = 0.02F;
        forward = normalized(rotated(forward, spin_radians_per_second * tick_seconds));
        const float radius =
            root_distance + section_spacing(shortest()) * static_cast<float>(shortest().sections.size() - 1);
        boss_move(self, orbit(self, radius + firing_range, 0.3F));

        const Vec2 target = nearest_player_position(self).value_or(self.position());
        const float time = static_cast<float>(age) * tick_seconds * sways_per_second;
        for (std::size_t n = 0; n < necks.size(); ++n) {
            HydraNeck& neck = necks[n];
            Vec2 dir = neck.root = rotate_toward(neck.root, even_root(n), root_radians_per_tick);
            Vec2 joint = next_position(self) + dir * (root_distance - section_spacing(neck));
            for (std::size_t i = 0; i < neck.sections.size(); ++i) {
                const float lean = dot(perpendicular(dir), normalized(target - joint));
                dir = rotated(dir, sway_radians * noise(mix(neck.seed, i), time) + lean_radians * lean);
                joint += dir * section_spacing(neck);
                move_section(self, *self.other(neck.sections[i]), joint);
            }
        }
    }

    /// Eases a section toward `position`, so that a neck slides out when it grows.
    static void move_section(EntityRef self, EntityRef section, Vec2 position) {
        constexpr float stiffness = 12;
        constexpr float top_speed = 300;
        const Vec2 position_error = position - section.position() - self.velocity() * tick_seconds;
        section.velocity() = self.velocity() + clamp_length(position_error * stiffness, top_speed);
    }

    void swim(EntityRef self) {
        const Vec2 to_target = direction_to_target(self);
        const bool lunges = nearest_player_position(self) && dot(forward, to_target) > sight_cone_cosine;
        const float change = (lunges ? acceleration : -acceleration) * tick_seconds;
        swim_speed = std::clamp(swim_speed + change, turning_speed, lunge_speed);
        const bool fast = swim_speed > (turning_speed + lunge_speed) / 2;
        const float turn = fast ? lunging_radians_per_second : turning_radians_per_second;
        forward = rotate_toward(forward, to_target, turn * tick_seconds);
        self.velocity() = forward * swim_speed;
        const Pose slow_pose = lunges ? Pose::windup : Pose::idle;
        self.status().pose = fast ? Pose::attacking : slow_pose;
    }

    /// Moves the last neck as a tail: the first section wags, and each of the others follows the one before.
    void trail_tail(EntityRef self) {
        constexpr Ticks wag_time = to_ticks(900ms);
        constexpr float wag_radians = 0.45F;
        constexpr float straightening = 0.03F;
        constexpr float top_speed = 2 * lunge_speed;
        HydraNeck& tail = necks.front();
        const float wag = wag_radians * sine(tau * static_cast<float>(age % wag_time) / wag_time);
        Vec2 dir = tail.root = rotate_toward(tail.root, rotated(-forward, wag), 0.06F);
        Vec2 joint = next_position(self) + dir * (root_distance - section_spacing(tail));
        for (const EntityId id : tail.sections) {
            const EntityRef section = *self.other(id);
            if (id != tail.sections.front()) {
                dir = normalized(lerp(normalized(section.position() - joint), dir, straightening));
            }
            section.velocity() = clamp_length(
                (joint + dir * section_spacing(tail) - section.position()) / tick_seconds, top_speed);
            joint = next_position(section);
        }
    }

    /// Each neck is an equal part of the bar, and only damage to the shortest neck counts. So the bar falls
    /// when players focus on one neck, and climbs back when their fire is scattered.
    [[nodiscard]] BossBar boss_bar(EntityRef self) const {
        const std::vector<EntityId>& sections = shortest().sections;
        const float head =
            static_cast<float>(self.other(sections.back())->hp()) / static_cast<float>(head_hp);
        const float neck =
            std::min((static_cast<float>(sections.size() - 1) + head) / reference_length, 1.0F);
        return bar_at(self,
                      (static_cast<float>(necks.size() - 1) + neck) / static_cast<float>(initial_neck_count));
    }

    bool operator==(const Hydra&) const = default;
};

} // namespace

void on_head_destroyed(EntityRef hydra, EntityRef head, const DamageInfo& damage) {
    hydra.state<Hydra>().remove_head(hydra, head.id(), damage);
}

Behaviour behaviour(EntityTag<EntityType::hydra>) {
    return make_behaviour<Hydra>();
}

} // namespace buckshot::sim
