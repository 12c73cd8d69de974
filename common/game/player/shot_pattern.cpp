#include "common/game/player/shot_pattern.hpp"

#include "common/game/player/throws.hpp"

#include <algorithm>

namespace buckshot {
namespace {

constexpr Seconds typical_pellet_life = (shortest_pellet_life + longest_pellet_life) / 2;
/// Leaves room within `max_pellets_per_shot` for the rest of the pattern.
constexpr int max_cone_pellets = 110;

constexpr float charged_spread_scale = 0.15F;
/// A full charge flies this much further than a tap, and does this multiple of the pellets' damage.
constexpr float charged_range_scale = 1.9F;
constexpr int charged_damage_percent = 175;
constexpr std::uint8_t lance_radius = 7;
/// How many more monsters a lance, a cannonball or a blade can kill, for each that a pellet can.
constexpr int heavy_pierce_scale = 8;

constexpr float min_lob = 40;
constexpr float default_lob = 220;
constexpr float base_max_lob = 340;
constexpr float burst_range_scale = 0.5F;
constexpr float ring_range_scale = 0.7F;

constexpr std::uint8_t cannonball_radius = 14;
constexpr float cannonball_step = 9;
constexpr std::uint8_t blade_radius = 30;
constexpr float blade_range = 54;
constexpr float blade_step = 9;

float range_for(Seconds life, const PlayerStats& stats) {
    return life.count() * tuning::pellet_speed * static_cast<float>(stats.range_percent) / 100;
}

float charge_fraction(int charge) {
    return static_cast<float>(charge) / full_charge;
}

struct Cone {
    Vec2 origin;
    float radians = 0;
    float spread = 0;
    int count = 0;
    int slugs = 0;
    int dazing = 0;
    float range_scale = 1;
    float muzzle = tuning::muzzle_offset;
    Ticks fuse = 0;

    /// The same cone with a percentage of its pellets, and none that dazes.
    [[nodiscard]] Cone thinned(int percent) const {
        Cone thin = *this;
        thin.count = (count * percent + 99) / 100;
        thin.slugs = slugs * percent / 100;
        thin.dazing = 0;
        return thin;
    }
};

class ShotBuilder {
public:
    ShotBuilder(const Event& shot, const PlayerStats& stats, Seed seed, Ticks lag,
                std::vector<Pellet>& pellets)
        : shot_(shot),
          stats_(stats),
          lag_(lag),
          pellets_(pellets),
          limit_(pellets.size() + max_pellets_per_shot),
          random_{mix(mix(seed, static_cast<std::uint32_t>(shot.player)), shot.number)} {}

    void build() {
        const ShotPattern& pattern = stats_.pattern;
        const int shells = shot_.shells * (shot_.spurred ? 2 : 1);
        const Cone forward{.origin = shot_.position,
                           .radians = shot_.angle.radians(),
                           .spread = spread_radians(stats_, shot_.choke),
                           .count = stats_.pellets * shells,
                           .slugs = by_weight(stats_.slugs * shells),
                           .dazing = by_weight(pattern.dazing_pellets)};
        const Cone main = stats_.trigger == Trigger::lobbed ? lob(forward) : tighten(forward);
        add_main(main, 100);
        add_heavy_shots();
        if (shot_.last_shell) {
            add_cone({.origin = shot_.position,
                      .spread = pi,
                      .count = pattern.ring_pellets,
                      .range_scale = ring_range_scale});
        }
        for (const int quarter_turns : {2, 1, 3}) {
            Cone side =
                forward.thinned(quarter_turns == 2 || pattern.fires_sideways ? pattern.rear_percent : 0);
            side.radians += static_cast<float>(quarter_turns) * pi / 2;
            add_cone(side);
        }
        for (int nth = 1; nth <= pattern.echoes; ++nth) {
            Cone echo = main;
            echo.fuse += nth * echo_delay;
            echo.dazing = 0;
            add_main(echo, pattern.echo_percent);
        }
    }

private:
    /// A count for a shot of the double barrel, scaled to this gun's and rounded up or down at random.
    int by_weight(int count) {
        const int hundredths = count * stats_.pattern.weight_percent;
        return (hundredths + (hundredths % 100 != 0 ? random_.next_int(100) : 0)) / 100;
    }

