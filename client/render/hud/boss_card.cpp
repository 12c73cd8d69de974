#include "client/render/hud/boss_card.hpp"

#include "client/render/core/bars.hpp"
#include "common/game/modes/campaign_defs.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr RenderTime card_time = 2400ms;
constexpr RenderTime card_fade_time = 200ms;

/// The playing card in the middle of a boss's sprite, without its legs.
constexpr Rect portrait_area{-27, -37, 54, 74};
constexpr int card_text_height = 28;

} // namespace

void BossCard::update(const RenderContext& context) {
    const View& view = context.view;
    for (const Event& event : view.events) {
        if (event.kind == EventKind::boss && def(event.entity_type).entity_class == EntityClass::boss) {
            boss_ = {event.entity, event.entity_type, context.now,
                     is_card_boss(event.entity_type) &&
                         event.entity_type != act_bosses[static_cast<std::size_t>(act_of(view.wave))]};
        }
    }
    if (!boss_) {
        return;
    }
    // The event can be late, so the boss itself has the last word on whether the entrance is over.
    const auto entity = std::ranges::find(view.entities, boss_->id, &EntityView::id);
    if (context.now - boss_->began >= card_time || view.outcome != Outcome::running ||
        (entity != view.entities.end() && entity->emerged >= 1)) {
        boss_.reset();
    }
}

void BossCard::add_to(overlay::Layout& overlays, const RenderContext& context) const {
    constexpr int padding = 5;
    if (!boss_) {
        return;
    }
    const Point canvas = hud_.canvas->size();
    const BossInfo& info = boss_info(boss_->type);
    const int text_width = std::max(hud_.font->width(info.name, 2), hud_.font->width("The Queen plays") + 14);
    const Point figure = boss_->summoned ? Point{} : Point{portrait_area.w + padding, portrait_area.h};
    const Rect rect{0, 0, figure.x + text_width + 3 * padding,
                    std::max(figure.y, card_text_height) + 2 * padding};

    overlay::Request request = overlay::request_for(overlay::Kind::boss_card, rect, canvas);
    const RenderTime age = context.now - boss_->began;
    request.opacity = quantize(static_cast<float>(std::min(age, card_time - age) / card_fade_time), 4);
    overlays.add(*hud_.canvas, std::move(request), [=, this](Point corner) {
        draw_panel(translated(rect, corner).expanded(-1), figure.x + padding + 2);
        if (!boss_->summoned) {
            Bitmap portrait(portrait_area);
            portrait.draw(sprites_.flipped(sprites_.face(boss_->type, Pose::attacking, age),
                                           0.5F * fade_out(age, card_fade_time, 400ms), 1),
                          {});
            blitter_.draw(portrait, corner + Point{padding, padding});
        }
    });
}

void BossCard::draw_panel(Rect panel, int indent) const {
    const BossInfo& info = boss_info(boss_->type);
    hud_.canvas->fill(panel, Color::hex(0x1A0C2C).faded(0.85F));
    hud_.canvas->outline(panel.expanded(1), ink);
    hud_.canvas->outline(panel, info.color);

    const Point at{panel.x + indent, panel.centre().y - card_text_height / 2};
    draw_sprite(*hud_.canvas, sprites_.pip(info.suit), at + Point{5, 4});
    hud_.font->draw(boss_->summoned ? "The Queen plays" : info.rank, at + Point{14, 0},
                    {.color = Color::hex(0xE4CCF8)});
    hud_.font->draw(info.name, at + Point{0, 12}, {.color = info.color, .size = 2});
}

} // namespace buckshot::render::bosses
