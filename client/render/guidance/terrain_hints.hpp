#pragma once

#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Explains kegs, the bell, gas and narrow gaps, each the first time that a local player comes near one.
class TerrainHints {
public:
    static constexpr RenderTime reading_time = 5s;
    /// The least time from the end of one hint to the start of the next.
    static constexpr RenderTime rest_time = 6s;

    /// No hint starts while `busy`, which is when there is something else to read.
    void update(const RenderContext& context, bool busy);
    /// Takes down the hint that is up. What has been explained stays explained, from run to run.
    void dismiss() { text_.clear(); }

    /// Empty if no hint is up.
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    enum class Feature : std::uint8_t { keg, bell, gas, narrow_gap, count };

    static std::optional<Feature> feature_at(const Terrain& terrain, TilePos pos);
    static std::string explanation(Feature feature, const RenderContext& context);

    EnumArray<Feature, bool> explained_{};
    std::string text_;
    RenderTime began_ = long_ago;
};

} // namespace buckshot::render
