#include "client/cues/tile_change.hpp"
#include "client/render/effects/debris.hpp"
#include "client/render/effects/effect_layers.hpp"

namespace buckshot::render {
namespace {
namespace tile_effects {

using enum BitShape;

constexpr std::array<Color, 2> shades(std::uint32_t light, std::uint32_t dark) {
    return {Color::hex(light), Color::hex(dark)};
}

constexpr auto wood = shades(0xE0B070, 0xA8703C);
constexpr auto stone = shades(0xC4C4C8, 0x8A8C9C);
constexpr auto leaves = shades(0x9CD458, 0x58A040);
constexpr auto bone = shades(0xF0E8D0, 0xC4B898);
constexpr auto silk = shades(0xF0F0E0, 0xB8C4B8);
constexpr auto sparks = shades(0xFFF4C0, 0xF0D060);
constexpr auto dust = shades(0xC8BC9C, 0x94886C);
constexpr auto smoke = shades(0x787480, 0x4C4854);
constexpr auto frost = shades(0xE8FCFF, 0x98DCF8);
constexpr auto water = shades(0xD0ECF0, 0x78B4C8);
constexpr auto mud = shades(0x94764C, 0x5C4428);
constexpr auto snow = shades(0xFFFFFF, 0xC8D8EC);

/// What flies when a tile breaks. A pellet or a crack throws a small share of the same.
struct MaterialDebris {
    Material material;
    Burst large;
    Burst small;
};

constexpr auto material_debris = std::to_array<MaterialDebris>({
    {Material::stone, {chunk, 10, stone, 52, 30, 560ms, 4, 1500ms}, {speck, 10, stone, 70, 20, 380ms}},
    {Material::wood,
     {splinter, 11, wood, 66, 38, 640ms, 9, 1800ms},
     {chunk, 8, wood, 56, 24, 460ms, 2, 700ms}},
    {Material::leaves,
     {leaf, 24, leaves, 62, 44, 1150ms, 3, 1400ms},
     {splinter, 4, shades(0x8C6438, 0x6C4828), 44, 22, 480ms, 6, 900ms}},
    {Material::thorns,
     {splinter, 11, shades(0xA07858, 0x7C5448), 58, 30, 560ms, 7, 1500ms},
     {leaf, 10, shades(0x88B050, 0x58803C), 52, 36, 950ms, 3, 1000ms}},
    {Material::bone,
     {splinter, 11, bone, 62, 40, 640ms, 8, 1800ms},
     {chunk, 8, bone, 54, 26, 480ms, 3, 900ms}},
    {Material::metal,
     {chunk, 8, shades(0xD8B058, 0x9C7830), 52, 30, 560ms, 3, 1200ms},
     {spark, 12, sparks, 80, 10, 260ms}},
    {Material::silk, {leaf, 18, silk, 76, 46, 1250ms, 5, 900ms}, {speck, 10, silk, 70, 24, 600ms}},
});
static_assert(in_order(material_debris, &MaterialDebris::material));

constexpr Burst ricochet{spark, 2, sparks, 50, 8, 190ms};
constexpr Burst dust_cloud{puff, 5, dust, 26, 14, 560ms, 10};
constexpr Burst flare{puff, 4, shades(0xFFE890, 0xFFC850), 12, 34, 380ms, 9};
constexpr Burst embers{ember, 9, sparks, 22, 70, 900ms};
constexpr Burst last_smoke{puff, 3, smoke, 10, 46, 1100ms, 8};
constexpr Burst fuse_sparks{spark, 10, sparks, 40, 24, 300ms};
constexpr Burst frost_stars{star, 4, frost, 18, 8, 600ms, 3};
constexpr Burst frost_mist{puff, 3, frost, 14, 8, 450ms, 8};
constexpr Burst growth_dust{puff, 6, dust, 28, 6, 420ms, 7};
constexpr Burst plunge_drops{speck, 26, water, 40, 70, 620ms};
constexpr Burst plunge_foam{puff, 4, water, 14, 22, 420ms, 8};
constexpr Burst plunge_rings{ripple, 3, water, 0, 0, 900ms, 24};
constexpr Burst pit_crumbs{chunk, 5, dust, 18, 14, 380ms};

/// What a step on slow ground kicks up.
struct Footfall {
    Tile tile;
    Burst mark;
    Burst thrown;
};

constexpr auto footfalls = std::to_array<Footfall>({
    {Tile::water, {ripple, 1, water, 0, 0, 600ms, 12}, {speck, 4, water, 20, 18, 320ms}},
    {Tile::mud, {ripple, 1, mud, 0, 0, 700ms, 8}, {chunk, 3, mud, 18, 14, 320ms, 2, 400ms}},
    {Tile::snow, {puff, 2, snow, 10, 6, 420ms, 5}, {speck, 3, snow, 18, 14, 340ms}},
});
constexpr RenderTime step_time = 170ms;

// Limits on one frame's work. When more tiles change, they share the debris of this many.
constexpr float changes_in_full = 20;
constexpr int max_hits = 24;
constexpr int max_monster_steps = 14;
/// Nothing is thrown up this far from every followed player.
constexpr float out_of_sight = 1000;

const MaterialDebris& debris_of(Tile tile) {
    return material_debris[static_cast<std::size_t>(material_of(tile))];
}

class TileEffectsLayer : public RenderLayer {
public:
    void clear() override {
        debris_.clear();
        random_ = {};
        stepped_at_ = long_ago;
    }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        const View& view = context.view;
        const std::vector<const PlayerView*> watchers = followed_players(view);
        const auto is_seen_change = [&](const Event& event) {
            return event.kind == EventKind::tile_changed &&
                   std::ranges::any_of(watchers, [&](const PlayerView* player) {
                       return distance(player->position, event.position) < out_of_sight;
                   });
        };
        const auto changes = static_cast<float>(std::ranges::count_if(view.events, is_seen_change));
        const float count_scale = changes_in_full / std::max(changes, changes_in_full);
        int hits = 0;
        for (const Event& event : view.events) {
            if (is_seen_change(event)) {
                on_change(event, count_scale, context);
            } else if (event.kind == EventKind::tile_hit && ++hits <= max_hits) {
                on_hit(event, context.now);
            } else if (event.kind == EventKind::fell) {
                on_fall(event, context);
            }
        }
        if (!view.terrain.empty() && context.now - stepped_at_ >= step_time) {
            stepped_at_ = context.now;
            add_footfalls(context);
        }
    }

