#include "client/render/bosses/death_effects.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/gfx/outline.hpp"
#include "client/render/core/tremble.hpp"

#include <iterator>

namespace buckshot::render::bosses {
namespace {

constexpr RenderTime fireball_time = 560ms;
constexpr RenderTime fragment_rest_time = 2500ms;

bool breaks_up(EntityType type) {
    return type == EntityType::guard ||
           (def(type).entity_class == EntityClass::boss_part && def(type).damageable);
}

/// The Voronoi cell of `seed`: the pixels of `sprite` with no nearer point in `seeds`. Its origin is `seed`.
Bitmap piece_of(const Bitmap& sprite, std::span<const Point> seeds, Point seed) {
    const Rect area = sprite.area();
    std::vector<Point> cell_pixels;
    int radius = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const auto distance_to = [at = Point{x, y}](Point other) {
                return length_squared(to_vec(at - other));
            };
            const auto is_nearer = [&, min = distance_to(seed)](Point other) {
                return distance_to(other) < min;
            };
            if (sprite.at({x, y}) != 0 && std::ranges::none_of(seeds, is_nearer)) {
                cell_pixels.push_back({x, y});
                radius = std::max({radius, std::abs(x - seed.x), std::abs(y - seed.y)});
            }
        }
    }
    Bitmap piece(square({}, radius));
    for (const Point at : cell_pixels) {
        piece.at(at - seed) = sprite.at(at);
    }
    return piece;
}

/// Draws a cluster of puffs that spread, rise, and cool from white to smoke.
void draw_fireball(Bitmap& target, Vec2 centre, float radius, float fraction, float brightness) {
    constexpr std::array heat{0xFFF4B0U, 0xFFD84AU, 0xFF8A28U, 0xD8283CU, 0x560F28U, 0x383C56U};
    constexpr std::size_t layer_count = 3;
    constexpr int puffs = 9;
    const float spread = 0.3F + 0.6F * ease_out(fraction);
    // All outer layers are drawn before any core, so that the puffs merge.
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        const auto phase = layer_count - 1 - layer + static_cast<std::size_t>(fraction * 4);
        const Color color = Color::hex(heat[phase]).faded(brightness);
        Random random{static_cast<Seed>(round_to_int(centre.x))};
        for (int i = 0; i < puffs; ++i) {
            const Vec2 dir = direction(golden_angle * static_cast<float>(i)) * random.range(0.3F, 1);
            const float full = radius * random.range(0.35F, 0.55F) * (1 - fraction * fraction);
            const float size = full * (1 - static_cast<float>(layer) * (0.2F + 0.3F * fraction));
            const Vec2 lift{0, radius * fraction / 3 + (full - size) / 2};
            target.blend_ellipse(world_to_pixel(centre + dir * (radius * spread) - lift), circle_radii(size),
                                 color);
        }
    }
}

/// Draws rays of light, which grow in number and length as `fraction` goes from 0 to 1.
void draw_rays(Bitmap& target, Vec2 centre, float fraction, Color color) {
    constexpr float most_rays = 11;
    for (int i = 0; i <= static_cast<int>(fraction * most_rays); ++i) {
        const Vec2 dir = direction(golden_angle * static_cast<float>(i) + fraction / 2);
        const float radius = (90 + 170 * fraction) * (i % 2 == 0 ? 1.0F : 0.7F);
        trace_line(world_to_pixel(centre), world_to_pixel(centre + dir * radius), [&](Point at, int step) {
            const int half = step / 28;
            const float left = 1 - distance(to_vec(at) * units_per_pixel, centre) / radius;
            target.blend(square(at, half), color.faded(quantize(left * 2, 4) / static_cast<float>(half + 1)));
        });
    }
}

} // namespace

void BossDeathLayer::clear() {
    last_seen_.clear();
    fragments_.clear();
    fireballs_.clear();
    deaths_.clear();
}

void BossDeathLayer::update(const RenderContext& context, Seconds /*elapsed*/) {
    for (const Event& event : context.view.events) {
        // The bosses that the Queen summoned die with her, without a `boss_down` event.
        const bool gone = event.kind == EventKind::kill || event.kind == EventKind::despawn;
        if ((gone || event.kind == EventKind::boss_down) &&
            def(event.entity_type).entity_class == EntityClass::boss) {
            start_boss_death({event.entity, event.entity_type, event.position, context.now});
        } else if (event.kind == EventKind::kill && breaks_up(event.entity_type)) {
            start_part_death(event, context);
        } else if (event.kind == EventKind::despawn && event.entity_type == EntityType::egg) {
            shatter(sprites_.egg(1, context.now), event.position, 14, 190, context.now);
        }
    }
    last_seen_.clear();
    std::ranges::copy_if(context.view.entities, std::back_inserter(last_seen_), breaks_up, &EntityView::type);
}

void BossDeathLayer::start_part_death(const Event& end, const RenderContext& context) {
    const auto seen = std::ranges::find(last_seen_, end.entity, &EntityView::id);
    if (seen == last_seen_.end()) {
        return;
    }
    if (seen->type == EntityType::guard) {
        shatter(sprites_.guard(*seen), end.position, 4, 60, context.now);
    } else {
        shatter(sprites_.part(*seen, context.now), end.position, 6, 90, context.now);
        fireballs_.add({end.position, 2.2F * def(seen->type).radius, context.now});
    }
}

