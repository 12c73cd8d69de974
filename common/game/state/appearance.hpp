#pragma once

#include "common/game/defs/tuning.hpp"
#include "common/math/angle.hpp"

#include <array>
#include <bit>

namespace buckshot {

enum class Pose : std::uint8_t {
    idle,
    windup,    ///< Winding up an attack.
    attacking, ///< During an attack, or just after.
    fading,    ///< About to despawn.
    hexed,     ///< Fights its own kind, and does players no harm.
    count,
};

enum class EntityFlag : std::uint8_t {
    invulnerable, ///< Deflects all pellets.
    front_shield, ///< Deflects pellets from the front.
    burning,
    chilled,
    straggler,    ///< A survivor of the wave that must die before the boss egg hatches.
    has_facing,   ///< Faces along `EntityStatus::facing` instead of its direction of travel.
    teleport_bit, ///< Flips with each teleport, so that clients do not interpolate across it.
    weak_point,   ///< The part of a boss that players should shoot first.
    climbing,     ///< Is on top of a wall, or on a thread over a gap.
    dazed,        ///< Has heard a bell, and does nothing.
    warded,       ///< Deflects all pellets, because a shielding elite is near.
    // The traits of an elite.
    armoured,
    splitting,
    frenzied,
    shielding,
    webbing,
};

inline constexpr std::array elite_traits{EntityFlag::armoured, EntityFlag::splitting, EntityFlag::frenzied,
                                         EntityFlag::shielding, EntityFlag::webbing};

/// The `Appearance::variant` of a villager or a beacon is its progress, from 0 to this.
inline constexpr int fixture_progress_steps = 15;

/// The `Appearance::variant` of a spider.
enum class SpeedTier : std::uint8_t { none, green, blue, red };
/// The `Appearance::variant` of a Hydra neck section.
enum class NeckSectionType : std::uint8_t { plain, shooting, head };

/// The state that every entity has besides its type, position and HP. The simulation owns it, and clients
/// receive it unchanged.
struct EntityStatus {
    static constexpr int facing_count = 128;
    static constexpr unsigned flag_count = 16;

    std::uint16_t tether_id = 0; ///< `tether_id_of` the entity that this one is chained to; 0 for none.
    std::uint16_t max_hp = 0;    ///< For whatever has more HP against a larger team. Otherwise 0.
    std::uint8_t facing = 0;
    Pose pose = Pose::idle;
    std::uint16_t flags = 0;

    /// Shortens an id to 16 non-zero bits, which is enough to distinguish the entities on one screen.
    static constexpr std::uint16_t tether_id_of(EntityId id) {
        return static_cast<std::uint16_t>(id % UINT16_MAX + 1);
    }

    [[nodiscard]] constexpr bool has(EntityFlag flag) const { return (flags & bit(flag)) != 0; }
    constexpr void set(EntityFlag flag, bool on = true) {
        flags = static_cast<std::uint16_t>(on ? flags | bit(flag) : flags & ~bit(flag));
    }
    /// Whether it is dazed or hexed, and so neither thinks nor bites.
    [[nodiscard]] constexpr bool is_subdued() const { return has(EntityFlag::dazed) || pose == Pose::hexed; }
    /// The traits are the last flags.
    [[nodiscard]] constexpr bool is_elite() const { return flags >= bit(elite_traits.front()); }

    [[nodiscard]] constexpr Vec2 forward() const {
        return direction(tau * static_cast<float>(facing) / facing_count);
    }
    void face(Vec2 dir) {
        constexpr int steps_per_facing = Angle::steps_per_turn / facing_count;
        facing = static_cast<std::uint8_t>((Angle::toward(dir).steps + steps_per_facing / 2) /
                                           steps_per_facing % facing_count);
        set(EntityFlag::has_facing);
    }
    /// Whether a pellet flying along the unit vector `flight` is deflected.
    [[nodiscard]] constexpr bool deflects(Vec2 flight) const {
        return has(EntityFlag::invulnerable) || has(EntityFlag::warded) ||
               (has(EntityFlag::front_shield) && dot(flight, forward()) < -0.35F);
    }
    constexpr bool operator==(const EntityStatus&) const = default;

private:
    static constexpr unsigned bit(EntityFlag flag) { return 1U << static_cast<unsigned>(flag); }
};

/// What clients are sent about an entity besides its type, position and HP. The server derives it after each
/// tick, and the simulation never reads it.
struct Appearance : EntityStatus {
    /// Picks among the looks of one entity type. It is the SpeedTier, unless the type's behaviour derives it
    /// from its own state: a pickup's Item, a NeckSectionType, a guard's card, or the Gravitron's rockets,
    /// for example.
    std::uint8_t variant = 0;

    /// 0 if the two are equal. It takes no branch, as the entity codec asks for every entity of every client.
    [[nodiscard]] constexpr std::uint64_t differences_from(const Appearance& other) const {
        const auto bits = [](const EntityStatus& status) { return std::bit_cast<std::uint64_t>(status); };
        return (bits(*this) ^ bits(other)) | static_cast<std::uint64_t>(variant ^ other.variant);
    }
    constexpr bool operator==(const Appearance&) const = default;
};

} // namespace buckshot
