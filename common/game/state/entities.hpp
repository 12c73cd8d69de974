#pragma once

#include "common/game/defs/entity_defs.hpp"
#include "common/game/state/appearance.hpp"

#include <optional>
#include <vector>

namespace buckshot {

/// Every monster, as parallel arrays in order of id.
struct Monsters {
    std::vector<MonsterId> id;
    std::vector<MonsterKind> kind;
    std::vector<std::uint16_t> hp;
    std::vector<Vec2> position;
    std::vector<Vec2> velocity; ///< Units a second.
    std::vector<Guise> guise;
    std::vector<Tick> emerges; ///< When it has finished burrowing up.

    [[nodiscard]] std::size_t size() const { return id.size(); }
    /// `new_id` must be above every other.
    void add(MonsterId new_id, MonsterKind new_kind, Vec2 at, Tick emerges_at);
    /// Its index, unless it is dead or gone.
    [[nodiscard]] std::optional<std::size_t> find_living(MonsterId wanted) const;
    void remove_dead();

    bool operator==(const Monsters&) const = default;
};

} // namespace buckshot