void BossDeathLayer::start_boss_death(const Death& death) {
    constexpr int pops = 9;
    constexpr int cards = 52;
    if (std::ranges::find(deaths_, death.id, &Death::id) != deaths_.end()) {
        return;
    }
    const RenderTime burst = death.began + boss_death_time;
    deaths_.add(death);
    for (int i = 0; i < pops; ++i) {
        const Vec2 offset{random_.range(-55, 55), random_.range(-70, 70)};
        fireballs_.add(
            {death.position + offset, random_.range(18, 30), death.began + boss_death_time * i / pops});
    }
    fireballs_.add({death.position, 130, burst});
    shatter(sprites_.face(death.boss, Pose::attacking, {}), death.position, 12, 210, burst);
    // The broodmother spills eggs instead of cards.
    const Bitmap egg = outlined(make_ellipse({}, {3, 4}, boss_info(death.boss).color), ink);
    for (int i = 0; i < cards; ++i) {
        const std::array sprites{&sprites_.sign(Sign::playing_card), &sprites_.sign(Sign::card_back),
                                 &sprites_.pip(boss_info(death.boss).suit)};
        toss(is_card_boss(death.boss) ? *sprites[static_cast<std::size_t>(i) % sprites.size()] : egg,
             death.position, direction(random_.range(0, tau)) * random_.range(70, 400), burst + i * 7ms);
    }
}

void BossDeathLayer::shatter(const Bitmap& sprite, Vec2 position, int pieces, float range, RenderTime when) {
    // The seeds lie on a spiral, so that the pieces are of similar size.
    std::vector<Point> seeds;
    const Vec2 half = to_vec({sprite.area().w, sprite.area().h}) / 2;
    for (int i = 0; i < pieces; ++i) {
        const Vec2 dir = direction(golden_angle * static_cast<float>(i) + random_.next_float()) *
                         std::sqrt((static_cast<float>(i) + 0.5F) / static_cast<float>(pieces));
        seeds.push_back({round_to_int(dir.x * half.x), round_to_int(dir.y * half.y)});
    }
    for (const Point seed : seeds) {
        toss(piece_of(sprite, seeds, seed), position + to_vec(seed) * units_per_pixel,
             normalized(to_vec(seed)) * (range * random_.range(0.4F, 1)), when);
    }
}

void BossDeathLayer::toss(Bitmap sprite, Vec2 from, Vec2 travel, RenderTime when) {
    const float range = length(travel);
    fragments_.add({.sprite = std::move(sprite),
                    .from = from,
                    .travel = travel,
                    .height = 10 + range * random_.range(0.2F, 0.5F),
                    .spin = random_.range(-9, 9),
                    .spawned_at = when,
                    .flight = 400ms + 4ms * static_cast<double>(range)});
}

void BossDeathLayer::draw_fragments(Bitmap& target, RenderTime now, bool landed) const {
    for (const Fragment& fragment : fragments_) {
        const float fraction = std::min(progress(now, fragment.spawned_at, fragment.flight), 1.0F);
        const float left = fade_out(now, fragment.spawned_at + fragment.flight, fragment_rest_time);
        if (fraction < 0 || left <= 0 || (fraction == 1) != landed) {
            continue;
        }
        const float eased = ease_out(fraction);
        const Point at = world_to_pixel(fragment.from + fragment.travel * eased -
                                        Vec2{0, fragment.height * arc(fraction)});
        const Bitmap tumbled =
            transformed(fragment.sprite, {direction(tau * eased).x, 1}, fragment.spin * eased);
        target.draw_faded(tumbled, at, landed ? quantize(left * 1.5F, 6) * 0.4F : 1);
    }
}

void BossDeathLayer::draw_death(Bitmap& target, const Death& death, const RenderContext& context) const {
    const Color color = boss_info(death.boss).color;
    if (const float fraction = progress(context.now, death.began, boss_death_time); fraction < 1) {
        const float glare = context.options.essential_flash();
        const float size = 1 + 0.25F * fraction * fraction;
        draw_rays(target, death.position, fraction, Color::hex(0xFFF4B0).faded(glare));
        target.draw_tinted(transformed(sprites_.face(death.boss, Pose::attacking, tremble_clock(context)),
                                       {size, size}, 0.12F * fraction * tremble(context, 130ms)),
                           world_to_pixel(death.position), white.faded(fraction * fraction * 0.8F * glare));
    } else if (const float spread = progress(context.now, death.began + boss_death_time, 800ms); spread < 1) {
        const int radius = round_to_int(300 * ease_out(spread));
        draw_ring(target, world_to_pixel(death.position), {radius, radius},
                  2 + round_to_int(14 * (1 - spread)), color.faded(quantize(1 - spread, 6) * 0.7F));
    }
}

void BossDeathLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    draw_fragments(target, context.now, true);
}

void BossDeathLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    for (const Death& death : deaths_) {
        draw_death(target, death, context);
    }
    for (const Fireball& fireball : fireballs_) {
        if (const float fraction = progress(context.now, fireball.spawned_at, fireball_time);
            fraction >= 0 && fraction < 1) {
            draw_fireball(target, fireball.position, fireball.radius, fraction,
                          context.options.essential_flash());
        }
    }
    draw_fragments(target, context.now, false);
}

void BossDeathLayer::draw_last(Bitmap& target, const RenderContext& context) const {
    // The Queen's summoned bosses die with her, and their flashes must not add up.
    float glare = 0;
    for (const Death& death : deaths_) {
        if (const RenderTime burst = death.began + boss_death_time; context.now >= burst) {
            glare = std::max(glare, fade_out(context.now, burst, 300ms));
        }
    }
    target.blend(target.area(), ivory.faded(quantize(glare, 5) * 0.5F * context.options.flash));
}

} // namespace buckshot::render::bosses
