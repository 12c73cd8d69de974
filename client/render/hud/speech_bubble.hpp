#pragma once

#include "client/assets/script.hpp"
#include "client/gfx/font.hpp"
#include "client/render/core/camera.hpp"

namespace buckshot::render {

/// The rabbit's speech bubbles. Her lines are in text/rabbit.txt, under these headings.
class SpeechBubble {
public:
    static constexpr EnumArray<BarkTopic, std::string_view> headings{
        {"joined", "idle", "crowd", "hurt", "dying", "revived", "player_hurt", "player_down", "power_up",
         "market", "boss_coming", "boss_beaten"}};
    static constexpr int text_width = 150;

    /// She says every line on a topic before any comes again, starting at one that the run's seed picks.
    void update(const RenderContext& context);
    /// Forgets the last run.
    void clear();
    void draw(Canvas& canvas, const Font& font, const Camera& camera) const;

    /// Empty while she is silent.
    [[nodiscard]] std::string_view words() const { return words_; }

private:
    std::vector<ScriptSection> script_ = read_script("rabbit");
    EnumArray<BarkTopic, std::size_t> times_raised_;
    std::string_view words_;
    RenderTime began_{};
    float shown_ = 0;
    Vec2 position_; ///< Where she was last seen, so that her last words outlive her.
};

} // namespace buckshot::render
