// The things that objectives are about, shrines, elites, climbers, and what a player carries or marks.

#include "client/gfx/player_colors.hpp"
#include "client/render/objectives/fixture_layer.hpp"
#include "client/render/players/player_renderer.hpp"
#include "client/render/players/target_marks.hpp"
#include "common/game/defs/items.hpp"
#include "common/game/modes/objectives.hpp"
#include "tests/client/render/sprite_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render::sprites {
namespace {
namespace fixtures_and_elites {

EntityView posed(EntityType type, Pose pose, int variant = 0, Seconds pose_age = {}) {
    return {.type = type,
            .appearance = {{.pose = pose}, static_cast<std::uint8_t>(variant)},
            .pose_age = pose_age};
}

EntityView flagged(EntityType type, std::initializer_list<EntityFlag> flags) {
    EntityView entity{.type = type};
    for (const EntityFlag flag : flags) {
        entity.appearance.set(flag);
    }
    return entity;
}

int differences(const Bitmap& a, const Bitmap& b) {
    return count_changed(a, b, a.area());
}

/// The pixels that only one of the two pictures paints.
int shape_differences(const Bitmap& a, const Bitmap& b) {
    return count_where(a.area(), [&, floor_pixel = to_pixel(floor_color)](Point at) {
        return (a.at(at) == floor_pixel) != (b.at(at) == floor_pixel);
    });
}

void expect_pairs_differ(const std::vector<Bitmap>& pictures, int min,
                         decltype(differences) measure = differences) {
    for (std::size_t a = 0; a < pictures.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            EXPECT_GE(measure(pictures[a], pictures[b]), min) << a << " and " << b;
        }
    }
}

Rect near(Vec2 offset, int radius) {
    return square(world_to_pixel(entity_position + offset), radius);
}

/// The topmost painted row.
int top_of(const Bitmap& picture) {
    const auto first =
        std::ranges::find_if(picture.pixels(), [](Pixel pixel) { return pixel != to_pixel(floor_color); });
    return static_cast<int>(first - picture.pixels().begin()) / picture.area().w;
}

TEST(Fixtures, EachCircleIsDrawnAtItsTrueRadiusAndLightsUpInUse) {
    SpriteFixture fixture;
    const EntityView rolling{.type = EntityType::cart, .velocity = {def(EntityType::cart).speed, 0}};
    for (const auto& [in_use, radius] :
         {std::pair{posed(EntityType::villager, Pose::attacking), cutting_radius},
          {posed(EntityType::beacon, Pose::attacking), beacon_radius},
          {rolling, escort_radius}}) {
        SCOPED_TRACE(def(in_use.type).id);
        const Bitmap idle = fixture.render_overlays({.type = in_use.type});
        EXPECT_GT(painted(idle, near({-radius, 0}, 1)), 0);
        EXPECT_EQ(painted(idle, near({-radius - 8, 0}, 1)), 0);
        EXPECT_GT(count_changed(idle, fixture.render_overlays(in_use), near({-radius, 0}, 2)), 5);
    }
}

TEST(Fixtures, ProgressFillsTheCircleClockwise) {
    SpriteFixture fixture;
    const int two_fifths = 2 * fixture_progress_steps / 5;
    const Seconds shrine_age = shrine_time * tick_duration * 0.4F;
    for (const auto& [entity, radius, color] :
         {std::tuple{posed(EntityType::villager, Pose::attacking, two_fifths), cutting_radius, white},
          {posed(EntityType::beacon, Pose::idle, two_fifths), beacon_radius, gold_color},
          {posed(EntityType::shrine, Pose::windup, 0, shrine_age), shrine_radius + 4, white}}) {
        const Bitmap picture = fixture.render_overlays(entity);
        EXPECT_GT(count_color(picture, near({radius, 0}, 3), color), 10) << def(entity.type).id;
        EXPECT_EQ(count_color(picture, near({-radius, 0}, 3), color), 0) << def(entity.type).id;
    }
}

TEST(Fixtures, VillagersDifferAndAreWrappedTornOrFree) {
    SpriteFixture fixture;
    std::vector<Bitmap> pictures{
        fixture.render_entity(posed(EntityType::villager, Pose::idle, fixture_progress_steps - 1)),
        fixture.render_entity(posed(EntityType::villager, Pose::fading, fixture_progress_steps))};
    for (const EntityId id : {0U, 1U, 2U, 3U}) {
        pictures.push_back(fixture.render_entity({.id = id, .type = EntityType::villager}));
    }
    expect_pairs_differ(pictures, 25);
}

TEST(Fixtures, AThreadShowsWhereAVillagerIsBeingDragged) {
    SpriteFixture fixture;
    const Bitmap dragged = fixture.render_overlays(posed(EntityType::villager, Pose::windup));
    EXPECT_GT(painted_near(dragged, {cutting_radius + 30, 0}), 10);
    EXPECT_EQ(painted_near(dragged, {-cutting_radius - 30, 0}), 0);
    EXPECT_EQ(painted_near(fixture.render_overlays({.type = EntityType::villager}), {cutting_radius + 30, 0}),
              0);
}

TEST(Fixtures, TheCartTurnsAndSoDoItsWheels) {
    SpriteFixture fixture;
    expect_pairs_differ({fixture.render_entity({.type = EntityType::cart}),
                         fixture.render_entity({.type = EntityType::cart, .walked = 6}),
                         fixture.render_entity({.type = EntityType::cart, .facing = {-1, 0}}),
                         fixture.render_entity({.type = EntityType::cart, .facing = {0, 1}})},
                        30);
}

TEST(Fixtures, TheBeaconsFireGrows) {
    SpriteFixture fixture;
    int before = 0;
    for (int third = 0; third <= 3; ++third) {
        const int size = painted(fixture.render_entity(
            posed(EntityType::beacon, Pose::attacking, third * fixture_progress_steps / 3)));
        EXPECT_GT(size, std::exchange(before, size));
    }
}

TEST(Fixtures, AThrownKegArcsOverItsShadow) {
    SpriteFixture fixture;
    const auto flying = [](int variant) { return posed(EntityType::powder_keg, Pose::attacking, variant); };
    const int peak = top_of(fixture.render_overlays(flying(fixture_progress_steps / 2)));
    EXPECT_LT(peak, top_of(fixture.render_overlays(flying(0))) - 8);
    EXPECT_LT(peak, top_of(fixture.render_overlays(flying(fixture_progress_steps))) - 20);
    EXPECT_GT(painted_near(fixture.render_entity(flying(fixture_progress_steps / 2)), {0, 12}), 40);
}

TEST(Fixtures, EachBargainHasItsOwnShapeAndAUsedShrineFadesAway) {
    SpriteFixture fixture;
    std::vector<Bitmap> icons;
    for (const Bargain bargain : enum_values<Bargain>()) {
        icons.push_back(
            fixture.render_entity(posed(EntityType::shrine, Pose::idle, static_cast<int>(bargain)), 40));
    }
    expect_pairs_differ(icons, 50, shape_differences);
    EXPECT_GT(painted_near(fixture.render_overlays({.type = EntityType::shrine}), {2 * shrine_radius, 0}), 0);
    EXPECT_EQ(painted(fixture.render_overlays(posed(EntityType::shrine, Pose::fading, 0, 2s))), 0);
}

TEST(Fixtures, OnlyTheFirstFewGetACircle) {
    SpriteFixture fixture;
    const auto circle_after = [&](std::size_t others) {
        Bitmap target = fixture.prepare_target({.type = EntityType::cart}, 80);
        fixture.context.view.entities.insert(fixture.context.view.entities.begin(), others,
                                             {.type = EntityType::cart});
        for (const auto& layer : fixture.layers) {
            layer->draw_ground(target, fixture.context);
        }
        return painted(target) > 0;
    };
    EXPECT_TRUE(circle_after(FixtureLayer::max_decorated - 1));
    EXPECT_FALSE(circle_after(FixtureLayer::max_decorated));
}

TEST(Quarry, CrouchesInWaitAndShowsWhereItWillLunge) {
    SpriteFixture fixture;
    EXPECT_LT(painted(fixture.render_entity(posed(EntityType::quarry, Pose::idle, 1))),
              painted(fixture.render_entity({.type = EntityType::quarry})) - 50);
    const Bitmap lunging = fixture.render_entity(posed(EntityType::quarry, Pose::windup), 140);
    EXPECT_GT(painted_near(lunging, {120, 0}), 10);
    EXPECT_EQ(painted_near(lunging, {250, 0}), 0);
}

TEST(Elites, AreOutlinedAndEachTraitHasItsOwnShapeAndBadge) {
    SpriteFixture fixture;
    for (const EntityDef& monster : entity_defs) {
        if (!monster.can_be_elite && monster.type != EntityType::quarry) {
            continue;
        }
        SCOPED_TRACE(monster.id);
        std::vector<Bitmap> bodies{fixture.render_entity({.type = monster.type})};
        EXPECT_EQ(count_color(bodies[0], bodies[0].area(), elite_color), 0);
        for (const EntityFlag trait : elite_traits) {
            bodies.push_back(fixture.render_entity(flagged(monster.type, {trait})));
            EXPECT_GT(count_color(bodies.back(), bodies.back().area(), elite_color), 30);
        }
        expect_pairs_differ(bodies, 60);
    }
    const EliteSprites art;
    std::vector<Bitmap> badges;
    for (const EntityFlag trait : elite_traits) {
        badges.push_back(fixture.prepare_target({}, 6));
        badges.back().draw(art.badge(trait), world_to_pixel(entity_position));
    }
    expect_pairs_differ(badges, 8, shape_differences);
    EXPECT_GT(painted(fixture.render_overlays(
                  flagged(EntityType::spider, {EntityFlag::armoured, EntityFlag::webbing}))),
              painted(fixture.render_overlays(flagged(EntityType::spider, {EntityFlag::armoured}))) + 30);
}

TEST(Elites, AndNestsShowTheirHealthButBossesDoNot) {
    SpriteFixture fixture;
    const auto bar = [&](EntityView entity, int hp, Color color) {
        entity.hp = hp;
        entity.appearance.max_hp = 200;
        const Bitmap picture = fixture.render_overlays(entity);
        return count_color(picture, picture.area(), color);
    };
    for (const auto& [entity, color] :
         {std::pair{flagged(EntityType::large, {EntityFlag::armoured}), elite_color},
          {EntityView{.type = EntityType::nest}, danger_color}}) {
        EXPECT_GT(bar(entity, 1, color), 0);
        EXPECT_NEAR(2 * bar(entity, 100, color), bar(entity, 200, color), 2);
        EXPECT_EQ(bar(entity, 900, color), bar(entity, 200, color));
    }
    EXPECT_EQ(bar({.type = EntityType::hydra}, 100, danger_color), 0);
}

TEST(Elites, AShielderShowsItsReachAndIsLinkedToWhatItWards) {
    SpriteFixture fixture;
    const auto with_neighbour = [&](EntityView elite, EntityView neighbour) {
        Bitmap target = fixture.prepare_target(elite, 90);
        neighbour.position = entity_position + Vec2{ward_radius * 0.8F, 0};
        fixture.context.view.entities.push_back(neighbour);
        for (const auto& layer : fixture.layers) {
            layer->draw_ground(target, fixture.context);
        }
        return target;
    };
    const EntityView shielder = flagged(EntityType::spider, {EntityFlag::shielding});
    const EntityView warded = flagged(EntityType::spider, {EntityFlag::warded});
    EXPECT_GT(painted_near(with_neighbour(shielder, {}), {-ward_radius, 0}), 0);
    EXPECT_EQ(painted_near(with_neighbour(shielder, {}), {ward_radius / 2, 0}), 0);
    EXPECT_GT(painted_near(with_neighbour(shielder, warded), {ward_radius / 2, 0}), 10);
    EXPECT_EQ(
        painted(with_neighbour(flagged(EntityType::spider, {EntityFlag::shielding, EntityFlag::dazed}), {})),
        0);
    EXPECT_TRUE(same(fixture.render_entity(warded),
                     fixture.render_entity(flagged(EntityType::spider, {EntityFlag::invulnerable}))));
}

TEST(Monsters, SeeStarsWhileDazed) {
    SpriteFixture fixture;
    const Bitmap dazed = fixture.render_overlays(flagged(EntityType::spider, {EntityFlag::dazed}));
    EXPECT_GT(painted(dazed), 30);
    fixture.context.now += 150ms;
    EXPECT_FALSE(same(dazed, fixture.render_overlays(flagged(EntityType::spider, {EntityFlag::dazed}))));
}

TEST(Monsters, RiseOntoAWallAndCrossAGapOnAThread) {
    SpriteFixture fixture;
    const auto climbing_over = [&](Tile tile) {
        fixture.context.view.terrain.load({Layout::road, std::vector(tile_count, tile)}, 0);
        return fixture.render_entity(flagged(EntityType::spider, {EntityFlag::climbing}));
    };
    const Bitmap on_wall = climbing_over(Tile::wall);
    EXPECT_LE(top_of(on_wall), top_of(fixture.render_entity({})) - 6);
    EXPECT_LT(top_of(on_wall), top_of(climbing_over(Tile::grass)));
    EXPECT_EQ(painted_near(on_wall, {42, 0}), 0);
    EXPECT_GT(painted_near(climbing_over(Tile::pit), {42, 0}), 10);
}

TEST(Players, HoldTheKegOverheadInPlaceOfTheGun) {
    const PlayerRenderer players;
    const auto opaque = [&](const PlayerView& player, Rect area) {
        const Bitmap figure = players.figure(player, {});
        return count_where(area, [&](Point at) { return figure.at(at) != 0; });
    };
    constexpr Rect overhead{-8, -23, 16, 8};
    constexpr Rect muzzle{11, -5, 8, 10};
    EXPECT_EQ(opaque({}, overhead), 0);
    EXPECT_GT(opaque({}, muzzle), 0);
    EXPECT_GT(opaque({.carrying = true}, overhead), 60);
    EXPECT_EQ(opaque({.carrying = true}, muzzle), 0);
    EXPECT_GT(opaque({.rolling = true, .carrying = true}, overhead), 40);
}

TEST(Players, AStruggleThrashesTheCocoonAndShowsWithoutShake) {
    const PlayerRenderer players;
    const auto cocoon = [&](bool struggling, float shake, RenderTime now) {
        Bitmap picture(square({}, 24));
        players.draw(picture, {}, {.life_state = LifeState::cocooned, .struggling = struggling},
                     {.options = {.shake = shake}, .now = now});
        return picture;
    };
    EXPECT_GT(differences(cocoon(true, 1, 65ms), cocoon(true, 1, 195ms)), 80);
    EXPECT_TRUE(same(cocoon(true, 0, 65ms), cocoon(true, 0, 195ms)));
    EXPECT_GT(differences(cocoon(true, 0, 65ms), cocoon(false, 0, 65ms)), 20);
}

TEST(TargetMarks, FollowTheMonsterInThePlayersColourForAWhile) {
    TargetMarkLayer layer;
    RenderContext context{.view = {.players = {{.id = teammate, .color_index = 3}},
                                   .entities = {{.id = 7, .position = entity_position},
                                                {.id = 8, .position = entity_position + Vec2{200, 0}}}}};
    const auto mark = [&](EntityId entity) {
        context.view.events = {{.kind = EventKind::marked, .player = teammate, .entity = entity}};
        layer.update(context, {});
        context.view.events.clear();
    };
    const auto is_marked = [&](Vec2 offset) {
        layer.update(context, {});
        Bitmap target(near(offset, 36));
        layer.draw_last(target, context);
        return count_color(target, target.area(), player_color(3)) > 50;
    };
    mark(7);
    EXPECT_TRUE(is_marked({}));
    context.view.entities[0].position += Vec2{0, 200};
    EXPECT_FALSE(is_marked({}));
    EXPECT_TRUE(is_marked({0, 200}));

    mark(8);
    EXPECT_FALSE(is_marked({0, 200}));
    context.now += tuning::mark_time * tick_duration - 100ms;
    EXPECT_TRUE(is_marked({200, 0}));
    context.now += 200ms;
    EXPECT_FALSE(is_marked({200, 0}));

    mark(8);
    layer.clear();
    EXPECT_FALSE(is_marked({200, 0}));
}

} // namespace fixtures_and_elites
} // namespace
} // namespace buckshot::render::sprites
