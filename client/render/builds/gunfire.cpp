#include "client/cues/gun_kick.hpp"
#include "client/gfx/line_drawing.hpp"
#include "client/render/builds/build_layers.hpp"
#include "client/render/builds/effect_layer.hpp"
#include "client/render/players/gun_renderer.hpp"
#include "client/render/players/hunter_sprites.hpp"
#include "client/view/abilities.hpp"
#include "common/game/player/shot_pattern.hpp"

namespace buckshot::render {
namespace {
namespace gunfire {

namespace colors = build_colors;

constexpr Color echo_tint = Color::hex(0xA8C8FF);
constexpr RenderTime echo_linger = 260ms;
constexpr build_colors::Pair steam{Color::hex(0xF0F8F8), Color::hex(0xC0D4D8)};

/// What leaves a muzzle besides the shot.
struct MuzzleBlast {
    Burst smoke;
    Burst sparks;
    float spread = 0;

    bool operator==(const MuzzleBlast&) const = default;
};

/// The double barrel has only the specks that Particles gives every gun.
constexpr auto muzzle_blasts = full_table<Gun, MuzzleBlast>({
    {},
    {{BitShape::puff, 3, colors::smoke, 44, 10, 420ms, 5},
     {BitShape::spark, 3, colors::gold, 80, 0, 160ms},
     0.3F},
    {{BitShape::puff, 16, colors::smoke, 130, 22, 1100ms, 12},
     {BitShape::spark, 20, colors::gold, 200, 8, 340ms},
     0.6F},
    {{BitShape::puff, 3, colors::smoke, 50, 8, 500ms, 4},
     {BitShape::spark, 2, colors::gold, 90, 0, 140ms},
     0.15F},
    {{BitShape::puff, 1, colors::smoke, 22, 14, 300ms, 3},
     {BitShape::spark, 1, colors::gold, 50, 0, 100ms},
     0.7F},
    {{BitShape::puff, 7, colors::smoke, 34, 40, 800ms, 7},
     {BitShape::ember, 6, colors::gold, 30, 50, 500ms},
     1.2F},
});

/// The phantom who fires an echo.
struct Echo {
    Loadout loadout;
    int color_index = 0;
    Vec2 position;
    Vec2 aim;
    float opacity = 1;
    RenderTime appeared{};
    RenderTime fires_at{};
};

Vec2 muzzle_of(const PlayerView& player, const RenderContext& context) {
    const GunPose pose = gun_pose(player, context.event_times(player.id), context.now, context.options.shake);
    return player.position + pose.offset + pose.direction * look_of(player.build.loadout.gun).muzzle;
}

void draw_fading_ray(Bitmap& target, Vec2 from, Vec2 reach, Color color) {
    constexpr int pieces = 5;
    for (int i = 0; i < pieces; ++i) {
        const float along = static_cast<float>(i) / pieces;
        draw_line(target, from + reach * along, from + reach * (along + 1.0F / pieces),
                  color.faded(1 - 0.9F * along));
    }
}

/// Two solid lines, the edges of the spread, which close as the gun charges and at last become one.
void draw_aim_lines(Bitmap& target, const PlayerView& player, const RenderContext& context) {
    const PlayerStats stats = stats_of(player, context.view);
    const LocalPlayerView* const local = context.view.find_local(player.id);
    const int choke = local != nullptr ? context.options.devices[local->index].choke : 0;
    const float prominence = prominence_of(player.id, context.view);
    const Vec2 muzzle = muzzle_of(player, context);
    const float reach = effective_range(stats) * std::lerp(0.45F, 0.95F, player.charge);
    if (player.charge < 1) {
        const float spread =
            std::lerp(spread_radians(stats, choke), spread_radians(stats, choke, full_charge), player.charge);
        for (const float side : {-1.0F, 1.0F}) {
            draw_fading_ray(target, muzzle, direction(player.aim.radians() + side * spread) * reach,
                            colors::ice[0].faded(prominence * std::lerp(0.3F, 0.8F, player.charge)));
        }
    } else {
        draw_line(target, muzzle, muzzle + player.aim.unit() * reach, colors::ice[1].faded(0.2F * prominence),
                  3);
        draw_fading_ray(target, muzzle, player.aim.unit() * reach, colors::ice[0].faded(prominence));
    }
    const Point at = world_to_pixel(muzzle);
    const int arm =
        player.charge < 1 ? round_to_int(3 * player.charge) : 5 + round_to_int(oscillate(context.now, 400ms));
    target.blend_ellipse(at, {arm, arm}, colors::ice[1].faded(0.35F * prominence));
    target.blend({at.x - arm, at.y, 2 * arm + 1, 1}, colors::ice[0].faded(prominence));
    target.blend({at.x, at.y - arm, 1, 2 * arm + 1}, colors::ice[0].faded(prominence));
}

class GunfireLayer : public EffectLayer {
public:
    void clear() override {
        EffectLayer::clear();
        echoes_.clear();
        charged_.clear();
    }

