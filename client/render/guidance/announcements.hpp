#pragma once

#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The banners for a road, an objective and an elite. They are shown one at a time.
class Announcements {
public:
    /// The most pressing first. One that is more pressing takes the place of the one that is up, which comes
    /// back after it.
    enum class Topic : std::uint8_t { outcome, loss, road, objective, elite };

    struct Announcement {
        Topic topic = Topic::outcome;
        std::string title;
        std::string words;
        Color color;
        RenderTime made{};
        EntityId elite = 0; ///< Whose traits are yet to be named.
    };

    void clear() { *this = {}; }
    void update(const RenderContext& context);
    void add_to(overlay::Layout& overlays, OverlayCanvas text, const RenderContext& context) const;

    /// The one that is up or about to be. Null if there is none.
    [[nodiscard]] const Announcement* current() const { return queue_.empty() ? nullptr : &queue_.front(); }

private:
    void follow_objective(const RenderContext& context);
    void on_event(const Event& event, const RenderContext& context);
    /// Replaces any other on the same topic.
    void push(Announcement announcement);
    void drop(Topic topic, RenderTime now);

    std::vector<Announcement> queue_;   ///< In the order of their topics.
    RenderTime began_ = long_ago;       ///< When the first in the queue goes up.
    std::optional<int> announced_wave_; ///< The wave whose objective is under way.
};

} // namespace buckshot::render
