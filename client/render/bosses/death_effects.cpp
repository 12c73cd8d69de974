#include "client/render/bosses/death_effects.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr SceneTime fireball_time = 560ms;
constexpr SceneTime scrap_rest = 2500ms;

bool breaks_up(MonsterKind kind) {
    return kind == MonsterKind::guard || (traits(kind).role == Role::part && traits(kind).hurtable);
}

/// The pixels of `sprite` that are nearer to `seed` than to any other of `seeds`, about that seed.
Bitmap piece_of(const Bitmap& sprite, std::span<const Point> seeds, Point seed) {
    const Rect area = sprite.area();
    std::vector<Point> own;
    int reach = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const auto gap = [at = Point{x, y}](Point other) { return length_squared(to_vec(at - other)); };
            const auto is_nearer = [&, least = gap(seed)](Point other) { return gap(other) < least; };
            if (sprite.at({x, y}) != 0 && std::ranges::none_of(seeds, is_nearer)) {
                own.push_back({x, y});
                reach = std::max({reach, std::abs(x - seed.x), std::abs(y - seed.y)});
            }
        }
    }
    Bitmap piece(square({}, reach));
    for (const Point at : own) {
        piece.at(at - seed) = sprite.at(at);
    }
    return piece;
}

/// A cluster of billows that part, rise, and cool from white to smoke.
void draw_fireball(Bitmap& frame, Vec2 centre, float radius, float share, float brightness) {
    constexpr std::array heat{0xFFF4B0U, 0xFFD84AU, 0xFF8A28U, 0xD8283CU, 0x560F28U, 0x383C56U};
    constexpr std::size_t coats = 3;
    constexpr int billows = 9;
    const float parted = 0.3F + 0.6F * ease_out(share);
    // All the rims come first and all the cores last, so that the billows merge.
    for (std::size_t coat = 0; coat < coats; ++coat) {
        const auto stage = coats - 1 - coat + static_cast<std::size_t>(share * 4);
        const Color color = Color::hex(heat[stage]).faded(brightness);
        Random random{static_cast<Seed>(nearest(centre.x))};
        for (int i = 0; i < billows; ++i) {
            const Vec2 way = direction(golden_angle * static_cast<float>(i)) * random.between(0.3F, 1);
            const float full = radius * random.between(0.35F, 0.55F) * (1 - share * share);
            const float size = full * (1 - static_cast<float>(coat) * (0.2F + 0.3F * share));
            const Vec2 lift{0, radius * share / 3 + (full - size) / 2};
            frame.blend_ellipse(to_art(centre + way * (radius * parted) - lift), to_art({size, size}), color);
        }
    }
}

/// Shafts of light, more and longer as `share` goes from 0 to 1.
void draw_rays(Bitmap& frame, Vec2 centre, float share, Color color) {
    constexpr float most_rays = 11;
    for (int i = 0; i <= static_cast<int>(share * most_rays); ++i) {
        const Vec2 way = direction(golden_angle * static_cast<float>(i) + share / 2);
        const float reach = (90 + 170 * share) * (i % 2 == 0 ? 1.0F : 0.7F);
        trace_line(to_art(centre), to_art(centre + way * reach), [&](Point at, int step) {
            const int half = step / 28;
            const float left = 1 - distance(to_vec(at) * units_per_pixel, centre) / reach;
            frame.blend(square(at, half), color.faded(stepped(left * 2, 4) / static_cast<float>(half + 1)));
        });
    }
}

} // namespace

void Wreckage::clear() {
    last_seen_.clear();
    scraps_.clear();
    fireballs_.clear();
    deaths_.clear();
}

void Wreckage::update(const Moment& moment, Seconds /*elapsed*/) {
    for (const Event& event : moment.view.events) {
        // The Queen's champions go with her, and are not told of as `boss_down`.
        const bool gone = event.kind == EventKind::kill || event.kind == EventKind::vanish;
        if ((gone || event.kind == EventKind::boss_down) && traits(event.species).role == Role::boss) {
            bring_down({event.monster, event.species, event.position, moment.now});
        } else if (event.kind == EventKind::kill && breaks_up(event.species)) {
            break_up(event, moment);
        } else if (event.kind == EventKind::vanish && event.species == MonsterKind::egg) {
            shatter(art_.egg(1, moment.now), event.position, 14, 190, moment.now);
        }
    }
    last_seen_.clear();
    std::ranges::copy_if(moment.view.monsters, std::back_inserter(last_seen_), breaks_up, &MonsterView::kind);
}

void Wreckage::break_up(const Event& end, const Moment& moment) {
    const auto seen = std::ranges::find(last_seen_, end.monster, &MonsterView::id);
    if (seen == last_seen_.end()) {
        return;
    }
    if (seen->kind == MonsterKind::guard) {
        shatter(art_.guard(*seen), end.position, 4, 60, moment.now);
    } else {
        shatter(art_.part(*seen, moment.now), end.position, 6, 90, moment.now);
        fireballs_.add({end.position, 2.2F * traits(seen->kind).radius, moment.now});
    }
}

