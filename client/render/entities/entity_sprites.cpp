#include "client/render/entities/entity_sprites.hpp"

#include "client/assets/assets.hpp"
#include "client/gfx/outline.hpp"
#include "client/render/core/palette.hpp"
#include "common/base/error.hpp"

namespace buckshot::render {
namespace {
namespace sprite_loading {

constexpr Color eye_glint = Color::hex(0xFFB08A);
constexpr Color eyelid = Color::hex(0x3A0F2E);
constexpr Color shadow_color = Color::hex(0x1D3E28);

/// From slow to fast: green, blue and red.
constexpr std::array speed_colors{Color::hex(0x8CFF3C), Color::hex(0x28A8FF), Color::hex(0xFF3018)};
constexpr std::size_t hues = 32;

/// The distance covered in one walk cycle, in entity radii.
constexpr float stride = 2.2F;
constexpr RenderTime pose_period = 240ms;
constexpr RenderTime waiting_period = 1400ms;

/// A fixed phase from 0 to 1 for each entity, so that a crowd does not walk or blink in sync.
float phase_offset(EntityId id) {
    return Random{id}.next_float();
}

Bitmap make_shadow(float radius) {
    const Point radii = world_to_pixel({radius * 0.95F, radius * 0.55F});
    return make_ellipse({0, radii.y / 2}, radii, shadow_color);
}

std::size_t hue_of(std::uint8_t variant) {
    return variant * hues / (UINT8_MAX + 1);
}

/// A colour from the hue wheel. Every hue is bright enough to show on a dark floor.
Color hue_color(std::size_t hue) {
    const auto channel = [hue](float third) {
        const float level = 0.5F + sine(tau * (static_cast<float>(hue) / hues - third / 3 + 0.25F));
        return static_cast<std::uint8_t>(std::lerp(96.0F, 255.0F, std::clamp(level, 0.0F, 1.0F)));
    };
    return {channel(0), channel(1), channel(2)};
}

std::string_view sheet_for(const EntityDef& entity_def) {
    return has_own_sheet(entity_def) ? entity_def.id : def(EntityType::spiderling).id;
}

/// The height of a tossed entity, in pixels. It bounces once.
float toss_height(Seconds since) {
    return 14 * arc(since / 330ms) + 4 * arc((since - 330ms) / 180ms);
}

/// A spider's sheet for a speed from 0 to 2. It has that many spines on its rump.
SpriteSheet with_speed_marks(const SpriteSheet& sheet, std::size_t speed, const std::array<Color, 3>& keys) {
    SpriteSheet tinted = sheet.team_colored(speed_colors[speed], keys);
    if (speed == 0) {
        return tinted;
    }
    const SpriteSheet spines =
        SpriteSheet("spines", sixteen_direction_rows).team_colored(speed_colors[speed]);
    return tinted.redrawn([&](const Bitmap& body, Vec2 facing) {
        Point rump;
        for (int behind = 1;; ++behind) {
            const Point next = world_to_pixel(facing * (-units_per_pixel * static_cast<float>(behind)));
            if (!body.area().contains(next) || body.at(next) == 0) {
                break;
            }
            rump = next;
        }
        const Bitmap& spine = spines.facing(facing, speed - 1);
        return stacked(stacked(body, spine, rump), body);
    });
}

const SpriteSheet& plain_splats() {
    static const SpriteSheet splats("splat", size_classes);
    return splats;
}

} // namespace sprite_loading
} // namespace

std::size_t size_class(EntityType type) {
    constexpr float radius_per_class = 10;
    return std::min(static_cast<std::size_t>(def(type).radius / radius_per_class),
                    std::size_t{size_classes - 1});
}

bool has_own_sheet(const EntityDef& entity_def) {
    return std::ranges::count(all_assets(), "sprites/" + std::string(entity_def.id) + ".xpm", &Asset::path) >
           0;
}

Gore::Gore(std::optional<Color> color)
    : drops{Color::hex(0xE03C74), Color::hex(0xA81C4E)}, splats(sprite_loading::plain_splats()) {
    if (color) {
        drops = {*color, dimmed(*color, 0.7F)};
        // Splats are dim, so that they are not mistaken for live entities.
        splats = splats.recolored({{Color::hex(0xD83C6C), dimmed(*color, 0.62F)},
                                   {Color::hex(0xA81C4E), dimmed(*color, 0.48F)},
                                   {Color::hex(0x701238), dimmed(*color, 0.34F)}});
    }
}

EntitySprites::TintedSheet::TintedSheet(const SpriteSheet& sheet)
    : awake(sheet),
      blinking(sheet.recolored(
          {{eye_color, sprite_loading::eyelid}, {sprite_loading::eye_glint, sprite_loading::eyelid}})) {}

EntitySprites::EntitySprites(const EntityDef& entity_def)
    : metadata_(read_sheet_metadata(
          entity_def.id,
          asset_text("sprites/" + std::string(sprite_loading::sheet_for(entity_def)) + ".xpm"))),
      plain_(SpriteSheet(sprite_loading::sheet_for(entity_def), metadata_.rows)),
      tinted_(metadata_.tint == SheetMetadata::Tint::hue ? sprite_loading::hues
                                                         : sprite_loading::speed_colors.size()),
      shadow_(metadata_.layer == SheetMetadata::Layer::floor || metadata_.unseen
                  ? Bitmap{}
                  : sprite_loading::make_shadow(entity_def.radius)),
      gore_(metadata_.gore),
      idle_frames_(plain_.awake.columns() - metadata_.windup_frames - metadata_.attacking_frames -
                   metadata_.waiting_frames),
      frames_per_unit_(static_cast<float>(idle_frames_) / (sprite_loading::stride * entity_def.radius)) {
    if (idle_frames_ < 1) {
        throw RuntimeError("the sheet " + std::string(entity_def.id) + " has no idle frames");
    }
}

const EntitySprites::TintedSheet& EntitySprites::tinted_sheet(std::uint8_t variant) const {
    const bool by_hue = metadata_.tint == SheetMetadata::Tint::hue;
    if (metadata_.tint == SheetMetadata::Tint::none || (!by_hue && variant == 0)) {
        return plain_;
    }
    const std::size_t tint = by_hue ? sprite_loading::hue_of(variant) : (variant - 1U) % tinted_.size();
    std::optional<TintedSheet>& cached = tinted_[tint];
    if (!cached) {
        cached.emplace(by_hue ? plain_.awake.team_colored(sprite_loading::hue_color(tint), metadata_.tinted)
                              : sprite_loading::with_speed_marks(plain_.awake, tint, metadata_.tinted));
    }
    return *cached;
}

Color EntitySprites::puff(std::uint8_t variant) const {
    return metadata_.tint == SheetMetadata::Tint::hue
               ? sprite_loading::hue_color(sprite_loading::hue_of(variant))
               : metadata_.gore.value_or(white);
}

std::size_t EntitySprites::column(const EntityView& entity, RenderTime now, float phase) const {
    const auto idle = static_cast<std::size_t>(idle_frames_);
    if (entity.appearance.pose == Pose::windup && metadata_.windup_frames > 0) {
        return idle + frame_at(now, sprite_loading::pose_period, metadata_.windup_frames, phase);
    }
    if (entity.appearance.pose == Pose::attacking && metadata_.attacking_frames > 0) {
        return idle + static_cast<std::size_t>(metadata_.windup_frames) +
               frame_at(now, sprite_loading::pose_period, metadata_.attacking_frames, phase);
    }
    if (entity.appearance.variant == 1 && metadata_.waiting_frames > 0) {
        return idle + static_cast<std::size_t>(metadata_.windup_frames + metadata_.attacking_frames) +
               frame_at(now, sprite_loading::waiting_period, metadata_.waiting_frames, phase);
    }
    if (metadata_.period) {
        return frame_at(now, *metadata_.period, idle_frames_, phase);
    }
    return (static_cast<std::size_t>(entity.walked * frames_per_unit_ + phase) + entity.id) % idle;
}

const Bitmap& EntitySprites::sprite(const EntityView& entity, RenderTime now) const {
    constexpr float blink_fraction = 0.05F;
    const float phase = sprite_loading::phase_offset(entity.id);
    const TintedSheet& sheets = tinted_sheet(entity.appearance.variant);
    return cell_of(cycle(now, 2900ms, phase) < blink_fraction ? sheets.blinking : sheets.awake, entity, now,
                   phase);
}

const Bitmap& EntitySprites::outline(const EntityView& entity, RenderTime now) const {
    const TintedSheet& sheets = tinted_sheet(entity.appearance.variant);
    if (!sheets.outlines) {
        sheets.outlines =
            sheets.awake.redrawn([](const Bitmap& body, Vec2) { return outline_of(body, threat_outline); });
    }
    return cell_of(*sheets.outlines, entity, now, sprite_loading::phase_offset(entity.id));
}

const Bitmap& EntitySprites::cell_of(const SpriteSheet& sheet, const EntityView& entity, RenderTime now,
                                     float phase) const {
    const std::size_t frame = column(entity, now, phase);
    if (metadata_.rows_by == SheetMetadata::Rows::facings) {
        return sheet.facing(entity.facing, frame);
    }
    return sheet.cell(
        metadata_.rows_by == SheetMetadata::Rows::variants ? entity.appearance.variant : entity.id, frame);
}

Point EntitySprites::draw_position(const EntityView& entity, RenderTime now) const {
    const int lift =
        metadata_.hover == 0
            ? 0
            : metadata_.hover + round_to_int(oscillate(now, 1300ms, sprite_loading::phase_offset(entity.id)));
    const bool tossed = metadata_.spawn_animation == SheetMetadata::SpawnAnimation::toss;
    return world_to_pixel(entity.position) -
           Point{0, tossed ? lift + round_to_int(sprite_loading::toss_height(entity.age)) : lift};
}

} // namespace buckshot::render
