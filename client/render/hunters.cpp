#include "client/render/hunters.hpp"

#include "client/render/hats.hpp"

namespace buckshot::render {
namespace {

constexpr int body_facings = 3;
constexpr int shotgun_facings = 17;
/// The columns of a body's sheet are its idle frames and then its walk.
constexpr int idle_frames = 2;
constexpr int walk_frames = 4;

constexpr float shadow_opacity = 0.3F;
constexpr Color wound = Color::hex(0xFF4030);
constexpr std::array shield_colors{Color::hex(0x58C8F0), Color::hex(0xD8FAFF)};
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

void draw_shield(Bitmap& frame, Point at, SceneTime now) {
    constexpr std::size_t sparks = 72;
    constexpr float radius = 32;
    const std::size_t turn = frame_at(now, 700ms, sparks / 3);
    for (std::size_t i = 0; i < sparks; ++i) {
        const std::size_t place = (i + sparks - turn) % (sparks / 3);
        if (place >= 6) {
            const Point spark = at + to_art(direction(tau * static_cast<float>(i) / sparks) * radius);
            frame.fill({spark.x - 1, spark.y - 2, 2, 2}, shield_colors[place >= 18 ? 1 : 0]);
        }
    }
}

Vec2 ahead(const PlayerView& player, float beyond_muzzle) {
    return player.position + player.aim.unit() * (rules::muzzle_reach + beyond_muzzle);
}

} // namespace

Hunters::Hunters() : shotgun_art_("shotgun", shotgun_facings), flash_art_("flash", sixteen_ways) {
    const Sheet body("player", body_facings);
    const Sheet cocoon("cocoon", 1);
    for (int hat = 0; hat < rules::max_players; ++hat) {
        outfits_.push_back({body.dyed(hat_color(hat)), cocoon.dyed(hat_color(hat))});
    }
}

const Hunters::Outfit& Hunters::outfit(const PlayerView& player) const {
    return outfits_[static_cast<std::size_t>(player.hat) % outfits_.size()];
}

void Hunters::draw(Bitmap& frame, Point at, const PlayerView& player, const Moment& moment) const {
    if (player.stance == Stance::away) {
        frame.draw_thinned(outfit(player).body.facing(player.aim.unit(), 0), at, 0.5F);
        return;
    }
    frame.draw_faded(shadow_, at, shadow_opacity);
    if (player.stance == Stance::cocooned) {
        const Sheet& cocoon = outfit(player).cocoon;
        const std::size_t wriggle =
            frame_at(moment.now, player.rescue > 0 ? 300ms : 1200ms, cocoon.columns());
        const float fresh = fading(moment.now, moment.cues(player.id).cocooned, 400ms);
        frame.draw_washed(cocoon.cell(0, wriggle), at, white.faded(stepped(fresh, 3) * moment.options.flash));
        return;
    }
    draw_standing(frame, at, player, moment);
    if (player.shielded) {
        draw_shield(frame, at, moment.now);
    }
}

void Hunters::draw_standing(Bitmap& frame, Point at, const PlayerView& player, const Moment& moment) const {
    const PlayerCues cues = moment.cues(player.id);
    const Vec2 aim = player.aim.unit();
    const GunPose gun = gun_pose(player, moment.now - cues.shot);
    const auto draw_gun = [&] {
        frame.draw(shotgun_art_.facing(gun.direction, gun.pumped ? 1 : 0), at + to_art(gun.offset));
    };
    const float hurt =
        stepped(fading(moment.now, cues.bitten, 160ms), 2) * std::lerp(0.4F, 0.8F, moment.options.flash);
    const Point rocked = to_art(aim * (-3 * fading(moment.now, cues.shot, 120ms)));

    const bool gun_behind = points_away(aim);
    if (gun_behind) {
        draw_gun();
    }
    frame.draw_washed(outfit(player).body.facing(aim, body_frame(player, moment.now)), at + rocked,
                      wound.faded(hurt));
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
        frame.draw_faded(flash_art_.facing(player.aim.unit(), column), to_art(ahead(player, flash_offset)),
                         std::lerp(0.3F, 1.0F, moment.options.flash));
    }
}

} // namespace buckshot::render
