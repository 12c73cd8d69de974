#pragma once

#include "client/render/entities/sheet_metadata.hpp"
#include "client/view/view.hpp"
#include "common/game/defs/entity_defs.hpp"

namespace buckshot::render {

/// The rows of the sheets that come in sizes: small, middling and large.
inline constexpr int size_classes = 3;

std::size_t size_class(EntityType type);

/// A kind without one borrows the spiderling's.
bool has_own_sheet(const EntityDef& entity_def);

/// Round every shot that hurts players, and nothing else.
inline constexpr Color projectile_outline = Color::hex(0xFF3CA0);

/// With `fraction` of its light.
Color dimmed(Color color, float fraction);

/// What a monster leaves when it is hurt.
struct Gore {
    /// The splats that are drawn for a spider, or else those in shades of `color`.
    explicit Gore(std::optional<Color> color = {});

    std::array<Color, 2> drops;
    SpriteSheet splats;
};

/// The art of one kind of monster: the sheet that bears its id, and all that follows from it.
class EntitySprites {
public:
    /// Throws a Failure if the sheet does not fit its layout.
    explicit EntitySprites(const EntityDef& entity_def);

    [[nodiscard]] const SheetMetadata& metadata() const { return metadata_; }
    [[nodiscard]] const Bitmap& shadow() const { return shadow_; }
    [[nodiscard]] const Gore& gore() const { return gore_; }

    /// Of the puff that it leaves when it goes unhurt.
    [[nodiscard]] Color puff(std::uint8_t variant) const;
    /// For its facing, pose, variant and step.
    [[nodiscard]] const Bitmap& sprite(const EntityView& entity, RenderTime now) const;
    /// Where the sprite's centre goes.
    [[nodiscard]] Point draw_position(const EntityView& entity, RenderTime now) const;

private:
    /// The sheet in one tint.
    struct TintedSheet {
        explicit TintedSheet(const SpriteSheet& sheet);

        SpriteSheet awake;
        SpriteSheet blinking;
    };

    [[nodiscard]] const TintedSheet& tinted_sheet(std::uint8_t variant) const;
    [[nodiscard]] std::size_t column(const EntityView& entity, RenderTime now, float own) const;

    SheetMetadata metadata_;
    TintedSheet plain_;
    mutable std::vector<std::optional<TintedSheet>> tinted_; ///< Each is made when it is first seen.
    Bitmap shadow_;
    Gore gore_;
    int idle_frames_;
    float frames_per_unit_; ///< Of its walk.
};

} // namespace buckshot::render
