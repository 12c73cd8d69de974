#include "client/render/terrain/chess_pieces.hpp"

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/threat_outline.hpp"
#include "client/render/core/tremble.hpp"
#include "client/render/core/warning_marks.hpp"
#include "client/render/terrain/tall_sprite.hpp"
#include "common/game/modes/chess_moves.hpp"

namespace buckshot::render {
namespace {

class ChessPieceLayer final : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override { return type == EntityType::chess_piece; }

    void clear() override { paths_.clear(); }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        const std::vector<Path> known = std::exchange(paths_, {});
        if (context.lacks(EntityType::chess_piece)) {
            return;
        }
        for (const EntityView& entity : context.view.entities) {
            if (entity.type != EntityType::chess_piece || paths_.size() == max_paths) {
                continue;
            }
            const ChessMove move = ChessMove::from_variant(entity.appearance.variant);
            const auto path = std::ranges::find(known, entity.id, &Path::id);
            if (entity.appearance.pose == Pose::windup) {
                const TilePos from = TilePos::at(entity.position);
                paths_.push_back({entity.id, from.centre(), (from + move.tiles()).centre(), entity.position,
                                  move.leaps()});
            } else if (entity.appearance.pose == Pose::attacking && path != known.end()) {
                paths_.push_back({entity.id, path->from, path->to, entity.position, move.leaps()});
            }
        }
    }

    void draw_beneath(Bitmap& target, const EntityView& entity,
                      const RenderContext& /*context*/) const override {
        if (entity.appearance.pose != Pose::windup) { // Until then, its tile has a shadow.
            target.blend_ellipse(world_to_pixel(entity.position) + Point{2, 3}, {10, 9}, {4, 10, 16, 100});
        }
    }

    void draw_entity(Bitmap& target, const EntityView& entity, const RenderContext& context) const override {
        const ChessMove move = ChessMove::from_variant(entity.appearance.variant);
        const Bitmap& sprite = art_.cell(0, chess_pieces.size() + move.piece);
        Point at = world_to_pixel(entity.position);
        if (entity.appearance.pose == Pose::windup) {
            at.x += round_to_int(1.4F * tremble(context, 180ms));
        } else if (entity.appearance.pose == Pose::attacking && move.leaps()) {
            at.y -= round_to_int(leap_height * arc(travelled(entity)));
        }
        draw_threat_outline(target, sprite, at, entity, context);
        draw_tall_sprite(target, sprite, at, context.view);
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        WarningMark mark;
        for (const Path& path : paths_) {
            mark.add_saw_ring(path.to, ChessMove::landing_radius, context.now);
            if (path.leaps) {
                add_leap(mark, path);
            } else {
                add_slide(mark, path, context.now);
            }
        }
        mark.draw(target);
    }

private:
    /// A piece does not say where it began, so that is remembered from its windup.
    struct Path {
        EntityId id = 0;
        Vec2 from;
        Vec2 to;
        Vec2 position;
        bool leaps = false;

        [[nodiscard]] float travelled() const {
            return std::min(distance(from, position) / std::max(distance(from, to), 1.0F), 1.0F);
        }
    };

    /// Far more than move at once, unless the server is faulty.
    static constexpr std::size_t max_paths = 16;
    static constexpr float leap_height = 34; ///< In art pixels.

    /// The fraction of its move that a piece has made.
    [[nodiscard]] float travelled(const EntityView& entity) const {
        const auto path = std::ranges::find(paths_, entity.id, &Path::id);
        return path != paths_.end() ? path->travelled()
                                    : entity.pose_age.count() / (ChessMove::travel_time * tick_seconds);
    }

    /// Dots, because nothing under the arc is in danger.
    static void add_leap(WarningMark& mark, const Path& path) {
        constexpr int dots = 12;
        for (int i = 2; i <= dots; ++i) {
            if (const float along = static_cast<float>(i) / dots; along > path.travelled()) {
                const Vec2 spot =
                    lerp(path.from, path.to, along) - Vec2{0, leap_height * units_per_pixel * arc(along)};
                mark.add_line(spot, spot);
            }
        }
    }

    /// A lane as wide as the piece, with chevrons that run along it.
    static void add_slide(WarningMark& mark, const Path& path, RenderTime now) {
        constexpr float wing = 9;
        const float radius = def(EntityType::chess_piece).radius;
        const Vec2 ahead = normalized(path.to - path.from);
        const Vec2 start = lerp(path.from, path.to, path.travelled()) + ahead * radius;
        const float left = dot(path.to - start, ahead);
        if (left <= 0) {
            return;
        }
        for (const float side : {-radius, radius}) {
            mark.add_line(start + perpendicular(ahead) * side, path.to + perpendicular(ahead) * side, 0.7F);
        }
        mark.add_chevrons(start + ahead * wing, ahead, {.length = left - wing, .wing = wing, .period = 400ms},
                          now);
    }

    SpriteSheet art_{"terrain/chess", 1};
    std::vector<Path> paths_;
};

} // namespace

std::unique_ptr<RenderLayer> make_chess_piece_layer() {
    return std::make_unique<ChessPieceLayer>();
}

} // namespace buckshot::render
