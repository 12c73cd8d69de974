#include "client/render/effects/particles.hpp"

#include "client/cues/gun_kick.hpp"
#include "client/gfx/line_drawing.hpp"
#include "client/render/players/build_signs.hpp"
#include "client/render/players/gun_renderer.hpp"
#include "client/render/players/own_mark.hpp"
#include "client/render/players/pellet.hpp"
#include "client/view/night.hpp"

namespace buckshot::render {

struct Particles::Spray {
    int count = 0;
    float spread = pi; ///< In radians, to each side.
    float range = 0;
    float height = 0;
    RenderTime flight{};
    std::array<Color, 2> colors{};
    float puff_radius = 0; ///< The largest puff radius, in pixels. 0 emits square specks instead.
};

namespace {

constexpr RenderTime splat_life = 9s;
constexpr RenderTime burrow_life = 2500ms;
constexpr RenderTime shell_life = 5s;
constexpr RenderTime corpse_life = 110ms;

/// Leaves out the pellets that are passing a marked player, since a volley would bury them.
void draw_pellets(Bitmap& target, const RenderContext& context) {
    constexpr float clearance = own_ring_radius + 12;
    std::vector<Vec2> marked;
    for (const PlayerView& player : context.view.players) {
        if (has_own_mark(player, context)) {
            marked.push_back(player.position);
        }
    }
    for (const PelletView& pellet : context.view.pellets) {
        if (std::ranges::none_of(marked,
                                 [&](Vec2 at) { return distance(at, pellet.position) < clearance; })) {
            draw_pellet(target, pellet, context.view, context.now);
        }
    }
}

} // namespace

Point Particles::Particle::at(float fraction) const {
    return world_to_pixel(from + travel * ease_out(fraction) - Vec2{0, height * arc(fraction)});
}

void Particles::Particle::draw(Bitmap& target, float fraction) const {
    const Point centre = at(fraction);
    if (puff_radius > 0) {
        const int radius = round_to_int(puff_radius * (1 - fraction * fraction));
        const int core = round_to_int(puff_radius * (0.7F - 1.5F * fraction));
        target.blend_ellipse(centre, {radius, radius}, color.faded(quantize(1.5F - 1.5F * fraction, 3)));
        if (core > 0) {
            target.blend_ellipse(centre - Point{1, 1}, {core, core}, white.faded(0.6F));
        }
    } else {
        const int width = fraction < 0.7F ? side : 1;
        target.fill({centre.x, centre.y, width, width}, color);
    }
}

Particles::Particles(const EntityRenderer& entity_renderer)
    : entity_renderer_(&entity_renderer), shell_art_("shell", 1) {}

void Particles::update(const RenderContext& context) {
    falling_.update(context, *entity_renderer_);
    for (const Event& event : context.view.events) {
        on_event(event, context.view, context.now);
    }
}

void Particles::clear() {
    particles_.clear();
    rings_.clear();
    shells_.clear();
    stains_.clear();
    corpses_.clear();
    falling_.clear();
}

std::size_t Particles::size() const {
    return particles_.size() + rings_.size() + shells_.size() + stains_.size() + corpses_.size();
}

void Particles::on_event(const Event& event, const View& view, RenderTime now) {
    static constexpr Spray smoke{6, 0.6F, 44, 5, 450ms, {Color::hex(0xB4BCA4), Color::hex(0x74866F)}};
    static constexpr Spray wound{6, 1.1F, 34, 14, 320ms, {Color::hex(0xFF4838), Color::hex(0xC01C20)}};
    static constexpr Spray silk{44, pi, 84, 18, 700ms, {Color::hex(0xF0F0E0), Color::hex(0xA8B4A8)}};
    static constexpr Spray sparkle{28, pi, 60, 24, 600ms, {Color::hex(0xD8FAFF), Color::hex(0x58C8F0)}};
    static constexpr Spray sparks{5, 1, 46, 6, 200ms, {Color::hex(0x9CC8F0), Color::hex(0x5890C8)}};
    static constexpr Spray dust{12, pi, 64, 6, 420ms, {Color::hex(0xD8C8A0), Color::hex(0x94703E)}, 5};
    static constexpr Spray glitter{10, pi, 30, 30, 450ms, {Color::hex(0xFFFBD0), Color::hex(0xFFD83A)}};

    switch (event.kind) {
    case EventKind::shot:
        spray(smoke, event.position + event.angle.unit() * look_of(gun_in(event, view)).muzzle, event.angle,
              now);
        eject_shell(event, gun_in(event, view), now);
        break;
    case EventKind::companion_shot:
        spray(smoke, event.position + event.angle.unit() * tuning::muzzle_offset, event.angle, now);
        break;
    case EventKind::hit:
        spray({4, 0.6F, 52, 8, 320ms, entity_renderer_->gore(event.entity_type).drops}, event.position,
              event.angle, now);
        break;
    case EventKind::kill: add_kill_effect(event, now); break;
    case EventKind::spawn: add_burrow(event, now); break;
    case EventKind::player_hurt: spray(wound, event.position, Angle::toward(-event.angle.unit()), now); break;
    case EventKind::cocooned:
    case EventKind::freed: spray(silk, event.position, {}, now); break;
    case EventKind::arrived: spray(sparkle, event.position, {}, now); break;
    case EventKind::teleport: add_teleport_effect(event, now); break;
    case EventKind::despawn:
        // The dawn burns the monsters away itself.
        if (!has_dawned(view) || view.outcome == Outcome::running) {
            add_despawn_effect(event, now);
        }
        break;
    case EventKind::deflect:
        spray(sparks, event.position, Angle::toward(-event.angle.unit()), now);
        rings_.add({event.position, 4, 12, sparks.colors[1], now, 140ms});
        break;
    case EventKind::blast:
        // A build's blasts come by the hundred, and have a lighter effect of their own.
        if (!def(view.mode).has_builds || view.find(event.player) == nullptr) {
            add_blast_effect(event, now);
        }
        break;
    case EventKind::stomp:
        spray(dust, event.position, {}, now);
        rings_.add({event.position, 16, 60, dust.colors[0], now});
        break;
    case EventKind::pickup:
        spray(glitter, event.position, {}, now);
        rings_.add({event.position, 8, 30, glitter.colors[1], now});
        break;
    default: break;
    }
}

void Particles::spray(const Spray& style, Vec2 from, Angle dir, RenderTime now) {
    for (int i = 0; i < style.count; ++i) {
        const Vec2 heading = direction(dir.radians() + random_.range(-style.spread, style.spread));
        particles_.add(
            {.from = from,
             .travel = heading * (style.range * random_.range(0.3F, 1)),
             .height = style.height * random_.next_float(),
             .spawned_at = now,
             .flight = style.flight * random_.range(0.6F, 1),
             .color = style.colors[static_cast<std::size_t>(i % 2)],
             .side = random_.chance(0.65F) ? 2 : 1,
             .puff_radius = style.puff_radius > 0 ? style.puff_radius * random_.range(0.5F, 1) : 0});
    }
}

void Particles::eject_shell(const Event& shot, Gun gun, RenderTime now) {
    const RenderTime until_opened = look_of(gun).opens_at;
    if (until_opened == 0ms) {
        return;
    }
    const Vec2 aim = shot.angle.unit();
    const Vec2 sideways = perpendicular(aim) * std::copysign(random_.range(18, 34), aim.x);
    shells_.add({{.from = shot.position + aim * 8,
                  .travel = sideways - aim * random_.range(8, 26),
                  .height = random_.range(24, 34),
                  .spawned_at = now + until_opened,
                  .flight = 420ms},
                 look_of(gun).brass_case});
}

void Particles::add_kill_effect(const Event& kill, RenderTime now) {
    if (falling_.has(kill.entity)) {
        return;
    }
    const float radius = def(kill.entity_type).radius;
    const Gore& gore = entity_renderer_->gore(kill.entity_type);
    const int count = static_cast<int>(radius * radius / 32);
    spray({count, 1.2F, radius * 4, radius, 420ms, gore.drops}, kill.position, kill.angle, now);
    spray({count / 2, pi, radius * 2.5F, radius * 1.5F, 480ms, {Color::hex(0x180A24), Color::hex(0x6A3896)}},
          kill.position, {}, now);

    const Vec2 dir = kill.angle.unit();
    if (def(kill.entity_type).entity_class == EntityClass::monster) {
        const Bitmap& splat =
            gore.splats.cell(size_class(kill.entity_type), static_cast<std::size_t>(random_.next()));
        stains_.add({&splat, world_to_pixel(kill.position + dir * (radius / 3)), now, splat_life});
    }
    corpses_.add({{.id = kill.entity,
                   .type = kill.entity_type,
                   .position = kill.position,
                   .velocity = dir * (radius / 2),
                   .facing = -dir},
                  now});
}

void Particles::add_burrow(const Event& spawn, RenderTime now) {
    if (const Bitmap* hole = entity_renderer_->burrow(spawn.entity_type, spawn.entity)) {
        stains_.add({hole, world_to_pixel(spawn.position), now, burrow_life});
    }
}

void Particles::add_teleport_effect(const Event& teleport, RenderTime now) {
    const float ring_radius = def(teleport.entity_type).radius * 2.6F;
    const Color color = entity_renderer_->gore(teleport.entity_type).drops[0];
    const bool arriving = teleport.number == 1;
    rings_.add({teleport.position, arriving ? 0 : ring_radius, arriving ? ring_radius : 0, color, now});
    spray({10, pi, arriving ? ring_radius : ring_radius / 3, 26, 380ms, {white, color}}, teleport.position,
          {}, now);
}

void Particles::add_despawn_effect(const Event& despawn, RenderTime now) {
    const float radius = def(despawn.entity_type).radius;
    // Entities that a RenderLayer draws have no EntitySprites to take a colour from.
    const EntitySprites* sprites = entity_renderer_->sprites_of(despawn.entity_type);
    const Color color = sprites != nullptr ? sprites->puff(static_cast<std::uint8_t>(despawn.number)) : white;
    const float puff_radius = def(despawn.entity_type).entity_class == EntityClass::monster ? radius / 3 : 0;
    spray({round_to_int(radius / 2), pi, radius + 10, 12, 320ms, {color, dimmed(color, 0.6F)}, puff_radius},
          despawn.position, {}, now);
}

void Particles::add_blast_effect(const Event& blast, RenderTime now) {
    constexpr float max_radius = 1000;
    const float radius = std::min(static_cast<float>(blast.number), max_radius);
    const EntitySprites* sprites = entity_renderer_->sprites_of(blast.entity_type);
    constexpr Color fire = Color::hex(0xFF9838);
    const Color color = sprites != nullptr ? sprites->metadata().blast.value_or(fire) : fire;
    rings_.add({blast.position, radius / 4, radius, color, now, 420ms});
    spray({14, pi, radius * 0.8F, 12, 400ms, {color, dimmed(color, 0.75F)}, std::min(radius / 7, 16.0F)},
          blast.position, {}, now);
    spray({round_to_int(radius / 4), pi, radius, 20, 480ms, {color, Color::hex(0xFFF0C0)}}, blast.position,
          {}, now);
}

void Particles::draw_rings(Bitmap& target, const RenderContext& context) const {
    for (const Ring& ring : rings_) {
        if (const float left = fade_out(context.now, ring.spawned_at, ring.life); left > 0) {
            const float radius = std::lerp(ring.to, ring.from, left * left);
            const Point radii = world_to_pixel({radius, radius * 0.85F});
            const Color color = ring.color.faded(quantize(left, 4));
            // The fill is faint, so that it hides nothing.
            target.blend_ellipse(world_to_pixel(ring.centre), radii,
                                 color.faded(0.14F * context.options.flash));
            draw_ring(target, world_to_pixel(ring.centre), radii, left > 0.5F ? 2 : 1, color);
        }
    }
}

void Particles::draw_ground(Bitmap& target, RenderTime now) const {
    for (std::size_t i = 0; i < stains_.size(); ++i) {
        const Stain& stain = stains_[i];
        // When the buffer is nearly full, the oldest stains fade early instead of vanishing when overwritten.
        const float space = static_cast<float>(max_stains - stains_.size() + i) / max_stains;
        const float opacity =
            quantize(std::min(fade_out(now, stain.spawned_at, stain.life), space) * 1.3F, 8);
        if (opacity > 0) {
            target.draw_faded(*stain.sprite, stain.at, opacity * 0.9F);
        }
    }
    draw_shells(target, now, true);
}

void Particles::draw_shells(Bitmap& target, RenderTime now, bool landed) const {
    constexpr float frames_in_flight = 7;
    for (const Shell& shell : shells_) {
        const float fraction = std::min(progress(now, shell.spawned_at, shell.flight), 1.0F);
        const float opacity = quantize(fade_out(now, shell.spawned_at, shell_life) * 3, 4);
        if (fraction >= 0 && opacity > 0 && (fraction == 1) == landed) {
            const auto spin = static_cast<std::size_t>(fraction * frames_in_flight + shell.height);
            const Point at = shell.at(fraction);
            if (shell.brass) {
                const Rect side = spin % 2 == 0 ? Rect{at.x, at.y, 3, 1} : Rect{at.x + 1, at.y - 1, 1, 3};
                target.blend(translated(side, {0, 1}), outline_color.faded(opacity));
                target.blend(side, build_colors::gold[1].faded(opacity));
            } else {
                target.draw_faded(shell_art_.cell(0, spin), at, opacity);
            }
        }
    }
}

void Particles::draw_air(Bitmap& target, const RenderContext& context) const {
    falling_.draw(target, context.now);
    draw_rings(target, context);
    for (const Corpse& corpse : corpses_) {
        if (const float left = fade_out(context.now, corpse.spawned_at, corpse_life);
            left > 0 && !context.would_bury_player(corpse.entity.position)) {
            EntityView entity = corpse.entity;
            entity.position += entity.velocity * (1 - left);
            entity.flash = left;
            entity_renderer_->draw(target, entity, context);
        }
    }
    for (const Particle& particle : particles_) {
        if (const float fraction = progress(context.now, particle.spawned_at, particle.flight);
            fraction < 1) {
            particle.draw(target, fraction);
        }
    }
    draw_shells(target, context.now, false);
    draw_pellets(target, context);
}

} // namespace buckshot::render