    [[nodiscard]] int charge() const {
        return stats_.trigger == Trigger::charged ? std::min<int>(shot_.power, full_charge) : 0;
    }

    [[nodiscard]] Cone tighten(Cone cone) const {
        cone.spread = spread_radians(stats_, shot_.choke, charge());
        cone.range_scale = 1 + (charged_range_scale - 1) * charge_fraction(charge());
        return cone;
    }

    /// Adds the shell, and returns its burst.
    Cone lob(Cone cone) {
        const float dist = lob_distance(stats_, reach_of(shot_));
        const Ticks flight = lob_time(dist);
        Pellet shell = make_pellet(shot_.position, cone.radians, 0, dist);
        shell.effects.kind = PelletKind::shell;
        shell.step = dist / (static_cast<float>(flight) - 0.01F); // So that rounding cannot add a tick.
        add(shell);
        cone.origin = tuning::world.clamp(shot_.position + shot_.angle.unit() * dist);
        cone.spread = pi;
        cone.range_scale = burst_range_scale;
        cone.muzzle = 0;
        cone.fuse = flight;
        return cone;
    }

    void add_main(const Cone& cone, int percent) {
        if (charge() < full_charge) {
            add_cone(percent == 100 ? cone : cone.thinned(percent));
            return;
        }
        const int damage = cone.count + cone.slugs * (pellet_effects::slug_damage - 1);
        Pellet lance = make_heavy(PelletKind::lance, cone.radians, lance_radius,
                                  damage * charged_damage_percent * percent / 10'000,
                                  range_for(typical_pellet_life, stats_) * cone.range_scale);
        lance.effects.piercing = stats_.effects.piercing;
        lance.effects.ricochets = stats_.effects.ricochets;
        lance.effects.dazes = cone.dazing > 0;
        lance.step = 2 * pellet_step;
        lance.fuse = cone.fuse;
        add(lance);
    }

    void add_heavy_shots() {
        const ShotPattern& pattern = stats_.pattern;
        const float radians = shot_.angle.radians();
        const float far = range_for(longest_pellet_life, stats_);
        if (shot_.first_shell) {
            add(make_heavy(PelletKind::lance, radians, lance_radius, pellet_effects::silver_bullet_damage,
                           far));
        }
        // A heavy gun makes these hit harder, and a light one makes them come less often.
        const int weight = pattern.cannonball || pattern.blades > 0 ? by_weight(1) : 0;
        if (pattern.cannonball && weight > 0) {
            Pellet ball = make_heavy(PelletKind::cannonball, radians, cannonball_radius,
                                     weight * pellet_effects::cannonball_damage, far);
            ball.step = cannonball_step;
            add(ball);
        }
        for (int nth = 0; nth < pattern.blades && weight > 0; ++nth) {
            Pellet blade =
                make_heavy(PelletKind::blade,
                           radians + tau * static_cast<float>(nth) / static_cast<float>(pattern.blades),
                           blade_radius, weight * pattern.blade_damage, blade_range);
            blade.step = blade_step;
            blade.effects.returns = blade.effects.wall_bounces = 0;
            add(blade);
        }
    }

    void add_cone(const Cone& cone) {
        const int count = std::min(cone.count, max_cone_pellets);
        for (int i = 0; i < count; ++i) {
            // One pellet in each slice of the cone, so that the pattern has no large holes.
            const float across = (static_cast<float>(i) + random_.next_float()) / static_cast<float>(count);
            const Seconds life{random_.range(shortest_pellet_life.count(), longest_pellet_life.count())};
            const auto is_among_middle = [=](int how_many) {
                const int from_first = i - (count - how_many) / 2;
                return from_first >= 0 && from_first < how_many;
            };
            const bool slug = is_among_middle(cone.slugs);
            Pellet pellet =
                make_pellet(cone.origin, cone.radians + (2 * across - 1) * cone.spread, 0,
                            range_for(slug ? longest_pellet_life : life, stats_) * cone.range_scale);
            pellet.position += (cone.spread < pi ? direction(cone.radians) : pellet.direction) * cone.muzzle;
            pellet.effects.kind = slug ? PelletKind::slug : PelletKind::pellet;
            pellet.effects.damage = slug ? pellet_effects::slug_damage : 1;
            pellet.effects.dazes = is_among_middle(cone.dazing);
            pellet.fuse = cone.fuse;
            add(pellet);
        }
    }

