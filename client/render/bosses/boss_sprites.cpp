#include "client/render/bosses/boss_sprites.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr std::size_t ranks_in_suit = 13;

/// A boss's sheet has a row for each pose but `fading`.
constexpr int boss_poses = 3;

bool blinks(RenderTime now) {
    return blink(now, 160ms);
}

} // namespace

const SpriteSheet& BossSprites::sheet(std::string_view name, int rows) const {
    const auto known = sheets_.find(name);
    return known != sheets_.end()
               ? known->second
               : sheets_.try_emplace(name, "bosses/" + std::string(name), rows).first->second;
}

const Bitmap& BossSprites::face(EntityType boss, Pose pose, RenderTime now) const {
    if (boss == EntityType::broodmother) {
        // Her sheet is laid out as a monster's, and begins with her walk.
        constexpr int walking_frames = 4;
        const std::string_view id = def(boss).id;
        const SpriteSheet& body = sheets_.try_emplace(id, id, sixteen_direction_rows).first->second;
        return body.facing({0, 1},
                           pose == Pose::idle ? frame_at(now, 900ms, walking_frames) : walking_frames);
    }
    const SpriteSheet& faces = sheet(def(boss).id, boss_poses);
    const RenderTime period = pose == Pose::idle ? 900ms : 420ms;
    return faces.cell(static_cast<std::size_t>(pose), frame_at(now, period, faces.columns()));
}

Bitmap BossSprites::flipped(const Bitmap& face, float turns, float scale) const {
    const float breadth = direction(tau * turns).x;
    return transformed(breadth > 0 ? face : sheet("card_back").cell(0, 0),
                       Vec2{std::abs(breadth), 1} * scale);
}

const Bitmap& BossSprites::pip(Suit suit) const {
    return sheet("suits", 2).cell(1, static_cast<std::size_t>(suit));
}

const Bitmap& BossSprites::sign(Sign sign) const {
    return sheet("signs").cell(0, static_cast<std::size_t>(sign));
}

const Bitmap& BossSprites::egg(float cracked, RenderTime now) const {
    constexpr int stages = 4;
    const SpriteSheet& eggs = sheet("egg", stages);
    return eggs.cell(static_cast<std::size_t>(cracked * (stages - 1)), frame_at(now, 500ms, eggs.columns()));
}

Bitmap BossSprites::guard(const EntityView& guard) const {
    constexpr float units_per_step = 12;
    const std::size_t suit = guard.appearance.variant / ranks_in_suit;
    const std::size_t black = suit >= static_cast<std::size_t>(Suit::clubs) ? 1 : 0;
    const auto step = static_cast<std::size_t>(guard.walked / units_per_step);
    const Point bob{0, static_cast<int>(step % 2)};

    Bitmap figure = sheet("guard", 2).cell(black, step);
    figure.draw(sheet("ranks", 2).cell(black, guard.appearance.variant % ranks_in_suit), bob + Point{0, -2});
    figure.draw(sheet("suits", 2).cell(0, suit), bob + Point{0, 5});
    return figure;
}

const Bitmap& BossSprites::section(const EntityView& neck, RenderTime now) const {
    enum Column : std::uint8_t { plain, gland, lit_gland, head, gaping_head, spitting_head };
    const SpriteSheet& necks = sheet("neck", thirty_two_direction_rows);
    const Pose pose = neck.appearance.pose;
    const auto kind = static_cast<NeckSectionType>(neck.appearance.variant);
    if (kind == NeckSectionType::head) {
        const Column resting = pose == Pose::attacking ? spitting_head : head;
        return necks.facing(neck.facing, pose == Pose::windup ? gaping_head : resting);
    }
    const Vec2 outward = neck.chained_to ? normalized(neck.position - *neck.chained_to) : neck.facing;
    const Column shooting = pose == Pose::windup && blinks(now) ? lit_gland : gland;
    return necks.facing(outward, kind == NeckSectionType::shooting ? shooting : plain);
}

const Bitmap& BossSprites::part(const EntityView& part, RenderTime now) const {
    const Pose pose = part.appearance.pose;
    const auto looping = [now](const SpriteSheet& frames, RenderTime period) {
        return frame_at(now, period, frames.columns());
    };
    switch (part.type) {
    case EntityType::cannon: {
        enum Column : std::uint8_t { cold, warm, hot, firing };
        const Column heated = blinks(now) ? hot : warm;
        const Column resting = pose == Pose::attacking ? firing : cold;
        return sheet("cannon", thirty_two_direction_rows)
            .facing(part.facing, pose == Pose::windup ? heated : resting);
    }
    case EntityType::rocket: {
        const SpriteSheet& rockets = sheet("rocket", sixteen_direction_rows);
        return rockets.facing(part.facing, looping(rockets, 180ms));
    }
    case EntityType::pulsar: {
        const SpriteSheet& pulsars = sheet("pulsar", 2);
        return pulsars.cell(pose == Pose::windup ? 1 : 0, looping(pulsars, 480ms));
    }
    case EntityType::gravity_device: return sheet("device").cell(0, looping(sheet("device"), 1100ms));
    default: return section(part, now);
    }
}

Bitmap transformed(const Bitmap& sprite, Vec2 scale, float radians) {
    constexpr float thinnest = 0.02F;
    if (std::min(std::abs(scale.x), std::abs(scale.y)) < thinnest) {
        return {};
    }
    const Rect source = sprite.area();
    const Vec2 across = direction(radians);
    const Vec2 down = perpendicular(across);
    const Vec2 half{static_cast<float>(std::max(-source.x, source.right())) * std::abs(scale.x),
                    static_cast<float>(std::max(-source.y, source.bottom())) * std::abs(scale.y)};
    const Point radius{round_to_int(half.x * std::abs(across.x) + half.y * std::abs(down.x)),
                       round_to_int(half.x * std::abs(across.y) + half.y * std::abs(down.y))};

    Bitmap result({-radius.x, -radius.y, 2 * radius.x, 2 * radius.y});
    for (int y = -radius.y; y < radius.y; ++y) {
        for (int x = -radius.x; x < radius.x; ++x) {
            const Vec2 centre = to_vec({x, y}) + Vec2{0.5F, 0.5F};
            const Point from{round_to_int(dot(centre, across) / scale.x - 0.5F),
                             round_to_int(dot(centre, down) / scale.y - 0.5F)};
            result.at({x, y}) = source.contains(from) ? sprite.at(from) : 0;
        }
    }
    return result;
}

} // namespace buckshot::render::bosses
