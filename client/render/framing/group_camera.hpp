// The camera for players who share a screen: a dynamic split screen, with Voronoi cells for panes.
//
// Every followed player has a camera of their own, which covers the whole screen, and each pixel is shown by
// the camera of the player who is nearest to it on the screen (panes.hpp). Cameras that agree make one
// picture. So there is no split mode to switch into, and a frame goes like this:
//
//  1. Zoom steps out to a wider whole-number scale when the group outgrows the normal one (zoom.hpp).
//  2. If that is not enough, strips of empty ground are cut out of the longest gaps between the players
//     (group_layout.hpp). Each camera's target is the middle of what is left, plus the strips on its player's
//     near side. A strip starts from no width, so panes slide apart from one picture and back into it, lie as
//     their players do, and are shared by players who are close.
//  3. Each camera follows its target on a critically damped spring, which smooths what does jump: joins,
//     leaves and teleports. Cameras with the same target lock together once they meet.
//  4. A camera is pushed as far as it must be to keep its player on the screen.
//
// A player who appears out of sight gets a cell that grows from a sliver, and the cell of one who has gone
// shrinks away. A teleport is one of each.
//
// Invariants: every followed player is on the screen and in their own pane on every frame, and a picture at
// rest has a whole-number scale and lies on the art grid. The cost is negligible beside drawing.

#pragma once

#include "client/render/core/panes.hpp"
#include "client/render/core/render_context.hpp"
#include "client/render/framing/zoom.hpp"

#include <map>

namespace buckshot::render {

class GroupCamera {
public:
    /// `canvas` gives the screen's size and the normal scale, and must outlive this object.
    explicit GroupCamera(const Canvas& canvas) : canvas_(&canvas) {}

    /// Forgets everyone, so that the next update frames the group at once.
    void clear();
    /// Starts from a view at the normal scale that is centred on `centre` and follows `player`.
    void start_from(Vec2 centre, const PlayerView& player);
    /// Lets the view go this many world units past the world's edges.
    void set_overscan(float units) { overscan_ = units; }
    /// The view must have at least one followed player.
    void update(const RenderContext& context, Seconds elapsed);

    [[nodiscard]] Panes panes() const;
    /// What the server must send, for all that is on the screen or may be soon.
    [[nodiscard]] ViewSize needed_view() const;
    /// Whether there is one picture of one player at the normal scale, which FollowCamera can take over.
    [[nodiscard]] bool shows_one_player() const { return rigs_.size() == 1 && !zoom_.needs_wide_view(); }

private:
    /// One player's camera. Positions are in the world.
    struct Rig {
        PlayerId player = PlayerId::none; ///< None once the player has gone.
        int serial = 0;
        Color color;
        Vec2 position; ///< The player's.
        Vec2 centre;   ///< What is at the screen's centre.
        Vec2 velocity;
        Vec2 target;
        float openness = 1; ///< 0 to 1: how far the rig's cell has grown, or how much of it is left.

        [[nodiscard]] bool has_gone() const { return player == PlayerId::none; }
    };

    [[nodiscard]] Vec2 view_at(float scale) const;
    [[nodiscard]] float wide() const;
    [[nodiscard]] float scale() const { return zoom_.scale(canvas_->pixel_size(), wide()); }
    [[nodiscard]] Aabb bounds() const;
    [[nodiscard]] Zoom::Fit fit() const;
    /// The targets of `players` at a scale.
    [[nodiscard]] std::vector<Vec2> targets(std::span<const Vec2> players, float scale,
                                            const View& view) const;
    [[nodiscard]] float handicap(const Rig& rig) const;

    /// Gives each of `players` a rig, in their order and ahead of the rigs of those who have gone.
    void match_rigs(const std::vector<const PlayerView*>& players, Seconds elapsed);
    void move_rig(Rig& rig, Vec2 target, Seconds elapsed) const;
    void lock_rigs_together(std::size_t count);
    void update_dividers(Seconds elapsed);

    const Canvas* canvas_;
    float overscan_ = 0;
    Zoom zoom_;
    Aabb group_; ///< Holds the followed players.
    std::vector<Rig> rigs_;
    int rigs_made_ = 0;
    Vec2 shake_;
    /// By the serials of two rigs: the opacity of the line between them. Above 1, it has yet to start fading.
    std::map<std::pair<int, int>, float> dividers_;
};

} // namespace buckshot::render
