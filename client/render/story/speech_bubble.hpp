#pragma once

#include "client/assets/script.hpp"
#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/panes.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The rabbit companion's speech bubbles. Her lines are in text/rabbit.txt, under `headings`.
class SpeechBubble {
public:
    static constexpr EnumArray<BarkTopic, std::string_view> headings{
        {"joined", "idle", "crowd", "hurt", "dying", "revived", "player_hurt", "player_down", "power_up",
         "market", "boss_coming", "boss_beaten"}};
    static constexpr int text_width = 150;

    /// Cycles through every line of a topic before repeating any. The run's seed picks the first line.
    void update(const RenderContext& context);
    /// Resets the bubble for a new run.
    void clear();
    /// The bubble goes above or below the rabbit, and to whichever side hides nothing.
    void add_to(overlay::Layout& overlays, OverlayCanvas text, const Panes& panes) const;

    /// Empty while no bubble is shown.
    [[nodiscard]] std::string_view words() const { return words_; }

private:
    std::vector<ScriptSection> script_ = read_script("rabbit");
    EnumArray<BarkTopic, std::size_t> topic_counts_;
    std::string_view words_;
    RenderTime began_{};
    float opacity_ = 0;
    Vec2 position_; ///< The rabbit's last known position, so that the bubble can remain after she dies.
};

} // namespace buckshot::render
