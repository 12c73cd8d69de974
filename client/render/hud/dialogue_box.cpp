#include "client/render/hud/dialogue_box.hpp"

#include "client/render/core/palette.hpp"
#include "client/render/hud/hud_metrics.hpp"
#include "client/render/hud/reading_time.hpp"
#include "common/base/error.hpp"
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

DialogueBox::DialogueBox(Canvas& canvas, const Font& font)
    : canvas_(&canvas),
      font_(&font),
      blitter_(canvas, TextureBlitter::Alpha::ignored),
      portraits_("portrait", speakers.size()) {}

void DialogueBox::clear() {
    titled_act_.reset();
    title_began_ = long_ago;
    heading_.clear();
    lines_.clear();
}

void DialogueBox::update(const RenderContext& context) {
    const View& view = context.view;
    column_ = text_column(*canvas_, context.options);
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

void DialogueBox::draw(RenderTime now) {
    draw_act_title(now);
    if (!lines_.empty()) {
        draw_dialogue(now);
    }
}

void DialogueBox::draw_act_title(RenderTime now) const {
    constexpr std::array<std::string_view, act_count> numerals{"I", "II", "III", "IV", "V"};
    const int title_top = is_narrow(canvas_->size().x) ? 160 : 84;
    const float age = progress(now, title_began_, act_title_time);
    const float opacity = quantize(std::min(age, 1 - age) * 7, 6);
    if (opacity <= 0) {
        return;
    }
    const auto act = static_cast<std::size_t>(*titled_act_);
    const std::string number = fmt::format("ACT {}", numerals[act]);
    const std::string_view name = lines_under(script_, "acts").at(act);
    const int middle = canvas_->size().x / 2;
    const Color gold = gold_color.faded(opacity);
    font_->draw(number, {middle, title_top}, {.color = gold, .align = Align::centre});
    font_->draw(name, {middle, title_top + Font::line_height},
                {.color = white.faded(opacity), .size = 2, .align = Align::centre});

    // A horizontal line grows out from each side of the act number, and ends in a small square.
    const int gap = font_->width(number) / 2 + 6;
    const int line_length =
        round_to_int(static_cast<float>(font_->width(name) - gap) * std::min(age * 4, 1.0F));
    const int y = title_top + Font::cap_height / 2;
    for (const int side : {-1, 1}) {
        const int end = middle + side * (gap + line_length);
        canvas_->fill({std::min(end, middle + side * gap), y, line_length, 1}, gold);
        canvas_->fill(square({end, y}, 1), gold);
    }
}

void DialogueBox::draw_dialogue(RenderTime now) {
    constexpr int box_margin = 4;
    const auto [speaker, words] = lines_.front();
    const Color color = speaker_colors[speaker];
    const int width = std::min(box_size.x, column_.w);
    const int words_width = text_width - (box_size.x - width);
    const std::vector<std::string> rows = font_->wrapped(words, words_width);
    const int box_height = box_size.y + std::max(0, static_cast<int>(rows.size()) - 2) * Font::line_height;
    const Rect box{column_.x + (column_.w - width) / 2, canvas_->size().y - box_height - box_margin, width,
                   box_height};
    canvas_->fill(box, text_shadow.faded(0.8F));
    canvas_->outline(box, color.faded(0.6F));

    const Bitmap& portrait = portraits_.cell(speaker, 0);
    const int inset = (box_size.y - portrait.area().h) / 2;
    blitter_.blit(portrait, {(box.x + inset) * canvas_->scale(),
                             (box.y + inset + (box.h - box_size.y) / 2) * canvas_->scale()});

    const int height = static_cast<int>(rows.size() - 1) * Font::line_height + Font::cap_height;
    Point at{box.right() - words_width - 6, box.centre().y - height / 2};
    auto typed = static_cast<std::size_t>((now - line_began_) / typing_time_per_letter);
    for (const std::string& row : rows) {
        font_->draw(std::string_view(row).substr(0, typed), at, {.color = color});
        typed -= std::min(typed, row.size());
        at.y += Font::line_height;
    }
}

} // namespace buckshot::render
