#include "client/render/hud/banners.hpp"

#include "client/render/core/palette.hpp"
#include "client/render/hud/hints.hpp"
#include "common/base/utf8.hpp"

#include <fmt/format.h>

#include <iterator>

namespace buckshot::render {
namespace {

constexpr Color band_color{3, 8, 10, 150};
/// How far the lines above and below a band stick out at each end.
constexpr int rule_overhang = 5;
/// What a band adds to the width of small text.
constexpr int band_padding = 28;

/// Centred lines of text on a dark band, which opens from its middle.
struct Banner {
    std::vector<std::string> lines;
    Color color = text_color;
    int text_size = 1;
    float open = 1;
    std::vector<std::string> small_print; ///< Goes under `lines`, in plain text.

    [[nodiscard]] Point size(OverlayCanvas on) const {
        return {std::max((on.widest(lines) + Font::cap_height) * text_size,
                         on.widest(small_print) + Font::cap_height) +
                    4 * rule_overhang,
                (static_cast<int>(lines.size() - 1) * Font::line_height + Font::cap_height) * text_size + 15 +
                    static_cast<int>(small_print.size()) * Font::line_height};
    }

    void draw(OverlayCanvas on, Point corner) const {
        const Point full = size(on);
        const int half = round_to_int(static_cast<float>(full.x - 1) / 2 * std::min(open * 2, 1.0F) - 0.5F);
        const Rect rules{corner.x + full.x / 2 - half, corner.y, 2 * half, full.y};
        on.canvas->fill({rules.x + rule_overhang, rules.y + 1, rules.w - 2 * rule_overhang, rules.h - 2},
                        band_color.faded(open));
        for (const int y : {rules.y, rules.bottom() - 1}) {
            on.canvas->fill({rules.x, y, rules.w, 1}, color.faded(open));
        }
        Point at{rules.centre().x, corner.y + 7};
        for (std::size_t i = 0; i < lines.size() && open >= 0.5F; ++i) {
            on.font->draw(lines[i], at, {.color = color, .size = text_size, .align = Align::centre});
            at.y += Font::line_height * text_size;
        }
        at.y -= (Font::line_height - Font::cap_height) * (text_size - 1);
        for (std::size_t i = 0; i < small_print.size() && open >= 0.5F; ++i) {
            on.font->draw(small_print[i], at, {.align = Align::centre});
            at.y += Font::line_height;
        }
    }
};

void add_banner(overlay::Layout& overlays, OverlayCanvas hud, overlay::Kind kind, const Banner& banner) {
    if (banner.open > 0) {
        const Point size = banner.size(hud);
        overlays.add(*hud.canvas, kind, {0, 0, size.x, size.y},
                     [=](Point corner) { banner.draw(hud, corner); });
    }
}

/// Wraps `text` into lines of about equal width, so that the last is not one word.
std::vector<std::string> balanced_lines(const Font& font, std::string_view text, int max_width) {
    constexpr int step = 12;
    std::vector<std::string> lines = font.wrapped(text, max_width);
    for (int width = max_width - step; lines.size() > 1 && width > max_width / 2; width -= step) {
        std::vector<std::string> narrower = font.wrapped(text, width);
        if (narrower.size() > lines.size()) {
            break;
        }
        lines = std::move(narrower);
    }
    return lines;
}

/// Wraps each line of `text` by itself.
std::vector<std::string> paragraph_lines(const Font& font, std::string_view text, int max_width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::ranges::move(balanced_lines(font, take_until(text, '\n'), max_width), std::back_inserter(lines));
    }
    return lines;
}

/// On a shared screen it starts with the number of the player whose life it was.
std::string lives_left_line(const RenderContext& context) {
    const LocalPlayerView* const loser =
        is_shared(context.view) ? context.view.find_local(context.life_lost_by) : nullptr;
    return (loser != nullptr ? fmt::format("PLAYER {}: ", loser->index + 1) : "") +
           (context.lives_left == 1 ? "LAST LIFE!" : fmt::format("{} LIVES LEFT", context.lives_left));
}

} // namespace

void add_banners(overlay::Layout& overlays, OverlayCanvas hud, const RenderContext& context) {
    const View& view = context.view;
    if (view.outcome != Outcome::running) {
        return;
    }
    if (const float age = progress(context.now, context.life_lost, life_lost_time); context.lives_left > 0) {
        add_banner(overlays, hud, overlay::Kind::life_banner,
                   {{lives_left_line(context)},
                    danger_color,
                    2,
                    quantize(std::min(0.2F + age * 20, (1 - age) * 12), 8)});
    }
    const std::optional<CampaignPhase> phase = view.match_state.phase();
    if (phase != CampaignPhase::arrival && phase != CampaignPhase::lull && view.match_state.bosses.empty()) {
        const float age = progress(context.now, context.wave_began, wave_banner_time);
        add_banner(overlays, hud, overlay::Kind::wave_banner,
                   {{fmt::format("WAVE {}", view.wave)},
                    age < 0.17F && context.options.flash > 0 ? white : gold_color,
                    2,
                    quantize(std::min(0.2F + age * 10, (1 - age) * 7), 8)});
    }
}

void add_hint(overlay::Layout& overlays, OverlayCanvas text, const RenderContext& context,
              std::string_view hint) {
    // What the touch stick and SHOT take from the width of a desktop's screen.
    constexpr float controls_fraction = 0.6F;
    const Point canvas = text.canvas->size();
    const int room = context.options.text_strip
                         ? text.text_width(context.options)
                         : canvas.x - round_to_int(static_cast<float>(canvas.y) * controls_fraction);
    Banner banner;
    banner.lines = paragraph_lines(*text.font, hint, std::max(room, 160) - band_padding);
    if (!banner.lines.empty()) {
        overlays.add(*text.canvas, text.text_request(overlay::Kind::hint, banner.size(text), context.options),
                     [=](Point corner) { banner.draw(text, corner); });
    }
}

void add_announcement(overlay::Layout& overlays, OverlayCanvas text, const std::string& title,
                      std::string_view words, Color color, float open, overlay::Kind kind) {
    // A short screen has no room for large letters above the player.
    constexpr int least_height_for_large_title = 340;
    const Point canvas = text.canvas->size();
    const int room = canvas.x - band_padding - 4;
    const bool large =
        canvas.y >= least_height_for_large_title && text.font->width(title, 2) + Font::cap_height <= room;
    add_banner(overlays, text, kind,
               {{title}, color, large ? 2 : 1, open, paragraph_lines(*text.font, words, room)});
}

} // namespace buckshot::render
