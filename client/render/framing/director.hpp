#pragma once

#include "client/render/framing/follow_camera.hpp"
#include "client/render/framing/group_camera.hpp"

namespace buckshot::render {

/// Chooses between the camera for one player and the camera for a group, and passes the view from one to the
/// other without a jump as players join and leave.
class CameraDirector {
public:
    /// `canvas` gives the screen's size and the normal scale, and must outlive this object.
    explicit CameraDirector(const Canvas& canvas) : follow_(canvas), group_(canvas) {}

    /// Resets the cameras for a new run.
    void clear();
    /// `overscan` is how far the view may pass the world's edges to keep players clear of the HUD, in art
    /// pixels.
    void update(const RenderContext& context, Seconds elapsed, int overscan);
    /// Centres on `centre`, with no lead and no shake.
    void look_at(Vec2 centre);

    [[nodiscard]] const Panes& panes() const { return panes_; }
    /// What the server must send, for all that is on the screen or may be soon.
    [[nodiscard]] ViewSize needed_view(const RenderOptions& options) const;

private:
    FollowCamera follow_;
    GroupCamera group_;
    Panes panes_{follow_.camera()};
    bool grouped_ = false;
    /// Whom `follow_` showed in the last frame of this run, if anyone.
    PlayerId followed_ = PlayerId::none;
    Seconds alone_for_{}; ///< Time since the screen was last shared.
};

} // namespace buckshot::render
