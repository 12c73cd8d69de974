#include "client/render/pipeline/game_renderer.hpp"

#include "client/render/backgrounds/title_background.hpp"
#include "client/render/framing/director.hpp"
#include "client/render/framing/dividers.hpp"
#include "client/render/guidance/announcements.hpp"
#include "client/render/guidance/objective_markers.hpp"
#include "client/render/guidance/objective_panel.hpp"
#include "client/render/guidance/shrine_labels.hpp"
#include "client/render/guidance/terrain_hints.hpp"
#include "client/render/hud/banners.hpp"
#include "client/render/hud/boss_card.hpp"
#include "client/render/hud/boss_health_bars.hpp"
#include "client/render/hud/builds/build_news.hpp"
#include "client/render/hud/builds/loadout_hints.hpp"
#include "client/render/hud/builds/run_marks.hpp"
#include "client/render/hud/counters.hpp"
#include "client/render/hud/crosshair.hpp"
#include "client/render/hud/hints.hpp"
#include "client/render/hud/inventory.hpp"
#include "client/render/hud/player_panels.hpp"
#include "client/render/hud/subjects.hpp"
#include "client/render/hud/world_labels.hpp"
#include "client/render/pipeline/world_renderer.hpp"
#include "client/render/story/dialogue_box.hpp"
#include "client/render/story/speech_bubble.hpp"

