#include "client/cues/fixture_progress.hpp"
#include "client/gfx/ring_buffer.hpp"
#include "client/render/core/tremble.hpp"
#include "client/render/entities/entity_renderer.hpp"
#include "client/render/weather/weather_layers.hpp"
#include "common/game/defs/items.hpp"
#include "common/game/modes/objectives.hpp"

#include <unordered_map>

namespace buckshot::render {
namespace {
namespace night_road {

constexpr Color darkness = Color::hex(0x03050F);
constexpr float deepest = 0.9F;
constexpr Seconds dusk_time = 1500ms;
/// Light is worked out for squares of this many pixels, in this many steps, as the vignette is.
constexpr int block = 4;
constexpr int light_steps = 7;
/// A light is at full strength out to this fraction of its radius.
constexpr float bright_part = 0.66F;
/// A faulty server must not be able to stall the client with lights.
constexpr std::size_t max_lights = 320;

constexpr float fire_light = 100;
constexpr float max_flash_light = 420;
constexpr RenderTime flash_life = 900ms;

struct Light {
    Vec2 centre;
    float radius = 0;
    float strength = 1;
};

/// What has to be found or avoided from afar carries its own light. Ordinary monsters have only their eyes.
std::optional<Light> light_of(const EntityView& entity) {
    const EntityDef& entity_def = def(entity.type);
    const auto around = [&](float margin, float strength) {
        return Light{entity.position, 1.5F * entity_def.radius + margin, strength};
    };
    if (entity.type == EntityType::beacon) {
        const float lit = fixture_progress(entity);
        return Light{entity.position, beacon_radius * (1.4F + 1.4F * lit), 0.7F + 0.3F * lit};
    }
    if (entity.type == EntityType::pickup &&
        entity.appearance.variant == static_cast<std::uint8_t>(Item::chest)) {
        return around(50, 0.8F);
    }
    if (entity_def.light_radius > 0) {
        return Light{entity.position, entity_def.light_radius, 0.6F};
    }
    if (entity.appearance.has(EntityFlag::burning)) {
        return around(40, 0.8F);
    }
    switch (entity_def.entity_class) {
    case EntityClass::boss: return around(150, 1);
    case EntityClass::boss_part:
    case EntityClass::projectile: return around(24, 0.9F);
    case EntityClass::hazard: return entity_def.hostile ? std::optional(around(90, 0.9F)) : std::nullopt;
    case EntityClass::fixture:
    case EntityClass::ally: return around(50, 0.6F);
    default:
        return entity.appearance.max_hp > 0 || entity.appearance.is_elite() ? std::optional(around(36, 0.5F))
                                                                            : std::nullopt;
    }
}

/// How well each block of a picture is lit, from 0 to `light_steps`. Blocks are fixed to the world.
class LightMap {
public:
    explicit LightMap(Rect pixels)
        : blocks_(blocks_over(pixels)), levels_(static_cast<std::size_t>(blocks_.w * blocks_.h)) {}

    void add(const Light& light) {
        const Rect lit = intersection(
            blocks_over(square(world_to_pixel(light.centre), round_to_int(light.radius / units_per_pixel))),
            blocks_);
        const float steps = light.strength * light_steps;
        for (int y = lit.y; y < lit.bottom(); ++y) {
            for (int x = lit.x; x < lit.right(); ++x) {
                const Vec2 middle = (to_vec({x, y}) + Vec2{0.5F, 0.5F}) * (block * units_per_pixel);
                const float near = (1 - distance(middle, light.centre) / light.radius) / (1 - bright_part);
                int& level = levels_[index({x, y})];
                level = std::max(level, round_to_int(std::clamp(near, 0.0F, 1.0F) * steps));
            }
        }
    }

    [[nodiscard]] bool is_dim(Point pixel) const {
        const Point at{block_of(pixel.x), block_of(pixel.y)};
        return !blocks_.contains(at) || levels_[index(at)] < light_steps;
    }

    /// Blends `color` over the picture, the more the less it is lit. Equal blocks in a row go on together.
    void shade(Bitmap& target, Color color) const {
        for (int y = blocks_.y; y < blocks_.bottom(); ++y) {
            for (int start = blocks_.x, end = start; start < blocks_.right(); start = end) {
                const int level = levels_[index({start, y})];
                while (end < blocks_.right() && levels_[index({end, y})] == level) {
                    ++end;
                }
                target.blend({start * block, y * block, (end - start) * block, block},
                             color.faded(1 - static_cast<float>(level) / light_steps));
            }
        }
    }

private:
    static int block_of(int pixel) { return floor_div(pixel, block); }
    static Rect blocks_over(Rect pixels) {
        const Point first{block_of(pixels.x), block_of(pixels.y)};
        return {first.x, first.y, block_of(pixels.right()) - first.x + 1,
                block_of(pixels.bottom()) - first.y + 1};
    }
    [[nodiscard]] std::size_t index(Point at) const {
        return static_cast<std::size_t>((at.y - blocks_.y) * blocks_.w + at.x - blocks_.x);
    }

