#include "client/render/hud/builds/run_marks.hpp"

#include "client/render/core/palette.hpp"
#include "client/render/hud/counters.hpp"
#include "client/view/night.hpp"

namespace buckshot::render {

void RunMarks::add_to(overlay::Layout& overlays, const RenderContext& context) const {
    const View& view = context.view;
    if (view.outcome != Outcome::running || context.options.shopping) {
        return;
    }
    if (const HordeState* const horde = night_of(view)) {
        add_experience(overlays, *horde);
    }
    if (const CampaignState* const campaign = view.match_state.campaign()) {
        add_stakes(overlays, view.stakes, campaign->loop);
    }
}

void RunMarks::add_experience(overlay::Layout& overlays, const HordeState& horde) const {
    const Rect bar{0, 0, hud_.canvas->size().x, overlay::player_panel_margin};
    const int filled =
        bar.w * std::clamp(horde.progress, 0, HordeState::progress_steps) / HordeState::progress_steps;
    overlays.add(*hud_.canvas, overlay::Kind::experience, bar, [this, bar, filled](Point at) {
        hud_.canvas->fill(translated(bar, at), dimmed(experience_color, 0.22F));
        hud_.canvas->fill({at.x, at.y, filled, bar.h}, dimmed(experience_color, 0.65F));
        hud_.canvas->fill({at.x, at.y, filled, bar.h - 1}, experience_color);
        hud_.canvas->fill({at.x + std::max(filled - 2, 0), at.y, std::min(filled, 2), bar.h}, white);
    });
}

void RunMarks::add_stakes(overlay::Layout& overlays, const Stakes& stakes, int loop) const {
    std::vector<std::pair<MiscIcon, std::string>> marks;
    if (stakes.daily) {
        marks.emplace_back(MiscIcon::daily, "DAILY");
    }
    if (stakes.peril > 0) {
        marks.emplace_back(MiscIcon::peril, std::to_string(stakes.peril));
    }
    if (loop > 0) {
        marks.emplace_back(MiscIcon::loop, std::to_string(loop));
    }
    const auto width_of = [this](const std::string& text) { return icon_side + 4 + hud_.font->width(text); };
    Rect rect{0, 0, 0, icon_side};
    for (const auto& mark : marks) {
        rect.w += width_of(mark.second);
    }
    overlays.add(*hud_.canvas, overlay::Kind::stakes, rect, [this, marks, width_of](Point at) {
        for (const auto& [icon, text] : marks) {
            icons_.draw(icon_of(icon), at);
            hud_.font->draw(text, at + Point{icon_side + 1, 4}, {.color = gold_color});
            at.x += width_of(text);
        }
    });
}

} // namespace buckshot::render
