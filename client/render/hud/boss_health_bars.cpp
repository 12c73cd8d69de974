#include "client/render/hud/boss_health_bars.hpp"

#include "client/render/core/bars.hpp"
#include "common/game/modes/queen_thresholds.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr int chief_width = 240;
constexpr int summoned_width = 72;
constexpr int column_gap = 10;
constexpr int side_readouts_width = 104;
constexpr Color steel = Color::hex(0x6C8CB4);

int scaled(int length, float share) {
    return static_cast<int>(std::ceil(static_cast<float>(length) * share));
}

/// An urgent hint comes first, and otherwise that of the newest boss.
Hint choose_hint(const View& view) {
    Hint chosen;
    for (const BossBar& bar : view.situation.bosses) {
        if (const Hint hint = card_of(bar.kind).hint(bar, view); hint.urgent || !chosen.urgent) {
            chosen = hint;
        }
    }
    return chosen;
}

} // namespace

Bars::Bars(Canvas& canvas, const Font& font, const Camera& camera, int top)
    : canvas_(&canvas),
      font_(&font),
      camera_(&camera),
      top_(top),
      arrow_(Sheet("arrow", sixteen_ways).dyed(danger_color)) {}

void Bars::clear() {
    trails_.clear();
    hint_ = {};
}

void Bars::update(const Moment& moment, Seconds elapsed) {
    constexpr Seconds half_life = 350ms;
    std::vector<Trail> trails;
    for (const BossBar& bar : moment.view.situation.bosses) {
        const auto old = std::ranges::find(trails_, bar.kind, &Trail::kind);
        // A new bar fills up from nothing.
        const float was = old == trails_.end() ? 0 : old->health;
        trails.push_back({bar.kind, std::lerp(share_of(bar.health), was, std::exp2(-elapsed / half_life))});
    }
    trails_ = std::move(trails);

    const Hint hint = choose_hint(moment.view);
    const Events& events = moment.view.events;
    if (hint.text != hint_.text ||
        std::ranges::find(events, EventKind::glance, &Event::kind) != events.end()) {
        hint_ = hint;
        hinted_ = moment.now;
    }
}

Rect Bars::draw(const Moment& moment) const {
    const std::span<const BossBar> all = moment.view.situation.bosses;
    if (all.empty() || moment.view.outcome != Outcome::running) {
        return {};
    }
    const int middle = canvas_->size().x / 2;
    const int row =
        draw_column(all.front(), {middle - chief_width / 2, top_ + 4, chief_width, 0}, true, moment.now);

    const int summoned = static_cast<int>(all.size()) - 1;
    const int room = std::max(canvas_->size().x - 2 * side_readouts_width, chief_width);
    const int pitch = std::min(summoned_width + column_gap, room / std::max(summoned, 1));
    int bottom = row;
    int x = middle - (summoned * pitch - column_gap) / 2;
    for (const BossBar& bar : all.subspan(1)) {
        bottom = std::max(bottom, draw_column(bar, {x, row, pitch - column_gap, 0}, false, moment.now));
        x += pitch;
    }

    draw_hint({middle, bottom + 1}, moment.now);

    const int width = std::max({chief_width + 2 * column_gap, summoned * pitch, font_->width(hint_.text)});
    const Rect taken{middle - width / 2, top_, width, bottom + Font::line_height - top_};
    for (const BossBar& bar : all) {
        draw_arrow(bar, taken, moment.now);
    }
    return taken;
}

void Bars::draw_hint(Point at, SceneTime now) const {
    constexpr SceneTime hint_time = 12s;
    const float opacity = stepped(fading(now, hinted_ + hint_time, 400ms), 4);
    if (opacity > 0) {
        draw_label(hint_.text, at, (hint_.urgent ? gold_color : ivory).faded(opacity));
    }
}

void Bars::draw_label(std::string_view text, Point at, Color color) const {
    const int width = font_->width(text);
    canvas_->fill(Rect{at.x - width / 2, at.y, width, Font::cap_height}.grown(2),
                  ink.faded(0.6F * static_cast<float>(color.a) / UINT8_MAX));
    font_->draw(text, at, {.color = color, .align = Align::centre});
}

int Bars::draw_column(const BossBar& bar, Rect column, bool chief, SceneTime now) const {
    constexpr std::string_view article = "THE ";
    const Card& card = card_of(bar.kind);
    const std::string_view name = chief ? card.name : card.name.substr(article.size());
    draw_label(name, {column.centre().x, column.y}, card.color);

    const Rect health{column.x, column.y + Font::cap_height + 4, column.w, chief ? 6 : 3};
    draw_health(bar, health, now);
    if (bar.kind == MonsterKind::queen) {
        draw_summons(health);
    }
    if (chief) {
        const Bitmap& end = bar.guarded ? art_.sign(Sign::padlock) : art_.pip(card.suit);
        draw_sprite(*canvas_, end, {health.x - 8, health.centre().y});
        draw_sprite(*canvas_, end, {health.right() + 8, health.centre().y});
    }
    const int below = health.bottom() + 5;
    return bar.kind == MonsterKind::clockwork ? draw_gauge(bar, {column.x, below, column.w, 0}, chief)
                                              : below;
}

