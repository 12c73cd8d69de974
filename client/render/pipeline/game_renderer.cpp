#include "client/render/pipeline/game_renderer.hpp"

#include "client/render/backgrounds/title_background.hpp"
#include "client/render/hud/boss_health_bars.hpp"
#include "client/render/hud/boss_intro.hpp"
#include "client/render/hud/crosshair.hpp"
#include "client/render/hud/dialogue_box.hpp"
#include "client/render/hud/hud.hpp"
#include "client/render/hud/inventory.hpp"
#include "client/render/hud/speech_bubble.hpp"
#include "client/render/hud/world_labels.hpp"
#include "client/render/pipeline/world_renderer.hpp"

namespace buckshot::render {

struct GameRenderer::Impl {
    Canvas& canvas;
    const Font& font;
    RenderContext context{};
    Camera camera{canvas};
    WorldRenderer world{canvas};
    WorldLabels labels{canvas, font, camera, hud_height};
    DialogueBox dialogue{canvas, font};
    SpeechBubble speech_bubble{};
    bosses::BossHealthBars boss_bars{canvas, font, camera, hud_height};
    bosses::BossIntro boss_intro{canvas, font};
    InventoryHud inventory{canvas, font, hud_height};
};

GameRenderer::GameRenderer(Canvas& canvas, const Font& font) : impl_(std::make_unique<Impl>(canvas, font)) {
    update_title_background({});
}

GameRenderer::~GameRenderer() = default;

void GameRenderer::update(const View& view, Seconds elapsed, const RenderOptions& options) {
    RenderContext& context = impl_->context;
    context.options = options;
    if (context.update(view, elapsed)) {
        impl_->camera.clear();
        impl_->world.clear();
        impl_->labels.clear();
        impl_->dialogue.clear();
        impl_->speech_bubble.clear();
        impl_->boss_bars.clear();
        impl_->boss_intro.clear();
    }
    impl_->camera.update(context, elapsed);
    impl_->world.update(context, elapsed);
    impl_->labels.update(context);
    impl_->dialogue.update(context);
    impl_->speech_bubble.update(context);
    impl_->boss_bars.update(context, elapsed);
    impl_->boss_intro.update(context);
}

void GameRenderer::update_title_background(Seconds elapsed) {
    const RenderTime now = impl_->context.now + elapsed;
    update(title_background_view(now, impl_->canvas.size().y > impl_->canvas.size().x), elapsed);
    impl_->camera.look_at(title_background_focus(now));
}

void GameRenderer::draw_world(Color shade) {
    impl_->world.draw(impl_->context, impl_->camera, shade);
}

void GameRenderer::draw_hud() const {
    if (const PlayerView* player = impl_->context.self()) {
        const Rect banner = impl_->context.view.match_state.bosses.empty()
                                ? draw_wave_banner(impl_->canvas, impl_->font, impl_->context,
                                                   impl_->camera.to_canvas(player->position))
                                : impl_->boss_bars.draw(impl_->context);
        impl_->labels.draw(impl_->context, banner);
        const Rect intro = impl_->boss_intro.draw(impl_->context, banner);
        Rect boss_area = impl_->context.view.match_state.bosses.empty() ? Rect{} : banner;
        boss_area.h = boss_area.h > 0 ? std::max(boss_area.bottom(), intro.bottom()) - boss_area.y : 0;
        impl_->speech_bubble.draw(impl_->canvas, impl_->font, impl_->camera);
        impl_->dialogue.draw(impl_->context.now);
        impl_->inventory.draw(impl_->context, impl_->camera.to_canvas(player->position), boss_area);
        impl_->world.draw_counters(impl_->canvas, impl_->font,
                                   mode_counter_position(impl_->canvas, impl_->font), impl_->context);
        draw_status(impl_->canvas, impl_->font, impl_->context, *player);
    }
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
