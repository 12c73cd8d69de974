#include "client/render/story/speech_bubble.hpp"

#include "client/render/story/reading_time.hpp"

namespace buckshot::render {
namespace {

constexpr Point bubble_padding{5, 4};
constexpr int bubble_row_height = 10;
constexpr int tail_length = 4;

/// `area` includes the tail, which points toward `speaker`.
void draw_bubble(OverlayCanvas text, Rect area, Point speaker, std::span<const std::string> rows) {
    constexpr Color bubble_color = Color::hex(0xFFF8E8);
    constexpr Color words_color = Color::hex(0x2A1A30);
    const bool above = area.y < speaker.y;
    const Rect bubble{area.x, area.y + (above ? 0 : tail_length), area.w, area.h - tail_length};

    // The pieces must not overlap, because the bubble is translucent.
    std::vector<Rect> pieces{{bubble.x + 2, bubble.y, bubble.w - 4, 1},
                             {bubble.x + 1, bubble.y + 1, bubble.w - 2, 1},
                             {bubble.x, bubble.y + 2, bubble.w, bubble.h - 4},
                             {bubble.x + 1, bubble.bottom() - 2, bubble.w - 2, 1},
                             {bubble.x + 2, bubble.bottom() - 1, bubble.w - 4, 1}};
    const int tail_x = std::max(bubble.x + 2, std::min(speaker.x, bubble.right() - 2 - tail_length));
    for (int row = 0; row < tail_length; ++row) {
        pieces.push_back({tail_x, above ? bubble.bottom() + row : bubble.y - 1 - row, tail_length - row, 1});
    }
    text.canvas->fill(pieces, bubble_color.faded(0.9F));
    Point at{bubble.centre().x, bubble.y + bubble_padding.y};
    for (const std::string& row : rows) {
        text.font->draw(row, at, {.color = words_color, .align = Align::centre, .shadow = {.a = 0}});
        at.y += bubble_row_height;
    }
}

} // namespace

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

void SpeechBubble::add_to(overlay::Layout& overlays, OverlayCanvas text, const Panes& panes) const {
    // In world units.
    constexpr Vec2 over_ears{0, -44};
    constexpr Vec2 under_feet{0, 34};
    constexpr int tail_inset = 8;
    const Canvas& canvas = *text.canvas;
    const Camera* const camera = panes.find(position_);
    if (words_.empty() || camera == nullptr) {
        return;
    }
    const Point speaker = camera->to_canvas(position_, canvas);
    if (!canvas.bounds().contains(speaker)) {
        return;
    }
    const std::vector<std::string> rows = text.font->wrapped(words_, text_width);
    const Point size{text.widest(rows) + 2 * bubble_padding.x,
                     static_cast<int>(rows.size()) * bubble_row_height + 2 * bubble_padding.y - 2 +
                         tail_length};
    overlay::Request request{overlay::Kind::speech_bubble, 0, size, {}, opacity_};
    for (const int shift : {size.x / 2, tail_inset, size.x - tail_inset}) {
        const int x = std::max(2, std::min(speaker.x - shift, canvas.size().x - size.x - 2));
        for (const int y : {camera->to_canvas(position_ + over_ears, canvas).y - size.y,
                            camera->to_canvas(position_ + under_feet, canvas).y}) {
            request.spots.push_back({{x, std::max(0, std::min(y, canvas.size().y - size.y))}});
        }
    }
    overlays.add(canvas, std::move(request), [=](Point corner) {
        draw_bubble(text, {corner.x, corner.y, size.x, size.y}, speaker, rows);
    });
}

} // namespace buckshot::render
