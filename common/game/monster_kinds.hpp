#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace buckshot {

enum class MonsterKind : std::uint8_t { spider, large, spiderling, count };

/// What both ends know about a kind of monster. How it behaves is the server's business.
struct MonsterTraits {
    std::string_view id; ///< Its name in reports, and its sprite's.
    float radius = 0;
    std::uint8_t hp = 1;
    float speed = 0;
    float damage_per_second = 0;
    int points = 0;
    bool hostile = true;
    bool hurtable = true;
    float priority = 1; ///< How much sooner a bot shoots it.
};

inline constexpr auto monster_kinds = std::to_array<MonsterTraits>({
    {.id = "spider", .radius = 16, .hp = 1, .speed = 88, .damage_per_second = 9, .points = 15},
    {.id = "large", .radius = 24, .hp = 3, .speed = 58, .damage_per_second = 16, .points = 35},
    {.id = "spiderling", .radius = 8, .hp = 1, .speed = 80, .damage_per_second = 4, .points = 1},
});
static_assert(monster_kinds.size() == static_cast<std::size_t>(MonsterKind::count));

constexpr const MonsterTraits& traits(MonsterKind kind) {
    return monster_kinds[static_cast<std::size_t>(kind)];
}

} // namespace buckshot