    void update(const RenderContext& context, Seconds elapsed) override {
        EffectLayer::update(context, elapsed);
        std::vector<PlayerId> charged;
        for (const PlayerView& player : context.view.players) {
            if (player.charge < 1) {
                continue;
            }
            charged.push_back(player.id);
            if (std::ranges::count(charged_, player.id) == 0) {
                pulse({muzzle_of(player, context), 4, 26, colors::ice[0], 220ms, 0}, player.id, context);
            }
        }
        charged_ = std::move(charged);
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        for (const Echo& echo : echoes_) {
            draw_echo(target, echo, context);
        }
        EffectLayer::draw_air(target, context);
        for (const PlayerView& player : context.view.players) {
            if (player.charge > 0 && player.life_state == LifeState::alive) {
                draw_aim_lines(target, player, context);
            }
        }
    }

private:
    void on_event(const Event& event, const PlayerView& player, const RenderContext& context) override {
        if (event.kind == EventKind::shot) {
            add_muzzle_blast(event, player, context);
            add_echoes(event, player, context);
        } else if (event.kind == EventKind::reload && heat_of(player) > 0) {
            emit({BitShape::puff, 12, steam, 46, 54, 800ms, 7}, {muzzle_of(player, context)}, player.id,
                 context);
        }
    }

    void on_beat(const PlayerView& player, std::int64_t beat, const RenderContext& context) override {
        const float heat = heat_of(player);
        if (player.reload && heat > 0.3F) {
            emit({BitShape::puff, 1, steam, 14, 56, 700ms, 5}, {muzzle_of(player, context), 3}, player.id,
                 context);
        } else if (heat > 0.6F && beat % 2 == 0) {
            emit({BitShape::ember, 1, colors::gold, 8, 30, 450ms, 1}, {muzzle_of(player, context), 3},
                 player.id, context);
        }
    }

    void add_muzzle_blast(const Event& shot, const PlayerView& player, const RenderContext& context) {
        const Gun gun = player.build.loadout.gun;
        const MuzzleBlast& blast = muzzle_blasts[gun];
        const Vec2 aim = shot.angle.unit();
        const BurstSource muzzle{shot.position + aim * (look_of(gun).muzzle + 6), 2, shot.angle.radians(),
                                 blast.spread};
        emit(blast.smoke, muzzle, player.id, context);
        emit(blast.sparks, muzzle, player.id, context);
        if (def(gun).recoil > 0) {
            emit({BitShape::puff, 5, colors::earth, 70, 4, 450ms, 5},
                 {shot.position + Vec2{0, 14}, 4, shot.angle.radians() + pi, 0.4F}, player.id, context);
        }
        if (is_full_charge(shot, context.view)) {
            pulse({muzzle.position, 6, 34, colors::ice[0], 240ms}, player.id, context);
        }
        if (shot.last_shell) {
            pulse({shot.position, 20, 90, colors::gold[1], 260ms}, player.id, context);
        }
        if (shot.spurred) {
            emit({BitShape::star, 6, colors::gold, 70, 6, 380ms, 4}, muzzle, player.id, context);
        }
    }

    /// The phantoms stand in a rank, to either side of where the hunter stood.
    void add_echoes(const Event& shot, const PlayerView& player, const RenderContext& context) {
        constexpr float rank_spacing = 30;
        const int count = stats_of(player, context.view).pattern.echoes;
        const Vec2 aim = shot.angle.unit();
        for (int nth = 1; nth <= count; ++nth) {
            const Vec2 aside = perpendicular(aim) * (nth % 2 == 0 ? -rank_spacing : rank_spacing);
            echoes_.add({player.build.loadout, player.color_index, shot.position + aside - aim * 8, aim,
                         prominence_of(player.id, context.view), context.now,
                         context.now + nth * echo_delay * tick_duration});
        }
    }

    void draw_echo(Bitmap& target, const Echo& echo, const RenderContext& context) const {
        const float left = fade_out(context.now, echo.fires_at, echo_linger);
        if (left == 0) {
            return;
        }
        const GunLook& look = look_of(echo.loadout.gun);
        const float opacity =
            0.6F * echo.opacity * quantize(std::min(left, progress(context.now, echo.appeared, 80ms)), 3);
        const float kick = context.now < echo.fires_at ? 0 : left * look.recoil;
        target.draw_faded(phantoms_.of(echo.loadout.hunter, echo.color_index).body.facing(echo.aim, 0),
                          world_to_pixel(echo.position), opacity);
        target.draw_faded(guns_.sprite(echo.loadout.gun, echo.aim),
                          world_to_pixel(echo.position - echo.aim * kick), opacity);
        guns_.draw_flash(target, echo.loadout.gun, echo.position + echo.aim * look.muzzle, echo.aim,
                         progress(context.now, echo.fires_at, look.flash_time),
                         0.5F * echo.opacity * context.options.essential_flash());
    }

    HunterSprites phantoms_{echo_tint.faded(0.7F)};
    GunRenderer guns_;
    RingBuffer<Echo, 32> echoes_;
    std::vector<PlayerId> charged_; ///< Whose guns were fully charged in the last frame.
};

} // namespace gunfire
} // namespace

std::unique_ptr<RenderLayer> make_gunfire_layer() {
    return std::make_unique<gunfire::GunfireLayer>();
}

} // namespace buckshot::render