    /// One that goes straight on through whatever it hits.
    [[nodiscard]] Pellet make_heavy(PelletKind kind, float radians, std::uint8_t radius, int damage,
                                    float range) const {
        Pellet pellet = make_pellet(shot_.position, radians, tuning::muzzle_offset, range);
        pellet.pierce = heavy_pierce_scale * (stats_.pierce + 1);
        pellet.effects.kind = kind;
        pellet.effects.damage = static_cast<std::uint8_t>(std::clamp(damage, 1, UINT8_MAX));
        pellet.effects.radius += radius;
        pellet.effects.through = Pellet::max_through;
        pellet.effects.piercing = pellet.effects.ricochets = 0;
        return pellet;
    }

    [[nodiscard]] Pellet make_pellet(Vec2 origin, float radians, float muzzle, float range) const {
        return {.position = origin + direction(radians) * muzzle,
                .swept_to = origin,
                .direction = direction(radians),
                .range = range,
                .pierce = stats_.pierce,
                .owner = shot_.player,
                .shot = shot_.kind == EventKind::shot ? shot_.number : 0,
                .aim = shot_.angle,
                .lag = lag_,
                .effects = stats_.effects,
                .seed = mix(~random_.seed, random_.drawn)};
    }

    void add(const Pellet& pellet) {
        if (pellets_.size() < limit_) {
            pellets_.push_back(pellet);
        }
    }

    const Event& shot_;
    const PlayerStats& stats_;
    Ticks lag_;
    std::vector<Pellet>& pellets_;
    std::size_t limit_;
    Random random_;
};

} // namespace

void spawn_pellets(const Event& shot, const PlayerStats& stats, Seed seed, Ticks lag,
                   std::vector<Pellet>& pellets) {
    if (pellets.size() < max_pellets_in_flight) {
        ShotBuilder(shot, stats, seed, lag, pellets).build();
    }
}

int shot_damage(const PlayerStats& stats) {
    std::vector<Pellet> pellets;
    spawn_pellets({.shells = static_cast<std::uint8_t>(stats.barrels), .power = full_charge}, stats, 0, 0,
                  pellets);
    int damage = 0;
    for (const Pellet& pellet : pellets) {
        damage += pellet.effects.kind != PelletKind::shell ? pellet.damage() : 0;
    }
    return damage;
}

float spread_radians(const PlayerStats& stats, int choke, int charge) {
    const float base_spread = static_cast<float>(stats.spread_milliradians) / 1000 *
                              (1 - (1 - charged_spread_scale) * charge_fraction(charge));
    if (choke == 0 || !stats.choke) {
        return base_spread;
    }
    // Quadratic in the setting: from almost a line to a half circle.
    const float fraction = static_cast<float>(choke) / default_choke;
    return base_spread * fraction * (0.44F + 0.56F * fraction);
}

float effective_range(const PlayerStats& stats) {
    if (stats.trigger == Trigger::lobbed) {
        return lob_distance(stats, tuning::world_size);
    }
    return tuning::muzzle_offset + range_for(typical_pellet_life, stats) *
                                       (stats.trigger == Trigger::charged ? charged_range_scale : 1);
}

float lob_distance(const PlayerStats& stats, float reach) {
    const float longest = std::clamp(base_max_lob * static_cast<float>(stats.range_percent) / 100, min_lob,
                                     max_reach_steps * reach_step);
    return std::clamp(reach > 0 ? reach : default_lob, min_lob, longest);
}

Ticks lob_time(float distance) {
    constexpr float units_per_tick = 24;
    return to_ticks(150ms) + static_cast<Ticks>(distance / units_per_tick);
}

float burst_radius(const PlayerStats& stats) {
    return range_for(typical_pellet_life, stats) * burst_range_scale;
}

} // namespace buckshot