void Bars::draw_health(const BossBar& bar, Rect place, SceneTime now) const {
    const auto trail = std::ranges::find(trails_, bar.kind, &Trail::kind);
    const float trailing = trail == trails_.end() ? 0 : trail->health;
    const Rect filled{place.x, place.y, scaled(place.w, std::min(share_of(bar.health), trailing)), place.h};

    canvas_->fill(place.grown(2), ink);
    canvas_->fill(place.grown(1), bar.guarded ? shield_color : Color::hex(0xD0922A));
    canvas_->fill(place, Color::hex(0x1E1628));
    canvas_->fill({place.x, place.y, nearest(static_cast<float>(place.w) * trailing), place.h}, ivory);
    canvas_->fill(filled, bar.guarded ? steel : Color::hex(0xD8283C));
    canvas_->fill({filled.x, filled.y, filled.w, 1}, bar.guarded ? shield_color : Color::hex(0xFF7A66));
    if (bar.guarded) {
        // Hatched as well as blue, for those who cannot tell the colours apart.
        constexpr int hatch = 8;
        std::vector<Rect> strokes;
        const int shift = static_cast<int>(frame_at(now, 800ms, hatch));
        for (int x = shift - hatch; x < filled.w + hatch; x += hatch) {
            for (int y = 1; y < filled.h; ++y) {
                strokes.push_back(overlap(filled, {filled.x + x - y, filled.y + y, 2, 1}));
            }
        }
        canvas_->fill(strokes, shield_color);
    }
}

void Bars::draw_summons(Rect health) const {
    for (std::size_t i = 0; i < summoning_health.size(); ++i) {
        const Point notch{health.x + scaled(health.w, summoning_health[i]), health.centre().y};
        draw_badge(card_of(act_bosses[i]), notch + Point{0, 3}, {5, 5});
    }
}

int Bars::draw_gauge(const BossBar& bar, Rect place, bool labelled) const {
    const int height = labelled ? 5 : 2;
    const int gauge_width = place.w * 5 / 8;
    const auto draw_meter = [&](std::string_view label, int x, int width, int reading, Color color) {
        const int indent = labelled ? font_->width(label) + 5 : 0;
        if (labelled) {
            font_->draw(label, {x, place.y - 1}, {.color = color});
        }
        draw_bar(*canvas_, {x + indent, place.y, width - indent, height}, share_of(reading), color);
    };
    const bool too_much = bar.gauge >= BossBar::full;
    draw_meter("DAMAGE", place.x, gauge_width - 8, bar.gauge, gauge_color(bar));
    canvas_->fill({place.x + gauge_width - 8, place.y - 2, 2, height + 4}, danger_color);
    draw_meter(too_much ? "UNDO" : "SAVE", place.x + gauge_width, place.w - gauge_width, bar.countdown,
               too_much ? danger_color : shield_color);
    return place.y + height + 5;
}

void Bars::draw_arrow(const BossBar& bar, Rect taken, SceneTime now) const {
    constexpr int still_in_view = 16;
    constexpr float inset = 12;
    const Point target = camera_->to_canvas(bar.position());
    if (canvas_->bounds().grown(still_in_view).contains(target)) {
        return;
    }
    const Box edge = Box{to_vec({0, top_}), to_vec(canvas_->size())}.grown(-inset);
    const Vec2 way = normalized(to_vec(target) - edge.centre());
    Vec2 tip = edge.clamp(to_vec(target));
    if (taken.grown(nearest(inset)).contains({nearest(tip.x), nearest(tip.y)})) {
        tip.y = static_cast<float>(taken.bottom()) + inset;
    }
    const auto at = [&](float back) { return to_art((tip - way * back) * units_per_pixel); };
    draw_sprite(*canvas_, arrow_.facing(way, 0), at(2 * swing(now, 600ms)));

    draw_badge(card_of(bar.kind), at(17), {7, 9});
}

void Bars::draw_badge(const Card& card, Point centre, Point radii) const {
    const Rect badge{centre.x - radii.x, centre.y - radii.y, 2 * radii.x - 1, 2 * radii.y - 1};
    canvas_->fill(badge.grown(2), ink);
    canvas_->fill(badge.grown(1), card.color);
    canvas_->fill(badge, ivory);
    draw_sprite(*canvas_, art_.sheet("suits", 2).cell(0, static_cast<std::size_t>(card.suit)),
                centre - Point{1, 1});
}

} // namespace buckshot::render::bosses
