#pragma once

#include "client/screens/core/common_widgets.hpp"
#include "common/base/qr_code.hpp"
#include "common/nat/hosting_status.hpp"

namespace buckshot::app {

// Widgets for the link that lets a browser join.

/// Draws a link as a QR code, which it keeps until the link changes.
class QrPicture {
public:
    /// While `link` is empty, the picture keeps its size and is blank.
    void set(const std::string& link);
    /// The side in pixels, with the margin that a scanner needs, at `module_size` pixels to a module.
    [[nodiscard]] int side(int module_size) const;
    /// As large as fits, in the middle of `rect`.
    void draw(ui::DrawList& draw, ui::Rect rect) const;

private:
    std::string link_;
    QrCode code_{.size = 57};
};

/// A link with dots in place of its invite.
std::string shortened_link(const std::string& link);
/// Who can join a session with its link, and why not if nobody can.
Advice link_advice(const GameSession& session);

} // namespace buckshot::app