    Rect blocks_;
    std::vector<int> levels_;
};

/// Draws only the eyes of monsters, from their own sprites.
class Eyes {
public:
    void draw(Bitmap& target, const EntityView& entity, const RenderContext& context,
              const EntityRenderer& entity_renderer) {
        const EntityDef& entity_def = def(entity.type);
        const bool has_eyes = entity_def.entity_class == EntityClass::monster && entity_def.speed > 0;
        const EntitySprites* const sprites = has_eyes ? entity_renderer.sprites_of(entity.type) : nullptr;
        if (sprites == nullptr || sprites->metadata().unseen || entity.emerged < 1) {
            return;
        }
        const Point at = body_position(*sprites, entity, context);
        const std::vector<Point>& eyes = eyes_in(sprites->sprite(entity, frame_clock(entity, context)));
        for (const Point eye : eyes) {
            target.blend(square(at + eye, 1), eye_color.faded(0.13F));
        }
        for (const Point eye : eyes) {
            target.blend(square(at + eye, 0), eye_color);
        }
    }

private:
    const std::vector<Point>& eyes_in(const Bitmap& sprite) {
        const auto [entry, is_new] = eyes_.try_emplace(&sprite);
        const Rect area = sprite.area();
        for (int y = area.y; y < area.bottom() && is_new; ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                if (sprite.at({x, y}) == to_pixel(eye_color)) {
                    entry->second.push_back({x, y});
                }
            }
        }
        return entry->second;
    }

    std::unordered_map<const Bitmap*, std::vector<Point>> eyes_;
};

class NightLayer : public RenderLayer {
public:
    void attach(const EntityRenderer& entity_renderer) override { entity_renderer_ = &entity_renderer; }

    void clear() override {
        depth_ = 0;
        is_new_run_ = true;
        flashes_.clear();
    }

    void update(const RenderContext& context, Seconds elapsed) override {
        const float sight = context.view.match_state.road_rules().sight_radius;
        const float change = std::exchange(is_new_run_, false) ? 1 : elapsed / dusk_time;
        depth_ = std::clamp(depth_ + (sight > 0 ? change : -change), 0.0F, 1.0F);
        sight_ = sight > 0 ? sight : sight_;
        if (depth_ > 0) {
            gather_lights(context);
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        if (depth_ == 0) {
            return;
        }
        LightMap light_map(target.area());
        for (const Light& light : lights_) {
            light_map.add(light);
        }
        light_map.shade(target, darkness.faded(deepest * depth_));
        const Rect near = target.area().expanded(20);
        for (const EntityView& entity : context.view.entities) {
            if (const Point at = world_to_pixel(entity.position); near.contains(at) && light_map.is_dim(at)) {
                eyes_.draw(target, entity, context, *entity_renderer_);
            }
        }
    }

private:
    struct Flash {
        Light light;
        RenderTime began{};
    };

    /// The most important come first, in case there are too many.
    void gather_lights(const RenderContext& context) {
        const View& view = context.view;
        lights_.clear();
        for (const PlayerView& player : view.players) {
            // The light fades out on both sides of the sight radius. A cocoon has just enough to be found by.
            if (player.life_state != LifeState::out) {
                lights_.push_back(
                    {player.position, sight_ * (player.life_state == LifeState::alive ? 1.12F : 0.5F)});
            }
        }
        for (const Event& event : view.events) {
            if (event.kind == EventKind::explosion || event.kind == EventKind::blast) {
                const float radius = std::clamp(2 * static_cast<float>(event.number), 1.0F, max_flash_light);
                flashes_.add({{event.position, radius}, context.now});
            }
        }
        for (const Flash& flash : flashes_) {
            if (const float left = fade_out(context.now, flash.began, flash_life); left > 0) {
                lights_.push_back(
                    {flash.light.centre, flash.light.radius, left * context.options.essential_flash()});
            }
        }
        for (const EntityView& entity : view.entities) {
            if (const std::optional<Light> light = light_of(entity)) {
                lights_.push_back(*light);
            }
        }
        for (std::size_t index = 0; index < view.terrain.cells().size(); ++index) {
            if (const Tile tile = view.terrain.cells()[index].tile;
                tile == Tile::fire || tile == Tile::lit_keg) {
                const float flicker =
                    oscillate(context.now, 600ms, Random{index}.next_float()) * context.options.flash;
                lights_.push_back({TilePos::of(index).centre(), fire_light + 5 * flicker});
            }
        }
        lights_.resize(std::min(lights_.size(), max_lights));
    }

    const EntityRenderer* entity_renderer_ = nullptr;
    float depth_ = 0; ///< From 0 by day to 1.
    float sight_ = 0;
    bool is_new_run_ = true; ///< A run that is joined by night has no dusk.
    RingBuffer<Flash, 12> flashes_;
    std::vector<Light> lights_;
    mutable Eyes eyes_;
};

} // namespace night_road
} // namespace

std::unique_ptr<RenderLayer> make_night_layer() {
    return std::make_unique<night_road::NightLayer>();
}

} // namespace buckshot::render