    void draw_ground(Bitmap& target, const RenderContext& context) const override {
        debris_.draw_ground(target, context.now);
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        debris_.draw_air(target, context.now);
    }

private:
    void throw_all(std::initializer_list<Burst> bursts, const BurstSource& source, RenderTime now) {
        for (const Burst& burst : bursts) {
            debris_.add(burst, source, now);
        }
    }

    void on_hit(const Event& hit, RenderTime now) {
        const Tile tile = tile_in(hit);
        BurstSource source{.position = hit.position, .heading = hit.angle.radians() + pi, .spread = 1.1F};
        if (material_of(tile) == Material::stone || material_of(tile) == Material::metal) {
            debris_.add(ricochet, source, now);
        }
        Burst chips = debris_of(tile).large;
        chips.size = (chips.size + 1) / 2 + (chips.shape == leaf ? 1 : 0);
        chips.range *= 0.7F;
        chips.height /= 2;
        chips.rest /= 3;
        source.count_scale = 0.14F;
        throw_all({chips, debris_of(tile).small}, source, now);
    }

    void on_change(const Event& event, float count_scale, const RenderContext& context) {
        constexpr float crack_scale = 0.4F;
        const RenderTime now = context.now;
        const MaterialDebris& pieces = debris_of(tile_in(event));
        BurstSource source{
            .position = event.position, .scatter = tile_size * 0.35F, .count_scale = count_scale};
        switch (change_in(event, context.view.terrain)) {
        case TileChange::cracked:
            source.count_scale *= crack_scale;
            throw_all({pieces.large, pieces.small}, source, now);
            break;
        case TileChange::broke: throw_all({dust_cloud, pieces.large, pieces.small}, source, now); break;
        case TileChange::caught_fire: throw_all({flare, embers}, source, now); break;
        case TileChange::burned_out: debris_.add(last_smoke, source, now); break;
        case TileChange::fuse_lit:
            debris_.add(fuse_sparks,
                        {.position = event.position - Vec2{0, tile_size / 2}, .count_scale = count_scale},
                        now);
            break;
        case TileChange::froze: throw_all({frost_mist, frost_stars}, source, now); break;
        case TileChange::grew: debris_.add(growth_dust, source, now); break;
        case TileChange::none: break;
        }
    }

    void on_fall(const Event& fell, const RenderContext& context) {
        if (is_splash(fell, context.view.terrain)) {
            throw_all({plunge_rings, plunge_foam, plunge_drops}, {fell.position}, context.now);
        } else {
            debris_.add(pit_crumbs, {.position = fell.position, .scatter = 12}, context.now);
        }
    }

    /// Returns whether the walker is moving over slow ground.
    bool step(Vec2 position, Vec2 velocity, float radius, const RenderContext& context) {
        const auto footfall =
            std::ranges::find(footfalls, context.view.terrain.tile(TilePos::at(position)), &Footfall::tile);
        if (footfall == footfalls.end() || velocity == Vec2{}) {
            return false;
        }
        throw_all({footfall->mark, footfall->thrown},
                  {.position = position + Vec2{0, radius * 0.7F}, .scatter = 3}, context.now);
        return true;
    }

    void add_footfalls(const RenderContext& context) {
        for (const PlayerView& player : context.view.players) {
            if (player.life_state == LifeState::alive) {
                step(player.position, player.velocity, tuning::player_radius, context);
            }
        }
        // It starts anywhere in the list, so that a crowd takes turns.
        const std::vector<EntityView>& entities = context.view.entities;
        const std::size_t first = random_.next_int(entities.size() + 1);
        int steps = 0;
        for (std::size_t i = 0; i < entities.size() && steps < max_monster_steps; ++i) {
            const EntityView& entity = entities[(first + i) % entities.size()];
            if (def(entity.type).gait != Gait::flies &&
                step(entity.position, entity.velocity, def(entity.type).radius, context)) {
                ++steps;
            }
        }
    }

    Debris debris_;
    Random random_;
    RenderTime stepped_at_ = long_ago;
};

} // namespace tile_effects
} // namespace

std::unique_ptr<RenderLayer> make_tile_effects_layer() {
    return std::make_unique<tile_effects::TileEffectsLayer>();
}

} // namespace buckshot::render
