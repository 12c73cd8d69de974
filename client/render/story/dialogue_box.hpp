#pragma once

#include "client/assets/script.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/gfx/texture_blitter.hpp"
#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Shows the campaign's story during play, from text/campaign.txt: the title of each act, and dialogue along
/// the bottom edge. It takes no input and never pauses the game.
class DialogueBox {
public:
    /// A box that has to be narrower grows taller instead.
    static constexpr Point box_size{300, 38};
    static constexpr int text_width = 252;

    /// In the order of the rows of the sheet `portrait`.
    static constexpr auto speakers = std::to_array<std::string_view>({"Prince", "Rabbit", "Queen", "Letter"});

    struct DialogueLine {
        std::size_t speaker = 0;
        std::string_view words;
    };

    /// Parses "Speaker: words". Throws RuntimeError if the speaker is unknown.
    static DialogueLine parse(std::string_view line);

    /// The part of `rows` that shows once this many letters have been typed.
    static std::vector<std::string> typed(std::span<const std::string> rows, std::size_t letters);

    /// What `text` points to must outlive this object.
    explicit DialogueBox(OverlayCanvas text);

    void update(const RenderContext& context);
    /// Starts the current line again. Call it while something else has the box's place.
    void hold(RenderTime now) { line_began_ = now; }
    /// Resets the dialogue for a new run.
    void clear();
    void add_to(overlay::Layout& overlays, const RenderContext& context);

    /// Empty if nobody is speaking.
    [[nodiscard]] std::string_view words() const { return lines_.empty() ? "" : lines_.front().words; }

private:
    void add_act_title(overlay::Layout& overlays, RenderTime now) const;
    void add_dialogue(overlay::Layout& overlays, const RenderContext& context);

    OverlayCanvas text_;
    TextureBlitter blitter_;
    SpriteSheet portraits_;
    std::vector<ScriptSection> script_ = read_script("campaign");

    std::optional<int> titled_act_;
    RenderTime title_began_ = long_ago;
    std::string heading_;             ///< The script heading of the latest conversation.
    std::vector<DialogueLine> lines_; ///< The lines still to show, starting with the current one.
    RenderTime line_began_{};
};

} // namespace buckshot::render
