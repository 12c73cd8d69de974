#include "client/render/story/dialogue_box.hpp"

#include "client/render/core/palette.hpp"
#include "client/render/story/reading_time.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/game/modes/campaign_defs.hpp"

#include <fmt/format.h>

#include <iterator>

namespace buckshot::render {
namespace {

/// No new conversation is queued while this many lines are waiting.
constexpr std::size_t max_queued_lines = 12;
constexpr RenderTime act_title_delay = 500ms;
constexpr RenderTime act_title_time = 3500ms;
constexpr RenderTime typing_time_per_letter = 14ms;

constexpr std::array<Color, DialogueBox::speakers.size()> speaker_colors{
    Color::hex(0xF4C860), Color::hex(0xE8F0FF), Color::hex(0xFF8C9C), Color::hex(0xF0DCB0)};

/// The script heading for this point of the run. Empty in phases that have no dialogue.
std::string heading_of(const View& view) {
    const CampaignState* const campaign = view.match_state.campaign();
    if (campaign == nullptr) {
        return {};
    }
    switch (campaign->phase) {
    case CampaignPhase::arrival: return "arrival";
    case CampaignPhase::lull: return fmt::format("after wave {}", view.wave);
    case CampaignPhase::egg: return fmt::format("egg of wave {}", view.wave);
    default: return {};
    }
}

bool opens_act(const View& view) {
    const std::optional<CampaignPhase> phase = view.match_state.phase();
    return view.wave % waves_per_act == 1 &&
           (phase == CampaignPhase::arrival || phase == CampaignPhase::wave);
}

} // namespace

DialogueBox::DialogueLine DialogueBox::parse(std::string_view line) {
    constexpr std::string_view separator = ": ";
    const std::size_t end = line.find(separator);
    const auto speaker = std::ranges::find(speakers, line.substr(0, end));
    if (end == std::string_view::npos || speaker == speakers.end()) {
        throw RuntimeError(fmt::format("text/campaign.txt names no known speaker in \"{}\"", line));
    }
    return {static_cast<std::size_t>(speaker - speakers.begin()), line.substr(end + separator.size())};
}

std::vector<std::string> DialogueBox::typed(std::span<const std::string> rows, std::size_t letters) {
    std::vector<std::string> shown;
    for (const std::string& row : rows) {
        const std::u32string characters = decode_utf8(row).substr(0, letters);
        letters -= characters.size();
        shown.push_back(encode_utf8(characters));
    }
    return shown;
}

DialogueBox::DialogueBox(OverlayCanvas text)
    : text_(text),
      blitter_(*text.canvas, TextureBlitter::Alpha::ignored),
      portraits_("portrait", speakers.size()) {}

void DialogueBox::clear() {
    titled_act_.reset();
    title_began_ = long_ago;
    heading_.clear();
    lines_.clear();
}

void DialogueBox::update(const RenderContext& context) {
    const View& view = context.view;
    if (view.mode != Mode::campaign || view.outcome != Outcome::running) {
        clear();
        return;
    }
    if (opens_act(view) && titled_act_ != act_of(view.wave)) {
        titled_act_ = act_of(view.wave);
        title_began_ = context.now + act_title_delay;
    }
    if (!lines_.empty() && context.now - line_began_ >= reading_time(lines_.front().words)) {
        lines_.erase(lines_.begin());
        line_began_ = context.now;
    }
    if (std::string heading = heading_of(view);
        !heading.empty() && heading != heading_ && lines_.size() < max_queued_lines) {
        heading_ = std::move(heading);
        line_began_ = lines_.empty() ? context.now : line_began_;
        std::ranges::transform(lines_under(script_, heading_), std::back_inserter(lines_), parse);
    }
}

void DialogueBox::add_to(overlay::Layout& overlays, const RenderContext& context) {
    add_act_title(overlays, context.now);
    if (!lines_.empty() && context.now > line_began_) {
        add_dialogue(overlays, context);
    }
}

void DialogueBox::add_act_title(overlay::Layout& overlays, RenderTime now) const {
    constexpr std::array<std::string_view, act_count> numerals{"I", "II", "III", "IV", "V"};
    const float age = progress(now, title_began_, act_title_time);
    const float opacity = quantize(std::min(age, 1 - age) * 7, 6);
    if (opacity <= 0) {
        return;
    }
    const auto act = static_cast<std::size_t>(*titled_act_);
    const std::string number = fmt::format("ACT {}", numerals[act]);
    const std::string_view name = lines_under(script_, "acts").at(act);
    const Font& font = *text_.font;
    const int size = 2 * font.width(name) + 8 <= text_.canvas->size().x ? 2 : 1;
    const Rect rect{0, 0, size * font.width(name) + 8, Font::line_height + (Font::cap_height + 3) * size};
    overlay::Request request = overlay::request_for(overlay::Kind::act_title, rect, text_.canvas->size());
    request.opacity = opacity;
    overlays.add(*text_.canvas, std::move(request), [=, this, &font](Point corner) {
        const Point top = corner + Point{rect.w / 2, 0};
        font.draw(number, top, {.color = gold_color, .align = Align::centre});
        font.draw(name, top + Point{0, Font::line_height},
                  {.color = white, .size = size, .align = Align::centre});

        // A horizontal line grows out from each side of the act number, and ends in a small square.
        const int gap = font.width(number) / 2 + 6;
        const int length =
            round_to_int(static_cast<float>(rect.w - 8 - 2 * gap) / 2 * std::min(age * 4, 1.0F));
        const int y = top.y + Font::cap_height / 2;
        for (const int side : {-1, 1}) {
            const int end = top.x + side * (gap + length);
            text_.canvas->fill({std::min(end, top.x + side * gap), y, length, 1}, gold_color);
            text_.canvas->fill(square({end, y}, 1), gold_color);
        }
    });
}

void DialogueBox::add_dialogue(overlay::Layout& overlays, const RenderContext& context) {
    const DialogueLine line = lines_.front();
    const int width = std::min(box_size.x, text_.text_width(context.options));
    const int words_width = text_width - (box_size.x - width);
    const std::vector<std::string> rows = text_.font->wrapped(line.words, words_width);
    const Point size{width, box_size.y + std::max(0, static_cast<int>(rows.size()) - 2) * Font::line_height};
    const auto letters = static_cast<std::size_t>((context.now - line_began_) / typing_time_per_letter);
    const auto paint = [=, this](Point corner) {
        const Color color = speaker_colors[line.speaker];
        const Rect box{corner.x, corner.y, size.x, size.y};
        text_.canvas->fill(box, text_shadow.faded(0.8F));
        text_.canvas->outline(box, color.faded(0.6F));

        const Bitmap& portrait = portraits_.cell(line.speaker, 0);
        const int inset = (box_size.y - portrait.area().h) / 2;
        blitter_.draw(portrait, {box.x + inset, box.y + inset + (box.h - box_size.y) / 2});

        const int height = static_cast<int>(rows.size() - 1) * Font::line_height + Font::cap_height;
        Point at{box.right() - words_width - 6, box.centre().y - height / 2};
        for (const std::string& row : typed(rows, letters)) {
            text_.font->draw(row, at, {.color = color});
            at.y += Font::line_height;
        }
    };
    overlays.add(*text_.canvas, text_.text_request(overlay::Kind::dialogue, size, context.options), paint);
}

} // namespace buckshot::render
