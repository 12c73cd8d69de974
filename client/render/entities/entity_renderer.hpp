#pragma once

#include "client/render/core/render_layer.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "common/base/enum_array.hpp"

namespace buckshot::render {

/// Draws monsters of every kind, each from the sheet that bears its id unless a painter claims it.
/// A sheet is loaded when its monster is first seen.
class Bestiary {
public:
    /// `painters` must outlive it.
    explicit Bestiary(const Painters& painters = {});

    /// What lies on the floor beneath it: its shadow, or the soil that it is coming out of.
    void draw_beneath(Bitmap& frame, const MonsterView& monster, const Moment& moment) const;
    /// All those that lie flat.
    void draw_ground(Bitmap& frame, const Moment& moment) const;
    /// One that stands, in its turn from north to south.
    void draw(Bitmap& frame, const MonsterView& monster, const Moment& moment) const;
    /// What nothing may hide: shots, and where a monster is about to go.
    void draw_air(Bitmap& frame, const Moment& moment) const;

    /// Null for a kind that a painter claims.
    [[nodiscard]] const MonsterLook* look_of(MonsterKind kind) const;
    /// The hole that a monster came out of; null if it came some other way.
    [[nodiscard]] const Bitmap* burrow(MonsterKind kind, MonsterId id) const;
    [[nodiscard]] const Gore& gore(MonsterKind kind) const;

private:
    void draw_body(Bitmap& frame, const MonsterLook& look, const MonsterView& monster,
                   const Moment& moment) const;
    void draw_armour(Bitmap& frame, const MonsterView& monster, Point at, SceneTime now) const;

    ByEnum<MonsterKind, const Painter*> claimants_;
    mutable ByEnum<MonsterKind, std::unique_ptr<const MonsterLook>> looks_;
    Sheet burrow_art_;
    Sheet shield_art_;
    Gore plain_gore_;
};

} // namespace buckshot::render
