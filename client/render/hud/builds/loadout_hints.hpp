#pragma once

#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Explains each local player's gun and skill, overheating, and Horde's dodge, each once.
class LoadoutHints {
public:
    static constexpr RenderTime reading_time = 5s;
    /// The least time from the end of one hint to the start of the next.
    static constexpr RenderTime rest_time = 2s;

    /// No hint starts while `busy`, which is when there is something else to read.
    void update(const RenderContext& context, bool busy);
    /// Takes down the hint that is up. What has been explained stays explained, from run to run.
    void dismiss() { text_.clear(); }

    /// Empty if no hint is up.
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    /// Marks the hint as given. Empty if the player has none due.
    std::string next_hint(const RenderContext& context, const LocalPlayerView& local,
                          const PlayerView& player);

    EnumArray<Gun, bool> guns_{};
    PerLocalPlayer<EnumArray<Hunter, bool>> skills_{}; ///< Each player has a button of their own.
    bool overheating_ = false;
    bool dodge_ = false;
    std::string text_;
    RenderTime began_ = long_ago;
};

} // namespace buckshot::render
