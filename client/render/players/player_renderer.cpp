#include "client/render/players/player_renderer.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/render/players/status_effects.hpp"

namespace buckshot::render {
namespace {

constexpr int body_facings = 3;
constexpr int shotgun_facings = 17;
/// The columns of a body's sheet are its idle frames and then its walk.
constexpr int idle_frames = 2;
constexpr int walk_frames = 4;

/// A snake carries its gun under its chin, this much further out.
constexpr float snake_gun_reach = 9;
constexpr float shadow_opacity = 0.3F;
constexpr Color wound = Color::hex(0xFF4030);
constexpr SceneTime flash_time = 85ms;

struct GunPose {
    Vec2 direction;
    Vec2 offset;
    bool pumped = false;
};

/// Whether the player has their back to us, and so is in front of their gun.
bool points_away(Vec2 aim) {
    return aim.y < -0.4F;
}

GunPose gun_pose(const PlayerView& player, SceneTime since_shot) {
    constexpr float recoil = 8;
    constexpr float reload_tilt = 0.7F;
    const Vec2 aim = player.aim.unit();
    const float kick = fading(since_shot, {}, 170ms);
    GunPose pose{aim, aim * (-recoil * kick), since_shot > 130ms && since_shot < 230ms};
    if (player.reload) {
        // It is tipped up, or out from behind the head, and pumped twice.
        const float raised = std::clamp(std::min(*player.reload - 0.1F, 1 - *player.reload) * 8, 0.0F, 1.0F);
        const float clockwise = points_away(aim) ? aim.x : -aim.x;
        pose.direction = direction(player.aim.radians() + std::copysign(reload_tilt * raised, clockwise));
        pose.pumped = raised > 0 && static_cast<int>(*player.reload * 6) % 2 == 0 && *player.reload > 0.2F;
        pose.offset -= pose.direction * (pose.pumped ? 4.0F : 0.0F);
    }
    return pose;
}

std::size_t body_frame(const PlayerView& player, SceneTime now) {
    const float own = static_cast<float>(player.hat) * 0.37F;
    const bool walking = length(player.velocity) > rules::player_speed / 10;
    return walking ? idle_frames + frame_at(now, 380ms, walk_frames, own)
                   : frame_at(now, 1100ms, idle_frames, own);
}

/// 1 for the usual size. A giant grows in steps, and falters before shrinking.
float size_of(const PlayerView& player, const Moment& moment) {
    if (player.powers[Power::mushroom] == 0) {
        return 1;
    }
    const float grown = stepped(progress(moment.now, moment.cues(player.id).grew, 300ms), 4);
    return 1 + std::min(grown, shows(player, Power::mushroom, moment.now) ? 1 : 0.75F);
}

Bitmap enlarged(const Bitmap& sprite, float size) {
    const int reach = static_cast<int>(static_cast<float>(-sprite.area().x) * size);
    const auto source = [size](int place) {
        return static_cast<int>(std::floor(static_cast<float>(place) / size));
    };
    Bitmap large({-reach, -reach, 2 * reach, 2 * reach});
    for (int y = -reach; y < reach; ++y) {
        for (int x = -reach; x < reach; ++x) {
            large.at({x, y}) = sprite.at({source(x), source(y)});
        }
    }
    return large;
}

Vec2 ahead(const PlayerView& player, float beyond_muzzle) {
    return player.position + player.aim.unit() * (rules::muzzle_reach + beyond_muzzle);
}

} // namespace

Hunters::Hunters() : shotgun_art_("shotgun", shotgun_facings), flash_art_("flash", sixteen_ways) {
    const Sheet body("player", body_facings);
    const Sheet cocoon("cocoon", 1);
    const Sheet roll("roll", 2);
    const Sheet grave("grave", 1);
    const Sheet snake("modes/snake", sixteen_ways);
    for (int hat = 0; hat < rules::max_players; ++hat) {
        const Color color = hat_color(hat);
        outfits_.push_back(
            {body.dyed(color), cocoon.dyed(color), roll.dyed(color), grave.dyed(color), snake.dyed(color)});
    }
}

const Hunters::Outfit& Hunters::outfit(const PlayerView& player) const {
    return outfits_[static_cast<std::size_t>(player.hat) % outfits_.size()];
}

const Bitmap& Hunters::body_of(const PlayerView& player, SceneTime now) const {
    if (player.tail.empty()) {
        return outfit(player).body.facing(player.aim.unit(), body_frame(player, now));
    }
    // The columns are how far its tongue is out.
    constexpr std::array<std::size_t, 16> flicker{0, 1, 2, 1, 2, 1};
    return outfit(player).snake.facing(normalized(player.position - player.tail.front()),
                                       flicker[frame_at(now, 1200ms, flicker.size())]);
}

void Hunters::draw(Bitmap& frame, Point at, const PlayerView& player, const Moment& moment) const {
    if (player.stance == Stance::away) {
        frame.draw_thinned(body_of(player, {}), at, 0.5F);
        return;
    }
    if (player.stance == Stance::out) {
        frame.draw(outfit(player).grave.cell(0, 0), at);
        return;
    }
    if (player.stance == Stance::cocooned) {
        frame.draw_faded(shadow_, at, shadow_opacity);
        const Sheet& cocoon = outfit(player).cocoon;
        const std::size_t wriggle =
            frame_at(moment.now, player.rescue > 0 ? 300ms : 1200ms, cocoon.columns());
        const float fresh = fading(moment.now, moment.cues(player.id).cocooned, 400ms);
        frame.draw_washed(cocoon.cell(0, wriggle), at, white.faded(stepped(fresh, 3) * moment.options.flash));
        return;
    }
    const float size = size_of(player, moment);
    if (size > 1) {
        Bitmap figure(square({}, reach / 2));
        draw_figure(figure, {}, player, moment);
        frame.draw_faded(make_ellipse(to_art(Vec2{0, 14} * size), to_art(Vec2{16, 6} * size), Color{}), at,
                         shadow_opacity);
        frame.draw(enlarged(figure, size), at);
    } else {
        frame.draw_faded(shadow_, at, shadow_opacity);
        draw_figure(frame, at, player, moment);
    }
    draw_charms(frame, at, player, size, moment.now);
}

void Hunters::draw_figure(Bitmap& frame, Point at, const PlayerView& player, const Moment& moment) const {
    if (player.rolling) {
        const Sheet& roll = outfit(player).roll;
        const std::size_t turn = frame_at(moment.now, rules::roll_time * tick_duration, roll.columns());
        frame.draw(roll.cell(player.velocity.x < 0 ? 1 : 0, turn), at);
        return;
    }
    if (shows(player, Power::boots, moment.now)) {
        frame.draw(wings_art_.cell(0, frame_at(moment.now, 200ms, wings_art_.columns())), at + Point{0, 6});
    }
    draw_standing(frame, at, player, moment);
}

void Hunters::draw_standing(Bitmap& frame, Point at, const PlayerView& player, const Moment& moment) const {
    const PlayerCues cues = moment.cues(player.id);
    const Vec2 aim = player.aim.unit();
    const GunPose gun = gun_pose(player, moment.now - cues.shot);
    const bool snake = !player.tail.empty();
    const Vec2 held = snake ? aim * snake_gun_reach : Vec2{};
    const auto draw_gun = [&] {
        frame.draw(shotgun_art_.facing(gun.direction, gun.pumped ? 1 : 0), at + to_art(held + gun.offset));
    };
    const float hurt =
        stepped(fading(moment.now, cues.bitten, 160ms), 2) * std::lerp(0.4F, 0.8F, moment.options.flash);
    const Point rocked = to_art(aim * (-3 * fading(moment.now, cues.shot, 120ms)));

    const bool gun_behind = points_away(aim) || snake;
    if (gun_behind) {
        draw_gun();
    }
    frame.draw_washed(body_of(player, moment.now), at + rocked, wound.faded(hurt));
    if (!gun_behind) {
        draw_gun();
    }
}

void Hunters::draw_light(Bitmap& frame, const PlayerView& player, const Moment& moment) {
    const float left = stepped(fading(moment.now, moment.cues(player.id).shot, 130ms), 3);
    // A whole crew's shots at full strength would strobe.
    const float strength = left * moment.options.flash * (player.id == moment.view.self ? 1 : 0.5F);
    if (strength <= 0) {
        return;
    }
    const auto channel = [strength](float full) { return static_cast<std::uint8_t>(full * strength); };
    for (const float radius : {130.0F, 92.0F, 56.0F}) {
        const float size = radius * std::lerp(0.75F, 1.0F, left);
        frame.light_ellipse(to_art(ahead(player, size * 0.3F)), to_art({size, size * 0.8F}),
                            {channel(20), channel(9), channel(1)});
    }
}

void Hunters::draw_muzzle_flash(Bitmap& frame, const PlayerView& player, const Moment& moment) const {
    // From the muzzle to the centre of the flash's cell.
    constexpr float flash_offset = 16;
    const float age = progress(moment.now, moment.cues(player.id).shot, flash_time);
    if (age < 1) {
        const auto column = static_cast<std::size_t>(age * static_cast<float>(flash_art_.columns()));
        frame.draw_faded(
            flash_art_.facing(player.aim.unit(), column),
            to_art(ahead(player, flash_offset + (size_of(player, moment) - 1) * rules::muzzle_reach)),
            moment.options.needed_flash());
    }
}

} // namespace buckshot::render
