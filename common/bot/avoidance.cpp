#include "common/bot/avoidance.hpp"

#include "common/math/random.hpp"

#include <array>

namespace buckshot {
namespace {

constexpr std::size_t sector_count = 16;
constexpr float wall_caution = 260;
/// How near a monster must be to worry it, with the gun loaded and with it open.
constexpr float loaded_caution = 130;
constexpr float reloading_caution = 260;
/// In seconds: how far ahead it follows what flies, and how soon a blow must be for a dodge.
constexpr float foresight = 0.5F;
constexpr float last_moment = 0.15F;
/// The room that it likes to leave what flies past.
constexpr float berth = 22;
/// Like a person who is busy aiming, it misses some of what flies. One that saw everything would never
/// be hit, and a game tuned by it would be too hard for anyone.
constexpr float overlooked_share = 0.4F;

using Dangers = std::array<float, sector_count>;

constexpr Vec2 sector_direction(std::size_t sector) {
    return direction(tau * static_cast<float>(sector) / sector_count);
}

/// Something that keeps its line, and so is stepped aside from rather than fled.
struct Missile {
    Vec2 offset;
    Vec2 velocity;
    float reach = 0; ///< At which it touches the bot.

    /// By how much it misses, within `seconds`, a bot that walks along `way`.
    [[nodiscard]] float miss(Vec2 way, float seconds) const {
        const Vec2 closing = velocity - way * rules::player_speed;
        const float when = -dot(offset, closing) / std::max(length_squared(closing), 1.0F);
        return length(offset + closing * std::clamp(when, 0.05F, seconds)) - reach;
    }
};

bool flies(const Sight::Monster& monster) {
    return monster.traits->blow > 0 || length(monster.velocity) > rules::player_speed;
}

bool is_feared(const Sight& sight, const Sight::Monster& monster) {
    const bool trodden =
        monster.traits->role == Role::monster && sight.self.gear.powers[Power::mushroom] > power_warning / 3;
    return monster.traits->hostile && !trodden;
}

template <typename Visit>
void for_each_missile(const Sight& sight, Visit visit) {
    constexpr int chain_points = 4;
    for (const Sight::Monster& monster : sight.monsters) {
        if (!is_feared(sight, monster) || !flies(monster) || Random{monster.id}.chance(overlooked_share)) {
            continue;
        }
        const Vec2 offset = monster.position - sight.self.position;
        const float reach = monster.traits->radius + sight.self.radius();
        visit(Missile{offset, monster.velocity, reach});
        const Sight::Monster* const other = sight.chained_to(monster);
        for (int point = 1; other != nullptr && point <= chain_points; ++point) {
            const float share = static_cast<float>(point) / (chain_points + 1);
            visit(Missile{offset + (other->position - monster.position) * share,
                          lerp(monster.velocity, other->velocity, share), reach});
        }
    }
}

void fear_walkers(const Sight& sight, Dangers& danger) {
    const float caution = sight.self.gun.reloading() ? reloading_caution : loaded_caution;
    for (const Sight::Monster& monster : sight.monsters) {
        const float nearness = 1 - sight.gap_to(monster) / (caution + monster.traits->caution);
        if (nearness <= 0 || !is_feared(sight, monster) || monster.traits->role == Role::shot) {
            continue;
        }
        const Vec2 toward = normalized(monster.position - sight.self.position);
        for (std::size_t sector = 0; sector < sector_count; ++sector) {
            const float facing = (1 + dot(toward, sector_direction(sector))) / 2;
            danger[sector] += 6 * nearness * nearness * facing * facing;
        }
    }
}

void fear_missiles(const Sight& sight, Dangers& danger) {
    for_each_missile(sight, [&danger](const Missile& missile) {
        for (std::size_t sector = 0; sector < sector_count; ++sector) {
            danger[sector] +=
                3 * std::clamp(1 - missile.miss(sector_direction(sector), foresight) / berth, 0.0F, 1.5F);
        }
    });
}

void fear_walls(const Sight& sight, Dangers& danger) {
    for (std::size_t sector = 0; sector < sector_count; ++sector) {
        const Vec2 ahead = sight.self.position + sector_direction(sector) * wall_caution;
        danger[sector] += 4 * distance(ahead, player_bounds.clamp(ahead)) / wall_caution;
    }
}

/// A snake turns slowly, so it plays each way out to see whether that runs into its tail.
void fear_tail(const Sight& sight, const Tail& tail, Dangers& danger) {
    constexpr int looks = 7;
    constexpr auto ticks_per_piece = static_cast<Ticks>(Tail::spacing / player_step);
    const std::vector<Vec2>& pieces = tail.pieces();
    for (std::size_t sector = 0; sector < sector_count && pieces.size() > Tail::neck; ++sector) {
        const Input input = Input::from({.move = sector_direction(sector)}, 0);
        Body body = sight.self;
        for (std::size_t look = 1; look <= looks; ++look) {
            for (Ticks tick = 0; tick < ticks_per_piece; ++tick) {
                advance(body, input, sight.loadout);
            }
            // The end of the tail will have moved on by then.
            for (std::size_t i = Tail::neck; i + look <= pieces.size(); ++i) {
                const float nearness = 1 - distance(pieces[i], body.position) / (Tail::touching + berth);
                danger[sector] += 2 * std::max(nearness, 0.0F);
            }
        }
    }
}

} // namespace

Vec2 safest_way(const Sight& sight, const Tail& tail, Vec2 wish) {
    Dangers danger{};
    fear_walkers(sight, danger);
    fear_missiles(sight, danger);
    fear_walls(sight, danger);
    fear_tail(sight, tail, danger);
    const auto merit = [&](std::size_t sector) {
        return dot(wish, sector_direction(sector)) - danger[sector];
    };
    std::size_t best = 0;
    for (std::size_t sector = 1; sector < sector_count; ++sector) {
        best = merit(sector) > merit(best) ? sector : best;
    }
    return sector_direction(best);
}

bool is_cornered(const Sight& sight, Vec2 way) {
    bool struck = false;
    for_each_missile(sight,
                     [&](const Missile& missile) { struck = struck || missile.miss(way, last_moment) < 0; });
    return struck || std::ranges::any_of(sight.monsters, [&](const Sight::Monster& monster) {
               return is_feared(sight, monster) && sight.gap_to(monster) < sight.self.radius();
           });
}

} // namespace buckshot
