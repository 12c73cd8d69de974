#pragma once

#include "client/assets/script.hpp"
#include "client/gfx/font.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/gfx/texture_blitter.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Tells the campaign's story during play, from text/campaign.txt: the title of each act, and the talk
/// along the bottom edge. It takes no input and holds nothing up.
class Narrator {
public:
    static constexpr Point box_size{300, 38};
    static constexpr int text_width = 252;

    /// In the order of the rows of the sheet `portrait`.
    static constexpr auto speakers = std::to_array<std::string_view>({"Prince", "Rabbit", "Queen", "Letter"});

    struct Line {
        std::size_t speaker = 0;
        std::string_view words;
    };

    /// From "Speaker: words". Throws a Failure if there is no such speaker.
    static Line parse(std::string_view line);

    /// Both must outlive it.
    Narrator(Canvas& canvas, const Font& font);

    void update(const Moment& moment);
    /// Forgets the last run.
    void clear();
    void draw(SceneTime now);

    /// Empty if nobody is speaking.
    [[nodiscard]] std::string_view words() const { return talk_.empty() ? "" : talk_.front().words; }

private:
    void draw_act_title(SceneTime now) const;
    void draw_talk(SceneTime now);

    Canvas* canvas_;
    const Font* font_;
    Projector projector_;
    Sheet portraits_;
    std::vector<Passage> script_ = read_script("campaign");

    std::optional<int> titled_act_;
    SceneTime title_began_ = long_ago;
    std::string cue_;        ///< The heading of the talk that was last begun.
    std::vector<Line> talk_; ///< What is left of it.
    SceneTime line_began_{};
};

} // namespace buckshot::render
