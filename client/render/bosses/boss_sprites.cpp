#include "client/render/bosses/boss_sprites.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr std::size_t ranks_in_suit = 13;

/// A boss's sheet has a row for each pose but `fading`.
constexpr int boss_poses = 3;

bool blinks(SceneTime now) {
    return blink(now, 160ms);
}

} // namespace

const Sheet& Art::sheet(std::string_view name, int rows) const {
    const auto known = sheets_.find(name);
    return known != sheets_.end()
               ? known->second
               : sheets_.try_emplace(name, "bosses/" + std::string(name), rows).first->second;
}

const Bitmap& Art::face(MonsterKind boss, Pose pose, SceneTime now) const {
    const Sheet& faces = sheet(traits(boss).id, boss_poses);
    const SceneTime period = pose == Pose::idle ? 900ms : 420ms;
    return faces.cell(static_cast<std::size_t>(pose), frame_at(now, period, faces.columns()));
}

Bitmap Art::flipped(const Bitmap& face, float turns, float scale) const {
    const float breadth = direction(tau * turns).x;
    return warped(breadth > 0 ? face : sheet("card_back").cell(0, 0), Vec2{std::abs(breadth), 1} * scale);
}

const Bitmap& Art::pip(Suit suit) const {
    return sheet("suits", 2).cell(1, static_cast<std::size_t>(suit));
}

const Bitmap& Art::sign(Sign sign) const {
    return sheet("signs").cell(0, static_cast<std::size_t>(sign));
}

const Bitmap& Art::egg(float cracked, SceneTime now) const {
    constexpr int stages = 4;
    const Sheet& eggs = sheet("egg", stages);
    return eggs.cell(static_cast<std::size_t>(cracked * (stages - 1)), frame_at(now, 500ms, eggs.columns()));
}

Bitmap Art::guard(const MonsterView& guard) const {
    constexpr float units_per_step = 12;
    const std::size_t suit = guard.guise.variant / ranks_in_suit;
    const std::size_t black = suit >= static_cast<std::size_t>(Suit::clubs) ? 1 : 0;
    const auto step = static_cast<std::size_t>(guard.walked / units_per_step);
    const Point bob{0, static_cast<int>(step % 2)};

    Bitmap figure = sheet("guard", 2).cell(black, step);
    figure.draw(sheet("ranks", 2).cell(black, guard.guise.variant % ranks_in_suit), bob + Point{0, -2});
    figure.draw(sheet("suits", 2).cell(0, suit), bob + Point{0, 5});
    return figure;
}

const Bitmap& Art::section(const MonsterView& neck, SceneTime now) const {
    enum Column : std::uint8_t { plain, gland, lit_gland, head, gaping_head, spitting_head };
    const Sheet& necks = sheet("neck", thirty_two_ways);
    const Pose pose = neck.guise.pose;
    const auto kind = static_cast<Section>(neck.guise.variant);
    if (kind == Section::head) {
        const Column resting = pose == Pose::attacking ? spitting_head : head;
        return necks.facing(neck.facing, pose == Pose::warning ? gaping_head : resting);
    }
    const Vec2 outward = neck.chained_to ? normalized(neck.position - *neck.chained_to) : neck.facing;
    const Column shooting = pose == Pose::warning && blinks(now) ? lit_gland : gland;
    return necks.facing(outward, kind == Section::shooting ? shooting : plain);
}

const Bitmap& Art::part(const MonsterView& part, SceneTime now) const {
    const Pose pose = part.guise.pose;
    const auto looping = [now](const Sheet& frames, SceneTime period) {
        return frame_at(now, period, frames.columns());
    };
    switch (part.kind) {
    case MonsterKind::cannon: {
        enum Column : std::uint8_t { cold, warm, hot, firing };
        const Column heated = blinks(now) ? hot : warm;
        const Column resting = pose == Pose::attacking ? firing : cold;
        return sheet("cannon", thirty_two_ways).facing(part.facing, pose == Pose::warning ? heated : resting);
    }
    case MonsterKind::rocket: {
        const Sheet& rockets = sheet("rocket", sixteen_ways);
        return rockets.facing(part.facing, looping(rockets, 180ms));
    }
    case MonsterKind::pulsar: {
        const Sheet& pulsars = sheet("pulsar", 2);
        return pulsars.cell(pose == Pose::warning ? 1 : 0, looping(pulsars, 480ms));
    }
    case MonsterKind::device: return sheet("device").cell(0, looping(sheet("device"), 1100ms));
    default: return section(part, now);
    }
}

Bitmap warped(const Bitmap& sprite, Vec2 scale, float radians) {
    constexpr float thinnest = 0.02F;
    if (std::min(std::abs(scale.x), std::abs(scale.y)) < thinnest) {
        return {};
    }
    const Rect source = sprite.area();
    const Vec2 across = direction(radians);
    const Vec2 down = perpendicular(across);
    const Vec2 half{static_cast<float>(std::max(-source.x, source.right())) * std::abs(scale.x),
                    static_cast<float>(std::max(-source.y, source.bottom())) * std::abs(scale.y)};
    const Point reach{nearest(half.x * std::abs(across.x) + half.y * std::abs(down.x)),
                      nearest(half.x * std::abs(across.y) + half.y * std::abs(down.y))};

    Bitmap result({-reach.x, -reach.y, 2 * reach.x, 2 * reach.y});
    for (int y = -reach.y; y < reach.y; ++y) {
        for (int x = -reach.x; x < reach.x; ++x) {
            const Vec2 centre = to_vec({x, y}) + Vec2{0.5F, 0.5F};
            const Point from{nearest(dot(centre, across) / scale.x - 0.5F),
                             nearest(dot(centre, down) / scale.y - 0.5F)};
            result.at({x, y}) = source.contains(from) ? sprite.at(from) : 0;
        }
    }
    return result;
}

} // namespace buckshot::render::bosses
