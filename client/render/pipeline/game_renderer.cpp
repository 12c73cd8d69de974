#include "client/render/pipeline/game_renderer.hpp"

#include "client/render/backgrounds/title_background.hpp"
#include "client/render/hud/banners.hpp"
#include "client/render/hud/boss_card.hpp"
#include "client/render/hud/boss_health_bars.hpp"
#include "client/render/hud/counters.hpp"
#include "client/render/hud/crosshair.hpp"
#include "client/render/hud/inventory.hpp"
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
    Camera camera{canvas};
    WorldRenderer world{canvas};
    overlay::Layout overlays{canvas};
    WorldLabels labels{canvas, hud, text, camera};
    DialogueBox dialogue{text};
    SpeechBubble speech_bubble{};
    bosses::BossHealthBars boss_bars{hud, text, camera};
    bosses::BossCard boss_card{hud};
    InventoryHud inventory{hud};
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
        impl_->camera.clear();
        impl_->world.clear();
        impl_->overlays.clear();
        impl_->labels.clear();
        impl_->dialogue.clear();
        impl_->speech_bubble.clear();
        impl_->boss_bars.clear();
        impl_->boss_card.clear();
    }
    // Classic's camera stops at the edge, and its HUD fades instead.
    impl_->camera.set_overscan(
        view.mode == Mode::classic
            ? 0
            : round_to_int(edge_overscan * impl_->hud.canvas->pixel_size() / impl_->canvas.pixel_size()));
    impl_->camera.update(context, elapsed);
    impl_->world.update(context, elapsed);
    impl_->labels.update(context);
    impl_->dialogue.update(context);
    impl_->speech_bubble.update(context);
    impl_->boss_bars.update(context, elapsed);
    impl_->boss_card.update(context);
    if (impl_->boss_card.is_up()) {
        impl_->dialogue.hold(context.now);
    }
}

void GameRenderer::update_title_background(Seconds elapsed) {
    const RenderTime now = impl_->context.now + elapsed;
    update(title_background_view(now, impl_->canvas.size().y > impl_->canvas.size().x), elapsed);
    impl_->camera.look_at(title_background_focus(now));
}

void GameRenderer::draw_world(Color shade) {
    impl_->world.draw(impl_->context, impl_->camera, shade);
}

overlay::Layout& GameRenderer::begin_overlays() {
    Impl& parts = *impl_;
    const RenderContext& context = parts.context;
    overlay::Layout& overlays = parts.overlays;
    // The market covers the world, and leaves fixed places for the counters and the dialogue.
    overlays.begin(context.now, context.options.shopping ? std::vector<overlay::Subject>{}
                                                         : subjects_of(context.view, parts.camera));
    const PlayerView* const player = context.self();
    if (player == nullptr) {
        return overlays;
    }
    add_counters(overlays, parts.hud, context, *player);
    add_mode_counter(overlays, parts.hud, context, [&parts](Point at) {
        parts.world.draw_counters(*parts.hud.canvas, *parts.hud.font, at, parts.context);
    });
    add_player_panels(overlays, parts.hud, context.view);
    add_banners(overlays, parts.hud, context);
    add_hint(overlays, parts.text, context, *player);
    parts.inventory.add_to(overlays, context);
    parts.boss_bars.add_to(overlays, context);
    parts.boss_card.add_to(overlays, context);
    parts.dialogue.add_to(overlays, context);
    parts.labels.add_to(overlays, context);
    if (!context.options.shopping) {
        parts.speech_bubble.add_to(overlays, parts.text, parts.camera);
    }
    return overlays;
}

void GameRenderer::draw_overlays() {
    if (impl_->context.self() != nullptr) {
        impl_->labels.draw_rings(impl_->context);
    }
    impl_->overlays.draw();
}

void GameRenderer::draw_hud() {
    begin_overlays().arrange();
    draw_overlays();
}

void GameRenderer::draw_crosshair() const {
    const RenderContext& context = impl_->context;
    const PlayerView* player = context.self();
    if (player == nullptr) {
        return;
    }
    const Vec2 spot = context.options.pointer ? to_world(*context.options.pointer)
                                              : player->position + player->aim.unit() * aim_distance;
    const Vec2 muzzle = player->position + player->aim.unit() * tuning::muzzle_offset;
    render::draw_crosshair(impl_->canvas, impl_->camera.to_canvas(spot), impl_->camera.to_canvas(muzzle),
                           context, *player);
}

Vec2 GameRenderer::to_world(Vec2 screen) const {
    return impl_->camera.to_world(screen);
}

Vec2 GameRenderer::to_screen(Vec2 world) const {
    return impl_->camera.to_screen(world);
}

Aabb GameRenderer::camera() const {
    return impl_->camera.box();
}

Vec2 GameRenderer::view_size() const {
    return impl_->camera.view_size();
}

Vec2 GameRenderer::max_view_size() const {
    return view_size() + impl_->camera.longest_lead() * (impl_->context.options.camera_lead ? 2 : 0);
}

} // namespace buckshot::render