void Wreckage::bring_down(const Death& death) {
    constexpr int pops = 9;
    constexpr int cards = 52;
    if (std::ranges::find(deaths_, death.id, &Death::id) != deaths_.end()) {
        return;
    }
    const SceneTime burst = death.began + boss_throes;
    deaths_.add(death);
    for (int i = 0; i < pops; ++i) {
        const Vec2 offset{random_.between(-55, 55), random_.between(-70, 70)};
        fireballs_.add(
            {death.position + offset, random_.between(18, 30), death.began + boss_throes * i / pops});
    }
    fireballs_.add({death.position, 130, burst});
    shatter(art_.face(death.boss, Pose::attacking, {}), death.position, 12, 210, burst);
    for (int i = 0; i < cards; ++i) {
        const std::array sprites{&art_.sign(Sign::playing_card), &art_.sign(Sign::card_back),
                                 &art_.pip(card_of(death.boss).suit)};
        toss(*sprites[static_cast<std::size_t>(i) % sprites.size()], death.position,
             direction(random_.between(0, tau)) * random_.between(70, 400), burst + i * 7ms);
    }
}

void Wreckage::shatter(const Bitmap& sprite, Vec2 position, int pieces, float range, SceneTime when) {
    // The seeds spiral outward, so that the pieces are of much the same size.
    std::vector<Point> seeds;
    const Vec2 half = to_vec({sprite.area().w, sprite.area().h}) / 2;
    for (int i = 0; i < pieces; ++i) {
        const Vec2 way = direction(golden_angle * static_cast<float>(i) + random_.unit()) *
                         std::sqrt((static_cast<float>(i) + 0.5F) / static_cast<float>(pieces));
        seeds.push_back({nearest(way.x * half.x), nearest(way.y * half.y)});
    }
    for (const Point seed : seeds) {
        toss(piece_of(sprite, seeds, seed), position + to_vec(seed) * units_per_pixel,
             normalized(to_vec(seed)) * (range * random_.between(0.4F, 1)), when);
    }
}

void Wreckage::toss(Bitmap sprite, Vec2 from, Vec2 travel, SceneTime when) {
    const float range = length(travel);
    scraps_.add({.sprite = std::move(sprite),
                 .from = from,
                 .travel = travel,
                 .height = 10 + range * random_.between(0.2F, 0.5F),
                 .spin = random_.between(-9, 9),
                 .born = when,
                 .flight = 400ms + 4ms * static_cast<double>(range)});
}

void Wreckage::draw_scraps(Bitmap& frame, SceneTime now, bool landed) const {
    for (const Scrap& scrap : scraps_) {
        const float share = std::min(progress(now, scrap.born, scrap.flight), 1.0F);
        const float left = fading(now, scrap.born + scrap.flight, scrap_rest);
        if (share < 0 || left <= 0 || (share == 1) != landed) {
            continue;
        }
        const float eased = ease_out(share);
        const Point at = to_art(scrap.from + scrap.travel * eased - Vec2{0, scrap.height * arc(share)});
        const Bitmap tumbled = warped(scrap.sprite, {direction(tau * eased).x, 1}, scrap.spin * eased);
        frame.draw_faded(tumbled, at, landed ? stepped(left * 1.5F, 6) * 0.7F : 1);
    }
}

void Wreckage::draw_death(Bitmap& frame, const Death& death, const Moment& moment) const {
    const Color color = card_of(death.boss).color;
    if (const float share = progress(moment.now, death.began, boss_throes); share < 1) {
        const float glare = moment.options.needed_flash();
        const float size = 1 + 0.25F * share * share;
        draw_rays(frame, death.position, share, Color::hex(0xFFF4B0).faded(glare));
        frame.draw_washed(warped(art_.face(death.boss, Pose::attacking, moment.now), {size, size},
                                 0.12F * share * swing(moment.now, 130ms)),
                          to_art(death.position), white.faded(share * share * 0.8F * glare));
    } else if (const float spread = progress(moment.now, death.began + boss_throes, 800ms); spread < 1) {
        const int reach = nearest(300 * ease_out(spread));
        blend_hoop(frame, to_art(death.position), {reach, reach}, 2 + nearest(14 * (1 - spread)),
                   color.faded(stepped(1 - spread, 6) * 0.7F));
    }
}

void Wreckage::draw_ground(Bitmap& frame, const Moment& moment) const {
    draw_scraps(frame, moment.now, true);
}

void Wreckage::draw_air(Bitmap& frame, const Moment& moment) const {
    for (const Death& death : deaths_) {
        draw_death(frame, death, moment);
    }
    for (const Fireball& fireball : fireballs_) {
        if (const float share = progress(moment.now, fireball.born, fireball_time); share >= 0 && share < 1) {
            draw_fireball(frame, fireball.position, fireball.radius, share, moment.options.needed_flash());
        }
    }
    draw_scraps(frame, moment.now, false);
}

void Wreckage::draw_last(Bitmap& frame, const Moment& moment) const {
    // The Queen's champions die with her, and their flashes must not add up.
    float glare = 0;
    for (const Death& death : deaths_) {
        if (const SceneTime burst = death.began + boss_throes; moment.now >= burst) {
            glare = std::max(glare, fading(moment.now, burst, 300ms));
        }
    }
    frame.blend(frame.area(), ivory.faded(stepped(glare, 5) * 0.5F * moment.options.flash));
}

} // namespace buckshot::render::bosses
