#include "client/render/guidance/shrine_labels.hpp"

#include "client/render/core/palette.hpp"
#include "client/view/followed_players.hpp"
#include "common/game/modes/objectives.hpp"

#include <fmt/format.h>

namespace buckshot::render {
namespace {

// In world units.
constexpr float shrine_reading_distance = 230;
/// The label is this far above or below the shrine, which clears a hunter who stands on it.
constexpr float shrine_label_distance = shrine_radius + 32;

void add_shrine_label(overlay::Layout& overlays, OverlayCanvas text, const Camera& camera,
                      const EntityView& shrine, const PlayerView& player) {
    const std::array<std::string, 2> lines = shrine_lines(shrine, player);
    const Point size{text.widest(lines) + 9, 2 * Font::line_height + 3};
    const Point above = camera.to_canvas(shrine.position - Vec2{0, shrine_label_distance}, *text.canvas);
    const Point below = camera.to_canvas(shrine.position + Vec2{0, shrine_label_distance}, *text.canvas);
    const int x = std::max(0, std::min(above.x - size.x / 2, text.canvas->size().x - size.x));
    overlay::Request request{
        overlay::Kind::shrine_label,
        static_cast<int>(shrine.id),
        size,
        {{{x, above.y - size.y}, overlay::up, size.y}, {{x, below.y}, overlay::down, size.y}}};
    overlays.add(*text.canvas, std::move(request), [=](Point corner) {
        const Rect plate{corner.x, corner.y, size.x, size.y};
        text.canvas->fill(plate, text_shadow.faded(0.7F));
        text.canvas->outline(plate, gold_color.faded(0.5F));
        const Point top{plate.centre().x, plate.y + 4};
        text.font->draw(lines[0], top, {.color = gold_color, .align = Align::centre});
        text.font->draw(lines[1], top + Point{0, Font::line_height - 1}, {.align = Align::centre});
    });
}

} // namespace

std::array<std::string, 2> shrine_lines(const EntityView& shrine, const PlayerView& player) {
    const bool wants_blood = shrine.appearance.variant == static_cast<std::uint8_t>(Bargain::blood);
    std::string offer = wants_blood ? fmt::format("Give {} HP for {} coins", blood_price, blood_coins)
                                    : "Face an ambush for a chest";
    if (shrine.appearance.pose == Pose::windup) {
        return {std::move(offer), "Stay, and it is agreed…"};
    }
    return {std::move(offer),
            wants_blood && player.hp <= blood_price ? "You have too little HP." : "Stand on it to accept."};
}

void add_shrine_labels(overlay::Layout& overlays, OverlayCanvas text, const Panes& panes, const View& view) {
    std::vector<const PlayerView*> readers = followed_players(view);
    for (const EntityView& entity : view.entities) {
        if (entity.type != EntityType::shrine || entity.appearance.pose == Pose::fading || readers.empty()) {
            continue;
        }
        const auto distance_of = [&](const PlayerView* player) {
            return distance(player->position, entity.position);
        };
        const auto reader = std::ranges::min_element(readers, {}, distance_of);
        if (const Camera* const camera = panes.showing(entity.position);
            camera != nullptr && distance_of(*reader) <= shrine_reading_distance) {
            add_shrine_label(overlays, text, *camera, entity, **reader);
            readers.erase(reader);
        }
    }
}

} // namespace buckshot::render
