#include "client/render/hud/speech_bubble.hpp"

#include "client/render/hud/reading_time.hpp"

namespace buckshot::render {

void SpeechBubble::clear() {
    topic_counts_ = {};
    words_ = {};
}

void SpeechBubble::update(const RenderContext& context) {
    constexpr RenderTime fade_time = 150ms;
    const View& view = context.view;
    for (const Event& event : view.events) {
        if (event.kind == EventKind::bark && event.number < enum_count<BarkTopic>) {
            const auto topic = static_cast<BarkTopic>(event.number);
            const std::vector<std::string_view> lines = lines_under(script_, headings[topic]);
            const std::size_t first = mix(view.seed, event.number) % lines.size();
            words_ = lines[(first + topic_counts_[topic]++) % lines.size()];
            began_ = context.now;
            position_ = event.position;
        }
    }
    const RenderTime left = began_ + reading_time(words_) - context.now;
    if (words_.empty() || left <= 0s) {
        words_ = {};
        return;
    }
    opacity_ = quantize(static_cast<float>(std::min(context.now - began_, left) / fade_time), 3);
    if (const auto companion = std::ranges::find(view.entities, EntityType::companion, &EntityView::type);
        companion != view.entities.end()) {
        position_ = companion->position;
    }
}

void SpeechBubble::draw(Canvas& canvas, const Font& font, const Camera& camera) const {
    constexpr Color bubble_color = Color::hex(0xFFF8E8);
    constexpr Color words_color = Color::hex(0x2A1A30);
    constexpr Point padding{5, 4};
    constexpr int row_height = 10;
    constexpr int tail_length = 4;
    constexpr Point tip_offset{0, -22};
    const Point tip = camera.to_canvas(position_) + tip_offset;
    if (words_.empty() || !canvas.bounds().contains(tip)) {
        return;
    }
    const std::vector<std::string> rows = font.wrapped(words_, text_width);
    int width = 0;
    for (const std::string& row : rows) {
        width = std::max(width, font.width(row));
    }
    const Point size{width + 2 * padding.x, static_cast<int>(rows.size()) * row_height + 2 * padding.y - 2};
    const Rect bubble{std::max(2, std::min(tip.x - size.x / 2, canvas.size().x - size.x - 2)),
                      std::max(2, tip.y - tail_length - size.y), size.x, size.y};

    // The pieces must not overlap, because the bubble is translucent.
    std::vector<Rect> pieces{{bubble.x + 2, bubble.y, bubble.w - 4, 1},
                             {bubble.x + 1, bubble.y + 1, bubble.w - 2, 1},
                             {bubble.x, bubble.y + 2, bubble.w, bubble.h - 4},
                             {bubble.x + 1, bubble.bottom() - 2, bubble.w - 2, 1},
                             {bubble.x + 2, bubble.bottom() - 1, bubble.w - 4, 1}};
    for (int row = 0; row < tail_length; ++row) {
        pieces.push_back({tip.x, bubble.bottom() + row, tail_length - row, 1});
    }
    canvas.fill(pieces, bubble_color.faded(0.74F * opacity_));
    Point at{bubble.centre().x, bubble.y + padding.y};
    for (const std::string& row : rows) {
        font.draw(row, at,
                  {.color = words_color.faded(opacity_), .align = Align::centre, .shadow = {.a = 0}});
        at.y += row_height;
    }
}

} // namespace buckshot::render
