// Draws the snakes' tails and their rivals. PlayerRenderer draws a snake's head.

#include "client/gfx/player_colors.hpp"
#include "client/gfx/text/font.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/threat_outline.hpp"
#include "client/render/core/warning_marks.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "client/render/players/player_renderer.hpp"
#include "client/view/followed_players.hpp"
#include "common/game/player/shot_pattern.hpp"

#include <fmt/format.h>

#include <map>

namespace buckshot::render {
namespace {
namespace snakes {

/// A tail is a row of discs, drawn once for each of these passes.
struct TailPass {
    Color color;
    int swell = 0; ///< Added to the radius.
    Point offset;
};

constexpr std::array tail_passes{TailPass{Color::hex(0x2C3818), 1, {1, 2}},
                                 TailPass{Color::hex(0x08100C), 1, {}}, TailPass{Color::hex(0xF0E8A0), 0, {}},
                                 TailPass{Color::hex(0x3C9030), 0, {0, -1}},
                                 TailPass{Color::hex(0x6CD03C), -1, {0, -2}}};
constexpr int discs_per_piece = 5;
constexpr float tail_radius = 5; ///< In pixels.
constexpr float tapering_pieces = 2.5F;
/// After a kill a lump travels down the tail, at this many pieces per second.
constexpr float swallowing_speed = 11;

struct Disc {
    Point centre;
    int radius = 0;
};

/// `lump` is the lump's distance behind the head, in pieces.
std::vector<Disc> discs_of(const PlayerView& snake, float lump) {
    std::vector<Disc> discs;
    const auto length = static_cast<float>(snake.tail.size());
    Vec2 ahead = snake.position;
    for (const Vec2 piece : snake.tail) {
        for (int step = 1; step <= discs_per_piece; ++step) {
            const float along = static_cast<float>(discs.size() + 1) / discs_per_piece;
            const float taper = std::min(0.3F + (length - along) / tapering_pieces, 1.0F);
            const float swelling = 3 * std::max(1 - std::abs(along - lump), 0.0F);
            discs.push_back({world_to_pixel(lerp(ahead, piece, static_cast<float>(step) / discs_per_piece)),
                             round_to_int(tail_radius * taper + swelling)});
        }
        ahead = piece;
    }
    return discs;
}

/// Each piece has a diamond in the player's colour, so that the pieces can be counted.
void draw_diamond(Bitmap& target, Point at, int radius, Color color) {
    for (int row = -radius; row < radius; ++row) {
        const int half = radius - (row < 0 ? -row - 1 : row);
        target.fill({at.x - half, at.y + row, 2 * half, 1}, color);
    }
}

/// Adapts a rival entity so that PlayerRenderer can draw it.
struct RivalAsPlayer {
    PlayerView player;
    RenderContext context;

    RivalAsPlayer(const EntityView& rival, const RenderContext& real)
        : player{.color_index = static_cast<int>(rival.id % tuning::max_players),
                 .position = rival.position,
                 .velocity = rival.velocity,
                 .aim = Angle::toward(rival.facing),
                 .shielded = rival.emerged < 1},
          context{.options = real.options, .now = real.now} {
        const float reloaded = rival.pose_age / Seconds(PlayerStats{}.reload_time * tick_duration);
        if (rival.appearance.pose == Pose::idle && reloaded < 1 && rival.pose_age < rival.age) {
            player.reload = reloaded;
        }
        PlayerEventTimes& times = context.players.emplace_back();
        times.shot = rival.appearance.pose == Pose::attacking ? real.now - rival.pose_age : long_ago;
        times.hurt = rival.flash > 0 ? real.now : long_ago;
    }
};

/// Telegraphs a rival's shot by drawing the edges of its spread.
void draw_cone(Bitmap& target, const EntityView& rival, RenderTime now) {
    const float radius =
        tuning::pellet_speed * longest_pellet_life.count() * std::min(rival.pose_age / 300ms, 0.85F);
    WarningMark mark;
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 dir =
            direction(Angle::toward(rival.appearance.forward()).radians() + side * spread_radians({}, 0));
        const Vec2 muzzle = rival.position + dir * tuning::muzzle_offset;
        mark.add_dashes(muzzle, muzzle + dir * radius, now);
    }
    mark.draw(target);
}

class SnakeLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override { return type == EntityType::rival; }
    [[nodiscard]] const Gore* gore() const override { return &gore_; }

