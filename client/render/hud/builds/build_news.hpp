#pragma once

#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The banners for a run's twists, for what a build gains, and for the course of Horde's night. They are
/// shown one at a time.
class BuildNews {
public:
    /// In order of priority. A banner with a higher one interrupts the banner on screen, which then comes
    /// back.
    enum class Topic : std::uint8_t { dawn, swarm, broodmother, gain, stakes, level };

    struct Item {
        Topic topic = Topic::level;
        std::string title;
        std::string words;
        Color color;
        RenderTime length{};
        RenderTime shown{}; ///< For how long it has been up.
    };

    void clear() { *this = {}; }
    /// While `busy`, which is when another banner is up, all but the most pressing wait.
    void update(const RenderContext& context, Seconds elapsed, bool busy);
    void add_to(overlay::Layout& overlays, OverlayCanvas text) const;

    /// The banner on screen. Null if there is none.
    [[nodiscard]] const Item* current() const {
        return queue_.empty() || waiting_ ? nullptr : &queue_.front();
    }

private:
    void follow_stakes(const View& view);
    void follow_night(const View& view);
    void on_event(const Event& event, const View& view);
    /// Replaces any other on the same topic, except for gains.
    void push(Item item);

    std::vector<Item> queue_; ///< In the order of their topics.
    bool waiting_ = false;
    std::optional<int> announced_loop_;
    std::optional<HordeState> last_night_;
    std::ptrdiff_t broodmothers_ = 0;
};

} // namespace buckshot::render
