#pragma once

#include "client/render/core/palette.hpp"
#include "client/render/entities/sheet_metadata.hpp"
#include "client/view/view.hpp"
#include "common/game/defs/entity_defs.hpp"

namespace buckshot::render {

/// The row count of sheets with one row per size: small, medium and large.
inline constexpr int size_classes = 3;

std::size_t size_class(EntityType type);

/// A type without its own sheet uses the spiderling's.
bool has_own_sheet(const EntityDef& entity_def);

/// The outline of every projectile that damages players. Nothing else uses this colour.
inline constexpr Color projectile_outline = Color::hex(0xFF3CA0);

/// The drops and splats that an entity leaves when it is hit or killed.
struct Gore {
    /// Uses shades of `color`, or a spider's colours if there is none.
    explicit Gore(std::optional<Color> color = {});

    std::array<Color, 2> drops;
    SpriteSheet splats;
};

/// The art of one entity type: the sprite sheet named after its id, and everything derived from that sheet.
class EntitySprites {
public:
    /// Throws RuntimeError if the sheet does not match its layout line.
    explicit EntitySprites(const EntityDef& entity_def);

    [[nodiscard]] const SheetMetadata& metadata() const { return metadata_; }
    [[nodiscard]] const Bitmap& shadow() const { return shadow_; }
    [[nodiscard]] const Gore& gore() const { return gore_; }

    /// The colour of the puff that the entity leaves when it despawns.
    [[nodiscard]] Color puff(std::uint8_t variant) const;
    /// The sprite for the entity's facing, pose, variant and walk cycle.
    [[nodiscard]] const Bitmap& sprite(const EntityView& entity, RenderTime now) const;
    /// The outline that goes round that sprite in high contrast.
    [[nodiscard]] const Bitmap& outline(const EntityView& entity, RenderTime now) const;
    /// Where the sprite's centre goes.
    [[nodiscard]] Point draw_position(const EntityView& entity, RenderTime now) const;

private:
    /// The sheet in one tint.
    struct TintedSheet {
        explicit TintedSheet(const SpriteSheet& sheet);

        SpriteSheet awake;
        SpriteSheet blinking;
        mutable std::optional<SpriteSheet> outlines; ///< Created on first use.
    };

    [[nodiscard]] const TintedSheet& tinted_sheet(std::uint8_t variant) const;
    [[nodiscard]] const Bitmap& cell_of(const SpriteSheet& sheet, const EntityView& entity, RenderTime now,
                                        float phase) const;
    [[nodiscard]] std::size_t column(const EntityView& entity, RenderTime now, float phase) const;

    SheetMetadata metadata_;
    TintedSheet plain_;
    mutable std::vector<std::optional<TintedSheet>> tinted_; ///< Each is created on first use.
    Bitmap shadow_;
    Gore gore_;
    int idle_frames_;
    float frames_per_unit_; ///< Walk frames per world unit walked.
};

} // namespace buckshot::render