    void clear() override { meals_.clear(); }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        std::erase_if(meals_, [&](const auto& entry) { return context.view.find(entry.first) == nullptr; });
        for (const PlayerView& snake : context.view.players) {
            Meal& meal = meals_.try_emplace(snake.id, Meal{snake.tail_length}).first->second;
            meal = {snake.tail_length, snake.tail_length > meal.length ? context.now : meal.eaten};
        }
    }

    void draw_ground(Bitmap& target, const RenderContext& context) const override {
        for (const EntityView& rival : context.view.entities) {
            if (rival.type == EntityType::rival && rival.appearance.pose == Pose::windup) {
                draw_cone(target, rival, context.now);
            } else if (rival.type == EntityType::rival) {
                const RivalAsPlayer as_player(rival, context);
                PlayerRenderer::draw_light(target, as_player.player, as_player.context);
            }
        }
        for (const PlayerView& snake : context.view.players) {
            draw_tail(target, snake, context.now);
        }
    }

    void draw_entity(Bitmap& target, const EntityView& rival, const RenderContext& context) const override {
        const RivalAsPlayer as_player(rival, context);
        if (has_threat_outline(rival, context)) {
            target.draw(
                outline_of(player_renderer_.figure(as_player.player, as_player.context), threat_outline),
                world_to_pixel(rival.position));
        }
        player_renderer_.draw(target, world_to_pixel(rival.position), as_player.player, as_player.context);
        player_renderer_.draw_muzzle_flash(target, as_player.player, as_player.context);
    }

    [[nodiscard]] std::optional<Rect> counter_area(const Font& font,
                                                   const RenderContext& context) const override {
        // On a shared screen, each snake's tail is counted in its player's panel.
        if (context.view.mode != Mode::snake || is_shared(context.view)) {
            return std::nullopt;
        }
        return Rect{0, 0, font.width("TAIL 000") + 1, Font::cap_height + 1};
    }

    void draw_counter(Canvas& /*canvas*/, const Font& font, Point at,
                      const RenderContext& context) const override {
        if (const PlayerView* const snake = context.featured(); snake != nullptr && snake->tail_length > 0) {
            const bool grew = context.now - meals_.at(snake->id).eaten < 400ms;
            font.draw(fmt::format("TAIL {}", snake->tail_length), at,
                      {.color = grew ? gold_color : text_color});
        }
    }

private:
    struct Meal {
        int length = 0;
        RenderTime eaten = long_ago;
    };

    void draw_tail(Bitmap& target, const PlayerView& snake, RenderTime now) const {
        const auto discs = discs_of(snake, progress(now, meals_.at(snake.id).eaten, 1s) * swallowing_speed);
        for (const auto& [color, swell, offset] : tail_passes) {
            for (const auto& [centre, radius] : discs) {
                target.blend_ellipse(centre + offset, {radius + swell, radius + swell}, color);
            }
        }
        for (std::size_t i = discs_per_piece - 1; i < discs.size(); i += discs_per_piece) {
            const Point at = discs[i].centre - Point{0, 2};
            draw_diamond(target, at, discs[i].radius - 1, Color::hex(0x1C5A24));
            draw_diamond(target, at, discs[i].radius - 2, player_color(snake.color_index));
        }
    }

    PlayerRenderer player_renderer_;
    Gore gore_{Color::hex(0x3F6FD8)};
    std::map<PlayerId, Meal> meals_;
};

} // namespace snakes
} // namespace

std::unique_ptr<RenderLayer> make_snake_layer() {
    return std::make_unique<snakes::SnakeLayer>();
}

} // namespace buckshot::render
