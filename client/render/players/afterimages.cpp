#include "client/render/players/afterimages.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {

constexpr Color ghost_tint = Color::hex(0xB8F4FF);
constexpr RenderTime afterimage_interval = 40ms;
constexpr RenderTime afterimage_life = 260ms;

void draw_trail(Bitmap& target, const PlayerView& player) {
    constexpr float bead_spacing = 22;
    const float run = ghost_trail_offset(player.ghost->age);
    const Vec2 aside = perpendicular(normalized(player.ghost->position - player.position));
    trace_line(world_to_pixel(player.position), world_to_pixel(player.ghost->position),
               [&](Point point, int step) {
                   const float wave = static_cast<float>(step) / bead_spacing - run;
                   const float bright = wave - std::floor(wave);
                   const Point at = point + world_to_pixel(aside * (3 * sine(pi * wave)));
                   target.blend(square(at, 1), ghost_tint.faded(0.04F + 0.16F * bright * bright));
                   target.blend(square(at, 0), white.faded(quantize(bright - 0.5F, 8)));
               });
}

} // namespace

float ghost_trail_offset(float age) {
    return age * (10 + 38 * age * age);
}

AfterimageLayer::AfterimageLayer()
    : pale_(ghost_tint), golden_(Color::hex(0xFFD83A)), ghosts_(ghost_tint.faded(0.62F)) {}

void AfterimageLayer::update(const RenderContext& context, Seconds /*elapsed*/) {
    if (context.now - last_afterimage_ >= afterimage_interval) {
        last_afterimage_ = context.now;
        for (const PlayerView& player : context.view.players) {
            add_afterimage(player, context.now);
        }
    }
    for (const Event& event : context.view.events) {
        if (const PlayerView* player = context.view.find(event.player);
            event.kind == EventKind::swap && player != nullptr && player->ghost) {
            add_swap_streak(*player, context.now);
        }
    }
}

void AfterimageLayer::add_afterimage(const PlayerView& player, RenderTime now) {
    if (player.rolling) {
        afterimages_.add({&pale_.of(player.build.loadout.hunter, 0).roll.cell(0, 0),
                          world_to_pixel(player.position), now});
    } else if ((player.powers[Power::boots] > 0 || player.hasted) &&
               length(player.velocity) > tuning::player_speed / 2) {
        afterimages_.add({&golden_.of(player.build.loadout.hunter, 0).body.facing(player.aim.unit(), 2),
                          world_to_pixel(player.position), now - afterimage_life / 3});
    }
}

void AfterimageLayer::add_swap_streak(const PlayerView& player, RenderTime now) {
    constexpr int copies = 8;
    for (int i = 0; i < copies; ++i) {
        const float along = static_cast<float>(i) / copies;
        const Vec2 position = player.position + (player.ghost->position - player.position) * along;
        afterimages_.add({&pale_.of(player.build.loadout.hunter, 0).body.facing(player.aim.unit(), 2),
                          world_to_pixel(position), now - afterimage_life * along / 2});
    }
}

void AfterimageLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    for (const Afterimage& afterimage : afterimages_) {
        if (const float left = fade_out(context.now, afterimage.spawned_at, afterimage_life); left > 0) {
            target.draw_faded(*afterimage.sprite, afterimage.at, quantize(left, 4) * 0.45F);
        }
    }
}

void AfterimageLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    for (const PlayerView& player : context.view.players) {
        if (player.ghost) {
            draw_trail(target, player);
            draw_ghost(target, player, context.now);
        }
    }
}

void AfterimageLayer::draw_ghost(Bitmap& target, const PlayerView& player, RenderTime now) const {
    constexpr float flicker_start = 0.8F;
    const Point at = world_to_pixel(player.ghost->position);
    const bool flickers = player.ghost->age > flicker_start && cycle(now, 200ms) < 0.4F;
    const SpriteSheet& sheet = ghosts_.of(player).body;
    const std::size_t stride = player.velocity == Vec2{} ? 0 : 2 + frame_at(now, 380ms, 4);
    target.blend_ellipse(at, {13, 15}, ghost_tint.faded(0.12F));
    draw_ring(target, at + Point{0, 8}, {11, 5}, 1, ghost_tint.faded(0.6F));
    target.draw_faded(sheet.facing(-player.aim.unit(), stride),
                      at + Point{0, round_to_int(1.5F * oscillate(now, 1200ms)) - 2},
                      flickers ? 0.4F : 0.85F);
}

} // namespace buckshot::render
