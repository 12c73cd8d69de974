#pragma once

#include "client/render/core/render_context.hpp"
#include "client/render/entities/sheet_metadata.hpp"

namespace buckshot::render {

/// The rows of the sheets that come in sizes: small, middling and large.
inline constexpr int size_classes = 3;

std::size_t size_class(MonsterKind kind);

/// A kind without one borrows the spiderling's.
bool has_own_sheet(const MonsterTraits& kind);

inline constexpr Color eye_color = Color::hex(0xFF2A2A);
/// Round every shot that hurts players, and nothing else.
inline constexpr Color shot_rim = Color::hex(0xFF3CA0);

/// With `share` of its light.
Color dimmed(Color color, float share);

/// What a monster leaves when it is hurt.
struct Gore {
    /// The splats that are drawn for a spider, or else those in shades of `color`.
    explicit Gore(std::optional<Color> color = {});

    std::array<Color, 2> drops;
    Sheet splats;
};

/// The art of one kind of monster: the sheet that bears its id, and all that follows from it.
class MonsterLook {
public:
    /// Throws a Failure if the sheet does not fit its layout.
    explicit MonsterLook(const MonsterTraits& kind);

    [[nodiscard]] const SheetLayout& layout() const { return layout_; }
    [[nodiscard]] const Bitmap& shadow() const { return shadow_; }
    [[nodiscard]] const Gore& gore() const { return gore_; }

    /// Of the puff that it leaves when it goes unhurt.
    [[nodiscard]] Color puff(std::uint8_t variant) const;
    /// For its facing, pose, variant and step.
    [[nodiscard]] const Bitmap& sprite(const MonsterView& monster, SceneTime now) const;
    /// Where the sprite's centre goes.
    [[nodiscard]] Point place(const MonsterView& monster, SceneTime now) const;

private:
    /// The sheet in one tint.
    struct Coat {
        explicit Coat(const Sheet& sheet);

        Sheet awake;
        Sheet blinking;
    };

    [[nodiscard]] const Coat& coat(std::uint8_t variant) const;
    [[nodiscard]] std::size_t column(const MonsterView& monster, SceneTime now, float own) const;

    SheetLayout layout_;
    Coat plain_;
    mutable std::vector<std::optional<Coat>> tinted_; ///< Each is made when it is first seen.
    Bitmap shadow_;
    Gore gore_;
    int idle_frames_;
    float frames_per_unit_; ///< Of its walk.
};

} // namespace buckshot::render
