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

struct Scene::Parts {
    Canvas& canvas;
    const Font& font;
    Moment moment{};
    Camera camera{canvas};
    Stage stage{canvas};
    Labels labels{canvas, font, camera, hud_height};
    Narrator narrator{canvas, font};
    Chatter chatter{};
    bosses::Bars boss_bars{canvas, font, camera, hud_height};
    bosses::Herald herald{canvas, font};
    Kit kit{canvas, font, hud_height};
};

Scene::Scene(Canvas& canvas, const Font& font) : parts_(std::make_unique<Parts>(canvas, font)) {
    update_backdrop({});
}

Scene::~Scene() = default;

void Scene::update(const View& view, Seconds elapsed, const LookOptions& options) {
    Moment& moment = parts_->moment;
    moment.options = options;
    if (moment.advance(view, elapsed)) {
        parts_->camera.clear();
        parts_->stage.clear();
        parts_->labels.clear();
        parts_->narrator.clear();
        parts_->chatter.clear();
        parts_->boss_bars.clear();
        parts_->herald.clear();
    }
    parts_->camera.update(moment, elapsed);
    parts_->stage.update(moment, elapsed);
    parts_->labels.update(moment);
    parts_->narrator.update(moment);
    parts_->chatter.update(moment);
    parts_->boss_bars.update(moment, elapsed);
    parts_->herald.update(moment);
}

void Scene::update_backdrop(Seconds elapsed) {
    const SceneTime now = parts_->moment.now + elapsed;
    update(backdrop_view(now), elapsed);
    parts_->camera.look_at(backdrop_focus(now));
}

void Scene::draw_world(Color shade) {
    parts_->stage.draw(parts_->moment, parts_->camera, shade);
}

void Scene::draw_hud() const {
    if (const PlayerView* player = parts_->moment.self()) {
        const Rect banner = parts_->moment.view.situation.bosses.empty()
                                ? draw_wave_banner(parts_->canvas, parts_->font, parts_->moment,
                                                   parts_->camera.to_canvas(player->position))
                                : parts_->boss_bars.draw(parts_->moment);
        parts_->labels.draw(parts_->moment, banner);
        parts_->herald.draw(parts_->moment);
        parts_->chatter.draw(parts_->canvas, parts_->font, parts_->camera);
        parts_->narrator.draw(parts_->moment.now);
        parts_->kit.draw(parts_->moment, parts_->camera.to_canvas(player->position));
        parts_->stage.draw_readouts(parts_->canvas, parts_->font,
                                    mode_readout_place(parts_->canvas, parts_->font), parts_->moment);
        draw_status(parts_->canvas, parts_->font, parts_->moment, *player);
    }
}

void Scene::draw_crosshair() const {
    const Moment& moment = parts_->moment;
    const PlayerView* player = moment.self();
    if (player == nullptr) {
        return;
    }
    const Vec2 spot = moment.options.pointer ? to_world(*moment.options.pointer)
                                             : player->position + player->aim.unit() * aim_reach;
    const Vec2 muzzle = player->position + player->aim.unit() * rules::muzzle_reach;
    render::draw_crosshair(parts_->canvas, parts_->camera.to_canvas(spot), parts_->camera.to_canvas(muzzle),
                           moment, *player);
}

Vec2 Scene::to_world(Vec2 screen) const {
    return parts_->camera.to_world(screen);
}

Vec2 Scene::to_screen(Vec2 world) const {
    return parts_->camera.to_screen(world);
}

Box Scene::camera() const {
    return parts_->camera.box();
}

Vec2 Scene::view_size() const {
    return parts_->camera.view_size();
}

Vec2 Scene::reach() const {
    return view_size() + parts_->camera.longest_lead() * (parts_->moment.options.camera_lead ? 2 : 0);
}

} // namespace buckshot::render
