#include "client/render/hud/boss_intro.hpp"

#include "client/render/core/bars.hpp"
#include "client/render/hud/hud_metrics.hpp"
#include "common/game/modes/campaign_defs.hpp"

namespace buckshot::render::bosses {

BossIntro::BossIntro(Canvas& canvas, const Font& font)
    : canvas_(&canvas), font_(&font), blitter_(canvas, TextureBlitter::Alpha::blended) {}

void BossIntro::update(const RenderContext& context) {
    for (const Event& event : context.view.events) {
        if (event.kind == EventKind::boss && def(event.entity_type).entity_class == EntityClass::boss) {
            boss_ = event.entity_type;
            entered_ = context.now;
            summoned_ = boss_ != act_bosses[static_cast<std::size_t>(act_of(context.view.wave))];
        }
    }
}

Rect BossIntro::draw(const RenderContext& context, Rect bars) const {
    constexpr RenderTime slide_time = 300ms;
    // The portrait slides out as the fight begins, and the text stays a little longer.
    constexpr RenderTime portrait_time = 2400ms;
    constexpr int dialogue_clearance = 46;
    constexpr int min_height_for_large = 320;
    constexpr int padding = 8;
    const auto slid_after = [&](RenderTime wait) {
        return 1 - fade_out(context.now, entered_ + wait, slide_time);
    };
    const float away = std::max(1 - slid_after({}), slid_after(summoned_ ? portrait_time : 5500ms));
    if (away >= 1 || context.view.outcome != Outcome::running) {
        return {};
    }
    const std::optional<PhoneHud>& phone = context.options.phone;
    const int size = summoned_ || phone || canvas_->size().y < min_height_for_large ? 1 : 2;
    // The widest portrait overhangs its card, and on a phone there is a touch control beside the panel.
    const int card_x = 30 * size + (phone ? 16 : 6);
    const int indent = card_x + sprites_.face(boss_, Pose::idle, {}).area().right() * size + 2 * padding;
    const Rect column = text_column(*canvas_, context.options);
    const int wrap_width = std::min(tip_width, column.w - indent - padding);
    const int tip_lines =
        std::max(2, static_cast<int>(font_->wrapped(boss_info(boss_).tip, wrap_width).size()));
    const Point text_size = summoned_ ? Point{font_->width(boss_info(boss_).name, 2), 36}
                                      : Point{wrap_width, 40 + tip_lines * (Font::line_height - 1)};
    Rect panel{0, canvas_->size().y - text_size.y - dialogue_clearance, indent + text_size.x + padding,
               text_size.y};
    if (phone) {
        const int resting = column.centre().x - panel.w / 2;
        panel.x = resting - round_to_int(static_cast<float>(resting + panel.w) * away * away);
        panel.y = column.h > canvas_->size().x ? bars.bottom() + 6 : phone->text_strip.y - panel.h;
    } else {
        panel.x = -round_to_int(std::max(static_cast<float>(panel.w) * away * away,
                                         static_cast<float>(indent - padding) * slid_after(portrait_time)));
    }
    const Point centre{panel.x + card_x,
                       phone && !summoned_ ? panel.centre().y : panel.bottom() + padding - 36 * size};
    draw_panel(panel, indent, text_size.x);

    const Pose pose = context.now - entered_ < 1600ms ? Pose::attacking : Pose::idle;
    const float turns = 0.5F * fade_out(context.now, entered_ + slide_time, 400ms);
    const Bitmap portrait =
        sprites_.flipped(sprites_.face(boss_, pose, context.now), turns, static_cast<float>(size));
    if (!portrait.pixels().empty()) {
        const Point corner = centre + Point{portrait.area().x, portrait.area().y};
        blitter_.blit(portrait, {corner.x * canvas_->scale(), corner.y * canvas_->scale()});
    }
    return panel;
}

void BossIntro::draw_panel(Rect panel, int indent, int text_width) const {
    const BossInfo& info = boss_info(boss_);
    // Translucent, so that the panel cannot hide a projectile.
    canvas_->fill(panel, Color::hex(0x1A0C2C).faded(0.7F));
    canvas_->outline(panel.expanded(1), ink);
    canvas_->outline(panel, info.color);

    const Point at{panel.x + indent, panel.y + 5};
    draw_sprite(*canvas_, sprites_.pip(info.suit), at + Point{5, 4});
    font_->draw(summoned_ ? "The Queen plays" : info.rank, at + Point{14, 0},
                {.color = Color::hex(0xE4CCF8)});
    font_->draw(info.name, at + Point{0, 13}, {.color = info.color, .size = 2});
    if (!summoned_) {
        int y = at.y + 32;
        for (const std::string& line : font_->wrapped(info.tip, text_width)) {
            font_->draw(line, {at.x, y}, {.color = ivory});
            y += Font::line_height - 1;
        }
    }
}

} // namespace buckshot::render::bosses
