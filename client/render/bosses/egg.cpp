#include "client/render/bosses/egg.hpp"

#include "client/render/bosses/boss_telegraphs.hpp"

namespace buckshot::render::bosses {

void Egg::update(const Moment& moment, Seconds /*elapsed*/) {
    if (std::ranges::find(moment.view.events, EventKind::egg, &Event::kind) != moment.view.events.end()) {
        laid_ = moment.now;
    }
}

void Egg::draw_beneath(Bitmap& frame, const MonsterView& egg, const Moment& moment) const {
    const Point foot = to_art(egg.position) + Point{0, 17};
    draw_shadow(frame, foot, 21);
    frame.draw(art_.sheet("nest").cell(0, 0), to_art(egg.position));
    if (egg.guise.pose == Pose::warning) {
        const auto glow =
            static_cast<std::uint8_t>(30 + 20 * moment.options.flash * swing(moment.now, 400ms));
        frame.light_ellipse(foot, {56, 36}, {glow, 6, 0});
        draw_wind_up(frame, to_art(egg.position), 44, egg.posed);
    }
}

void Egg::draw_monster(Bitmap& frame, const MonsterView& egg, const Moment& moment) const {
    constexpr float drop_height = 220;
    const bool hatching = egg.guise.pose == Pose::warning;
    const BossBar* bar = find_bar(moment.view, MonsterKind::egg);
    const float spent = bar == nullptr ? 0 : 1 - share_of(bar->health);
    const Bitmap& shell = art_.egg(hatching ? 1 : 0.99F * spent, moment.now);

    const float aloft = fading(moment.now, laid_, 900ms);
    const Point at = to_art(egg.position) - Point{0, nearest(drop_height * aloft * aloft)};
    if (aloft > 0) {
        frame.fill({at.x, frame.area().y, 1, at.y - frame.area().y}, ivory);
    }
    // It rocks in fits, and without a rest once it is about to hatch.
    const float fit = hatching ? 1.4F : arc(cycle(moment.now, 1800ms) * 2.5F);
    frame.draw(warped(shell, {1, 1}, 0.14F * fit * swing(moment.now, hatching ? 170ms : 300ms)), at);
}

} // namespace buckshot::render::bosses
