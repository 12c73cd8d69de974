#include "client/render/players/afterimages.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/gfx/player_colors.hpp"

namespace buckshot::render {
namespace {

constexpr Color spectral = Color::hex(0xB8F4FF);
constexpr SceneTime echo_gap = 40ms;
constexpr SceneTime echo_life = 260ms;

void draw_trail(Bitmap& frame, const PlayerView& player) {
    constexpr float bead_spacing = 22;
    const float run = trail_run(player.ghost->age);
    const Vec2 aside = perpendicular(normalized(player.ghost->position - player.position));
    trace_line(to_art(player.position), to_art(player.ghost->position), [&](Point point, int step) {
        const float wave = static_cast<float>(step) / bead_spacing - run;
        const float bright = wave - std::floor(wave);
        const Point at = point + to_art(aside * (3 * sine(pi * wave)));
        frame.blend(square(at, 1), spectral.faded(0.04F + 0.16F * bright * bright));
        frame.blend(square(at, 0), white.faded(stepped(bright - 0.5F, 8)));
    });
}

} // namespace

float trail_run(float age) {
    return age * (10 + 38 * age * age);
}

Phantoms::Phantoms()
    : pale_(Sheet("player", 3).washed(spectral)),
      golden_(pale_.washed(Color::hex(0xFFD83A))),
      rolled_(Sheet("roll", 2).washed(spectral)) {
    const Sheet body("player", 3);
    for (int hat = 0; hat < rules::max_players; ++hat) {
        spectres_.push_back(body.dyed(hat_color(hat)).washed(spectral.faded(0.62F)));
    }
}

void Phantoms::update(const Moment& moment, Seconds /*elapsed*/) {
    if (moment.now - last_echo_ >= echo_gap) {
        last_echo_ = moment.now;
        for (const PlayerView& player : moment.view.players) {
            leave_echo(player, moment.now);
        }
    }
    for (const Event& event : moment.view.events) {
        if (const PlayerView* player = moment.view.find(event.player);
            event.kind == EventKind::swap && player != nullptr && player->ghost) {
            streak_swap(*player, moment.now);
        }
    }
}

void Phantoms::leave_echo(const PlayerView& player, SceneTime now) {
    if (player.rolling) {
        echoes_.add({&rolled_.cell(0, 0), to_art(player.position), now});
    } else if (player.powers[Power::boots] > 0 && length(player.velocity) > rules::player_speed / 2) {
        echoes_.add({&golden_.facing(player.aim.unit(), 2), to_art(player.position), now - echo_life / 3});
    }
}

void Phantoms::streak_swap(const PlayerView& player, SceneTime now) {
    constexpr int copies = 8;
    for (int i = 0; i < copies; ++i) {
        const float along = static_cast<float>(i) / copies;
        const Vec2 place = player.position + (player.ghost->position - player.position) * along;
        echoes_.add({&pale_.facing(player.aim.unit(), 2), to_art(place), now - echo_life * along / 2});
    }
}

void Phantoms::draw_ground(Bitmap& frame, const Moment& moment) const {
    for (const Echo& echo : echoes_) {
        if (const float left = fading(moment.now, echo.born, echo_life); left > 0) {
            frame.draw_faded(*echo.sprite, echo.at, stepped(left, 4) * 0.45F);
        }
    }
}

void Phantoms::draw_air(Bitmap& frame, const Moment& moment) const {
    for (const PlayerView& player : moment.view.players) {
        if (player.ghost) {
            draw_trail(frame, player);
            draw_ghost(frame, player, moment.now);
        }
    }
}

void Phantoms::draw_ghost(Bitmap& frame, const PlayerView& player, SceneTime now) const {
    constexpr float last_moments = 0.8F;
    const Point at = to_art(player.ghost->position);
    const bool flickers = player.ghost->age > last_moments && cycle(now, 200ms) < 0.4F;
    const Sheet& spectre = spectres_[static_cast<std::size_t>(player.hat) % spectres_.size()];
    const std::size_t stride = player.velocity == Vec2{} ? 0 : 2 + frame_at(now, 380ms, 4);
    frame.blend_ellipse(at, {13, 15}, spectral.faded(0.12F));
    blend_hoop(frame, at + Point{0, 8}, {11, 5}, 1, spectral.faded(0.6F));
    frame.draw_faded(spectre.facing(-player.aim.unit(), stride),
                     at + Point{0, nearest(1.5F * swing(now, 1200ms)) - 2}, flickers ? 0.4F : 0.85F);
}

} // namespace buckshot::render
