#pragma once

#include "client/render/painter.hpp"
#include "client/render/sheet.hpp"

namespace buckshot::render {

/// The rows of the sheets that come in sizes: small, middling and large.
inline constexpr int size_classes = 3;

std::size_t size_class(MonsterKind kind);

inline constexpr Color eye_color = Color::hex(0xFF2A2A);
inline constexpr std::array soil_colors{Color::hex(0x6C4A28), Color::hex(0x94703E)};

/// Draws monsters of every kind, each from the sheet that bears its id unless a painter claims it.
/// A sheet is loaded when its monster is first seen.
class Bestiary {
public:
    /// `painters` must outlive it.
    explicit Bestiary(const Painters& painters = {});

    /// What lies on the floor beneath it: its shadow, or the soil that it is coming out of.
    void draw_beneath(Bitmap& frame, const MonsterView& monster, const Moment& moment) const;
    void draw(Bitmap& frame, const MonsterView& monster, const Moment& moment) const;
    /// The hole that a monster came out of.
    [[nodiscard]] const Bitmap& burrow(MonsterKind kind, MonsterId id) const;

private:
    struct Look {
        Sheet awake;
        Sheet blinking;
        Bitmap shadow;
        float frames_per_unit = 0; ///< Of its walk.
    };

    static Look load(const MonsterTraits& kind);
    [[nodiscard]] const Look& look_of(MonsterKind kind) const;

    std::array<const Painter*, monster_kinds.size()> claimants_{};
    mutable std::array<std::optional<Look>, monster_kinds.size()> looks_;
    Sheet burrow_art_;
};

} // namespace buckshot::render