namespace buckshot::render {
namespace {

/// How far the view may pass the world's edge, in the HUD's art pixels. It clears the upgrades and a boss's
/// bars.
constexpr float edge_overscan = 116;

} // namespace

struct GameRenderer::Impl {
    Canvas& canvas;
    OverlayCanvas hud;
    OverlayCanvas text;
    RenderContext context{};
    CameraDirector director{canvas};
    WorldRenderer world{canvas};
    overlay::Layout overlays{canvas};
    WorldLabels labels{canvas, hud, text, director.panes()};
    DialogueBox dialogue{text};
    SpeechBubble speech_bubble{};
    bosses::BossHealthBars boss_bars{hud, text, director.panes()};
    bosses::BossCard boss_card{hud};
    InventoryHud inventory{hud};
    PlayerPanels player_panels{hud};
    ObjectivePanel objective_panel{hud};
    ObjectiveMarkers objective_markers{hud, director.panes()};
    Announcements announcements{};
    TerrainHints terrain_hints{};
    RunMarks run_marks{hud};
    BuildNews build_news{};
    LoadoutHints loadout_hints{};
};

GameRenderer::GameRenderer(Canvas& world, OverlayCanvas hud, OverlayCanvas text)
    : impl_(std::make_unique<Impl>(world, hud, text)) {
    update_title_background({});
}

GameRenderer::~GameRenderer() = default;

void GameRenderer::update(const View& view, Seconds elapsed, const RenderOptions& options) {
    RenderContext& context = impl_->context;
    context.options = options;
    if (context.update(view, elapsed)) {
        impl_->director.clear();
        impl_->world.clear();
        impl_->overlays.clear();
        impl_->labels.clear();
        impl_->dialogue.clear();
        impl_->speech_bubble.clear();
        impl_->boss_bars.clear();
        impl_->boss_card.clear();
        impl_->announcements.clear();
        impl_->terrain_hints.dismiss();
        impl_->build_news.clear();
        impl_->loadout_hints.dismiss();
    }
    impl_->director.update(
        context, elapsed,
        round_to_int(edge_overscan * impl_->hud.canvas->pixel_size() / impl_->canvas.pixel_size()));
    impl_->world.update(context, elapsed);
    impl_->labels.update(context);
    impl_->dialogue.update(context);
    impl_->speech_bubble.update(context);
    impl_->boss_bars.update(context, elapsed);
    impl_->boss_card.update(context);
    impl_->announcements.update(context);
    const bool announcing = impl_->announcements.current() != nullptr;
    impl_->build_news.update(context, elapsed,
                             announcing || impl_->boss_card.is_up() ||
                                 context.now - context.wave_began < wave_banner_time);
    impl_->loadout_hints.update(context, announcing || !impl_->terrain_hints.text().empty());
    impl_->terrain_hints.update(context, announcing || !impl_->loadout_hints.text().empty());
    if (impl_->boss_card.is_up()) {
        impl_->dialogue.hold(context.now);
    }
}

void GameRenderer::update_title_background(Seconds elapsed) {
    const RenderTime now = impl_->context.now + elapsed;
    update(title_background_view(now, impl_->canvas.size().y > impl_->canvas.size().x), elapsed);
    impl_->director.look_at(title_background_focus(now));
}

void GameRenderer::draw_world(Color shade) {
    impl_->world.draw(impl_->context, panes(), shade);
    draw_dividers(impl_->canvas, panes(), shade);
}

overlay::Layout& GameRenderer::begin_overlays() {
    Impl& parts = *impl_;
    const RenderContext& context = parts.context;
    overlay::Layout& overlays = parts.overlays;
    // The market covers the world, and leaves fixed places for the counters and the dialogue.
    overlays.begin(context.now, context.options.shopping ? std::vector<overlay::Subject>{}
                                                         : subjects_of(context.view, panes()));
    if (context.view.followed() == nullptr) {
        return overlays;
    }
    add_counters(overlays, parts.hud, context,
                 context.featured() != nullptr ? *context.featured() : *context.view.followed());
    for (const auto& layer : parts.world.layers()) {
        if (const std::optional<Rect> area = layer->counter_area(*parts.hud.font, context)) {
            add_mode_counter(overlays, parts.hud, context, *area, [&parts, &layer](Point at) {
                layer->draw_counter(*parts.hud.canvas, *parts.hud.font, at, parts.context);
            });
        }
    }
    if (is_shared(context.view) && !context.options.shopping) {
        parts.player_panels.add_to(overlays, context);
    }
    add_banners(overlays, parts.hud, context);
    if (const PlayerView* const player = hinted_player(context.view)) {
        const std::string hint = hint_text(context, *player);
        const std::string& lesson =
            parts.loadout_hints.text().empty() ? parts.terrain_hints.text() : parts.loadout_hints.text();
        add_hint(overlays, parts.text, context, hint.empty() ? lesson : hint);
    }
    parts.announcements.add_to(overlays, parts.text, context);
    if (context.view.outcome == Outcome::running && !context.options.shopping) {
        parts.objective_panel.add_to(overlays, context);
        parts.objective_markers.add_to(overlays, context);
        if (!context.lacks(EntityType::shrine)) {
            add_shrine_labels(overlays, parts.text, panes(), context.view);
        }
    }
    parts.build_news.add_to(overlays, parts.text);
    parts.run_marks.add_to(overlays, context);
    parts.inventory.add_to(overlays, context);
    parts.boss_bars.add_to(overlays, context);
    parts.boss_card.add_to(overlays, context);
    parts.dialogue.add_to(overlays, context);
    parts.labels.add_to(overlays, context);
    if (!context.options.shopping) {
        parts.speech_bubble.add_to(overlays, parts.text, panes());
    }
    return overlays;
}

void GameRenderer::draw_overlays() {
    if (impl_->context.view.followed() != nullptr) {
        impl_->labels.draw_rings(impl_->context);
    }
    impl_->overlays.draw();
}

void GameRenderer::draw_hud() {
    begin_overlays().arrange();
    draw_overlays();
}

void GameRenderer::draw_crosshair(std::bitset<max_local_players> hidden) const {
    for (const LocalPlayerView& local : impl_->context.view.local_players) {
        if (!hidden[local.index]) {
            render::draw_crosshair(impl_->canvas, panes(), impl_->context, local);
        }
    }
}

Vec2 GameRenderer::to_world(Vec2 screen) const {
    return panes().cameras().front().to_world(screen);
}

Vec2 GameRenderer::to_screen(Vec2 world) const {
    return panes().cameras().front().to_screen(world);
}

Aabb GameRenderer::camera() const {
    return panes().cameras().front().box();
}

const Panes& GameRenderer::panes() const {
    return impl_->director.panes();
}

ViewSize GameRenderer::needed_view() const {
    return impl_->director.needed_view(impl_->context.options);
}

} // namespace buckshot::render
