#include "client/render/effects/particles.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/players/pellet.hpp"

namespace buckshot::render {

struct Effects::Spray {
    int count = 0;
    float spread = pi; ///< In radians, to each side.
    float range = 0;
    float height = 0;
    SceneTime flight{};
    std::array<Color, 2> colors{};
    float billow = 0; ///< The largest radius, in pixels, if it throws balls and not specks.
};

namespace {

constexpr SceneTime splat_life = 9s;
constexpr SceneTime burrow_life = 2500ms;
constexpr SceneTime shell_life = 5s;
constexpr SceneTime corpse_life = 110ms;

} // namespace

Point Effects::Particle::at(float share) const {
    return to_art(from + travel * ease_out(share) - Vec2{0, height * arc(share)});
}

void Effects::Particle::draw(Bitmap& frame, float share) const {
    const Point centre = at(share);
    if (billow > 0) {
        const int radius = nearest(billow * (1 - share * share));
        const int core = nearest(billow * (0.7F - 1.5F * share));
        frame.blend_ellipse(centre, {radius, radius}, color.faded(stepped(1.5F - 1.5F * share, 3)));
        if (core > 0) {
            frame.blend_ellipse(centre - Point{1, 1}, {core, core}, white.faded(0.6F));
        }
    } else {
        const int width = share < 0.7F ? side : 1;
        frame.fill({centre.x, centre.y, width, width}, color);
    }
}

Effects::Effects(const Bestiary& bestiary) : bestiary_(&bestiary), shell_art_("shell", 1) {}

void Effects::update(const Moment& moment) {
    for (const Event& event : moment.view.events) {
        react(event, moment.now);
    }
}

void Effects::clear() {
    particles_.clear();
    rings_.clear();
    shells_.clear();
    stains_.clear();
    corpses_.clear();
}

std::size_t Effects::size() const {
    return particles_.size() + rings_.size() + shells_.size() + stains_.size() + corpses_.size();
}

void Effects::react(const Event& event, SceneTime now) {
    static constexpr Spray smoke{6, 0.6F, 44, 5, 450ms, {Color::hex(0xB4BCA4), Color::hex(0x74866F)}};
    static constexpr Spray wound{6, 1.1F, 34, 14, 320ms, {Color::hex(0xFF4838), Color::hex(0xC01C20)}};
    static constexpr Spray silk{44, pi, 84, 18, 700ms, {Color::hex(0xF0F0E0), Color::hex(0xA8B4A8)}};
    static constexpr Spray sparkle{28, pi, 60, 24, 600ms, {Color::hex(0xD8FAFF), Color::hex(0x58C8F0)}};
    static constexpr Spray sparks{5, 1, 46, 6, 200ms, {white, Color::hex(0x9CC8F0)}};
    static constexpr Spray dust{12, pi, 64, 6, 420ms, {Color::hex(0xD8C8A0), Color::hex(0x94703E)}, 5};
    static constexpr Spray glitter{10, pi, 30, 30, 450ms, {Color::hex(0xFFFBD0), Color::hex(0xFFD83A)}};

    switch (event.kind) {
    case EventKind::shot:
        spray(smoke, event.position + event.angle.unit() * rules::muzzle_reach, event.angle, now);
        eject_shell(event, now);
        break;
    case EventKind::ally_shot:
        spray(smoke, event.position + event.angle.unit() * rules::muzzle_reach, event.angle, now);
        break;
    case EventKind::hit:
        spray({4, 0.6F, 52, 8, 320ms, bestiary_->gore(event.species).drops}, event.position, event.angle,
              now);
        break;
    case EventKind::kill: leave_remains(event, now); break;
    case EventKind::spawn: leave_burrow(event, now); break;
    case EventKind::bite: spray(wound, event.position, Angle::toward(-event.angle.unit()), now); break;
    case EventKind::cocooned:
    case EventKind::freed: spray(silk, event.position, {}, now); break;
    case EventKind::arrived: spray(sparkle, event.position, {}, now); break;
    case EventKind::jump: show_jump(event, now); break;
    case EventKind::vanish: show_vanishing(event, now); break;
    case EventKind::glance:
        spray(sparks, event.position, Angle::toward(-event.angle.unit()), now);
        rings_.add({event.position, 4, 12, white, now, 140ms});
        break;
    case EventKind::blast: show_blast(event, now); break;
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

void Effects::spray(const Spray& kind, Vec2 from, Angle way, SceneTime now) {
    for (int i = 0; i < kind.count; ++i) {
        const Vec2 heading = direction(way.radians() + random_.between(-kind.spread, kind.spread));
        particles_.add({.from = from,
                        .travel = heading * (kind.range * random_.between(0.3F, 1)),
                        .height = kind.height * random_.unit(),
                        .born = now,
                        .flight = kind.flight * random_.between(0.6F, 1),
                        .color = kind.colors[static_cast<std::size_t>(i % 2)],
                        .side = random_.chance(0.65F) ? 2 : 1,
                        .billow = kind.billow > 0 ? kind.billow * random_.between(0.5F, 1) : 0});
    }
}

void Effects::eject_shell(const Event& shot, SceneTime now) {
    constexpr SceneTime until_pumped = 130ms;
    const Vec2 aim = shot.angle.unit();
    const Vec2 sideways = perpendicular(aim) * std::copysign(random_.between(18, 34), aim.x);
    shells_.add({.from = shot.position + aim * 8,
                 .travel = sideways - aim * random_.between(8, 26),
                 .height = random_.between(24, 34),
                 .born = now + until_pumped,
                 .flight = 420ms});
}

void Effects::leave_remains(const Event& kill, SceneTime now) {
    const float radius = traits(kill.species).radius;
    const Gore& gore = bestiary_->gore(kill.species);
    const int count = static_cast<int>(radius * radius / 32);
    spray({count, 1.2F, radius * 4, radius, 420ms, gore.drops}, kill.position, kill.angle, now);
    spray({count / 2, pi, radius * 2.5F, radius * 1.5F, 480ms, {Color::hex(0x180A24), Color::hex(0x6A3896)}},
          kill.position, {}, now);

    const Vec2 way = kill.angle.unit();
    if (traits(kill.species).role == Role::monster) {
        const Bitmap& splat = gore.splats.cell(size_class(kill.species), random_.next());
        stains_.add({&splat, to_art(kill.position + way * (radius / 3)), now, splat_life});
    }
    corpses_.add({{.id = kill.monster,
                   .kind = kill.species,
                   .position = kill.position,
                   .velocity = way * (radius / 2),
                   .facing = -way},
                  now});
}

void Effects::leave_burrow(const Event& spawn, SceneTime now) {
    if (const Bitmap* hole = bestiary_->burrow(spawn.species, spawn.monster)) {
        stains_.add({hole, to_art(spawn.position), now, burrow_life});
    }
}

void Effects::show_jump(const Event& jump, SceneTime now) {
    const float wide = traits(jump.species).radius * 2.6F;
    const Color color = bestiary_->gore(jump.species).drops[0];
    const bool arriving = jump.number == 1;
    rings_.add({jump.position, arriving ? 0 : wide, arriving ? wide : 0, color, now});
    spray({10, pi, arriving ? wide : wide / 3, 26, 380ms, {white, color}}, jump.position, {}, now);
}

void Effects::show_vanishing(const Event& vanish, SceneTime now) {
    const float radius = traits(vanish.species).radius;
    // What a painter draws has no colour that is known here.
    const MonsterLook* look = bestiary_->look_of(vanish.species);
    const Color color = look != nullptr ? look->puff(static_cast<std::uint8_t>(vanish.number)) : white;
    const float billow = traits(vanish.species).role == Role::monster ? radius / 3 : 0;
    spray({nearest(radius / 2), pi, radius + 10, 12, 320ms, {color, dimmed(color, 0.6F)}, billow},
          vanish.position, {}, now);
}

void Effects::show_blast(const Event& blast, SceneTime now) {
    constexpr float widest = 1000;
    const float reach = std::min(static_cast<float>(blast.number), widest);
    const MonsterLook* look = bestiary_->look_of(blast.species);
    constexpr Color fire = Color::hex(0xFF9838);
    const Color color = look != nullptr ? look->layout().blast.value_or(fire) : fire;
    rings_.add({blast.position, reach / 4, reach, color, now, 420ms});
    spray({14, pi, reach * 0.8F, 12, 400ms, {color, dimmed(color, 0.75F)}, std::min(reach / 7, 16.0F)},
          blast.position, {}, now);
    spray({nearest(reach / 4), pi, reach, 20, 480ms, {color, Color::hex(0xFFF0C0)}}, blast.position, {}, now);
}

void Effects::draw_rings(Bitmap& frame, const Moment& moment) const {
    for (const Ring& ring : rings_) {
        if (const float left = fading(moment.now, ring.born, ring.life); left > 0) {
            const float radius = std::lerp(ring.to, ring.from, left * left);
            const Point radii = to_art({radius, radius * 0.85F});
            const Color color = ring.color.faded(stepped(left, 4));
            // It is dim inside, so that it hides nothing.
            frame.blend_ellipse(to_art(ring.centre), radii, color.faded(0.14F * moment.options.flash));
            blend_hoop(frame, to_art(ring.centre), radii, left > 0.5F ? 2 : 1, color);
        }
    }
}

void Effects::draw_ground(Bitmap& frame, SceneTime now) const {
    for (std::size_t i = 0; i < stains_.size(); ++i) {
        const Stain& stain = stains_[i];
        // In a massacre the oldest fade early, rather than vanish when they make way.
        const float room = static_cast<float>(max_stains - stains_.size() + i) / max_stains;
        const float opacity = stepped(std::min(fading(now, stain.born, stain.life), room) * 1.3F, 8);
        if (opacity > 0) {
            frame.draw_faded(*stain.sprite, stain.at, opacity * 0.9F);
        }
    }
    draw_shells(frame, now, true);
}

void Effects::draw_shells(Bitmap& frame, SceneTime now, bool landed) const {
    constexpr float frames_in_flight = 7;
    for (const Particle& shell : shells_) {
        const float share = std::min(progress(now, shell.born, shell.flight), 1.0F);
        const float opacity = stepped(fading(now, shell.born, shell_life) * 3, 4);
        if (share >= 0 && opacity > 0 && (share == 1) == landed) {
            const auto spin = static_cast<std::size_t>(share * frames_in_flight + shell.height);
            frame.draw_faded(shell_art_.cell(0, spin), shell.at(share), opacity);
        }
    }
}

void Effects::draw_air(Bitmap& frame, const Moment& moment) const {
    draw_rings(frame, moment);
    for (const Corpse& corpse : corpses_) {
        if (const float left = fading(moment.now, corpse.born, corpse_life); left > 0) {
            MonsterView monster = corpse.monster;
            monster.position += monster.velocity * (1 - left);
            monster.flash = left;
            bestiary_->draw(frame, monster, moment);
        }
    }
    for (const Particle& particle : particles_) {
        if (const float share = progress(moment.now, particle.born, particle.flight); share < 1) {
            particle.draw(frame, share);
        }
    }
    draw_shells(frame, moment.now, false);
    for (const PelletView& pellet : moment.view.pellets) {
        draw_pellet(frame, pellet, moment.now);
    }
}

} // namespace buckshot::render
