#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/render_target.hpp"
#include "client/overlay/places.hpp"

#include <map>

namespace buckshot::overlay {

/// Something in the world that overlays must not hide.
struct Subject {
    gfx::Rect rect; ///< In screen pixels.
    /// A local player, a boss or an enemy shot. Even labels fade over these.
    bool vital = true;
};

/// Where an overlay is this frame.
struct Placement {
    Kind kind = Kind::counter;
    int index = 0;
    gfx::Rect rect; ///< The screen pixels that it covers, without any part that hangs over the edge.
    float opacity = 1;
};

/// The one layout for everything that is drawn over the fight.
///
/// Each frame, owners add their overlays, and `arrange` places them greedily in the order of `Kind`. It
/// guarantees two things. No two overlays overlap: one that finds no room is left out of that frame. And no
/// overlay is more than `max_opacity_over_subject` opaque over a subject: it moves to another of its spots if
/// that is clear, and otherwise fades. The cost is overlays x (overlays + subjects) rectangle tests.
class Layout {
public:
    static constexpr float max_opacity_over_subject = 0.4F;

    /// Draws an overlay, inside its requested size, with its top left at `corner`.
    using Painter = std::function<void(gfx::Point corner)>;

    /// `world` must outlive the layout. Overlays may be on any canvas that covers the same screen.
    explicit Layout(const gfx::Canvas& world)
        : world_(&world), faded_(*world.renderer(), gfx::RenderTarget::Alpha::transparent) {}

    /// Sends every overlay back to its first spot, for a new run.
    void clear() { memory_.clear(); }
    /// Forgets the last frame's overlays.
    void begin(gfx::RenderTime now, std::vector<Subject> subjects);
    /// `canvas`, and whatever `paint` refers to, must live until the next `begin`.
    void add(const gfx::Canvas& canvas, Request request, Painter paint);
    /// Adds an overlay at the spots that `request_for` gives it.
    void add(const gfx::Canvas& canvas, Kind kind, gfx::Rect rect, Painter paint, int index = 0);
    /// Keeps overlays out of a part of a menu. While there is one, they also stay near their first spots.
    void reserve(const gfx::Canvas& canvas, gfx::Rect rect);
    void arrange();
    void draw();

    [[nodiscard]] std::span<const Placement> placements() const { return placements_; }
    /// The overlays that found no room.
    [[nodiscard]] std::span<const Kind> left_out() const { return left_out_; }

private:
    struct Item {
        const gfx::Canvas* canvas = nullptr;
        Request request;
        Painter paint;
    };

    /// What an overlay keeps between frames.
    struct Memory {
        std::size_t spot = 0;
        gfx::RenderTime moved{};
        float opacity = 1;
    };

    /// A spot that has room, after sliding.
    struct Candidate {
        std::size_t spot = 0;
        gfx::Point corner;
        gfx::Rect rect;      ///< In screen pixels.
        float clearance = 1; ///< 0 over a subject, rising to 1 at a safe distance from all.
    };

    using Key = std::pair<Kind, int>;

    [[nodiscard]] std::optional<Candidate> try_spot(const Item& item, std::size_t index) const;
    [[nodiscard]] float clearance(Kind kind, gfx::Rect rect) const;
    [[nodiscard]] std::optional<Candidate> choose(const Item& item, const Memory* before) const;

    const gfx::Canvas* world_;
    gfx::RenderTarget faded_;
    gfx::RenderTime now_{};
    gfx::RenderTime arranged_at_{};
    std::vector<Subject> subjects_;
    std::vector<gfx::Rect> menu_;
    std::vector<Item> items_;
    std::vector<Placement> placements_;
    std::vector<std::function<void()>> painters_; ///< One for each placement.
    std::vector<Kind> left_out_;
    std::map<Key, Memory> memory_;
};

} // namespace buckshot::overlay
