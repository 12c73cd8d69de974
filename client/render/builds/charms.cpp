// Whatever would seldom show otherwise hangs, as a half-size icon, on a string that its hunter drags along.

#include "client/gfx/outline.hpp"
#include "client/render/builds/build_icons.hpp"
#include "client/render/builds/build_layers.hpp"
#include "client/render/builds/effect_layer.hpp"
#include "client/render/core/palette.hpp"

#include <map>

namespace buckshot::render {
namespace {
namespace charms {

/// A hunter drags at most this many charms. Any more take turns.
constexpr std::size_t max_shown = 5;
constexpr RenderTime turn_time = 4s;
constexpr float first_gap = 40;
constexpr float gap = 19;

constexpr std::array charmed_upgrades{Upgrade::shells,       Upgrade::fast_reload, Upgrade::range,
                                      Upgrade::hair_trigger, Upgrade::speed,       Upgrade::duration,
                                      Upgrade::magnet,       Upgrade::tumbler,     Upgrade::herbs,
                                      Upgrade::caltrops,     Upgrade::horn};
/// The relics that are always plain to see, and so need no charm.
constexpr std::array uncharmed_relics{Relic::iron_acorn, Relic::corpse_candle};

int brightness_of(Pixel pixel) {
    const Color color = Color::hex(pixel);
    return color.r + color.g + color.b;
}

/// Each pixel is the second brightest of four, which drops the icon's outline and its glints.
Bitmap halved(const Bitmap& icon, Vec2 /*facing*/) {
    constexpr int half_side = 4;
    constexpr int darkest_kept = 110;
    Bitmap small({-half_side, -half_side, 2 * half_side, 2 * half_side});
    for (int y = -half_side; y < half_side; ++y) {
        for (int x = -half_side; x < half_side; ++x) {
            std::array<Pixel, 4> block{};
            for (int i = 0; i < 4; ++i) {
                const Point source{2 * x + i % 2, 2 * y + i / 2};
                block[static_cast<std::size_t>(i)] = icon.area().contains(source) ? icon.at(source) : 0;
            }
            std::ranges::sort(block, std::ranges::greater{}, brightness_of);
            small.at({x, y}) = brightness_of(block[1]) >= darkest_kept ? block[1] : 0;
        }
    }
    return outlined(small, outline_color);
}

BuildIcons halved_icons() {
    const BuildIcons icons;
    return {icons.upgrade_art.redrawn(halved), icons.relic_art.redrawn(halved)};
}

struct String {
    std::vector<const Bitmap*> charms;
    std::vector<Vec2> knots; ///< One for each charm.
};

class CharmLayer : public RenderLayer {
public:
    void clear() override { strings_.clear(); }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        std::erase_if(strings_, [&](const auto& entry) { return context.view.find(entry.first) == nullptr; });
        if (!def(context.view.mode).has_builds) {
            return;
        }
        for (const PlayerView& player : context.view.players) {
            String& string = strings_[player.id];
            string.charms = charms_of(player, context.now);
            drag(string, player);
        }
    }

    /// Charms lie under everything that stands, so they hide no threat.
    void draw_ground(Bitmap& target, const RenderContext& context) const override {
        for (const PlayerView& player : context.view.players) {
            const auto found = strings_.find(player.id);
            if (found == strings_.end()) {
                continue;
            }
            const auto& [sprites, knots] = found->second;
            const float prominence = prominence_of(player.id, context.view);
            for (std::size_t i = 0; i < knots.size(); ++i) {
                draw_line(target, i == 0 ? anchor_of(player) : knots[i - 1], knots[i],
                          build_colors::earth[0].faded(0.6F * prominence));
            }
            for (std::size_t i = 0; i < knots.size(); ++i) {
                const float hop = player.velocity == Vec2{}
                                      ? 0
                                      : arc(cycle(context.now, 380ms, 0.3F * static_cast<float>(i)));
                target.draw_faded(*sprites[i], world_to_pixel(knots[i] - Vec2{0, 4 * hop}), prominence);
            }
        }
    }

private:
    static Vec2 anchor_of(const PlayerView& player) { return player.position + Vec2{0, 10}; }

    [[nodiscard]] std::vector<const Bitmap*> charms_of(const PlayerView& player, RenderTime now) const {
        std::vector<const Bitmap*> found;
        if (player.life_state != LifeState::alive) {
            return found;
        }
        for (const Relic relic : player.build.relic_list()) {
            if (std::ranges::count(uncharmed_relics, relic) == 0) {
                found.push_back(&icons_.of(relic));
            }
        }
        for (const Upgrade upgrade : charmed_upgrades) {
            if (player.build.upgrades[upgrade] > 0 && player.stun_left == 0) {
                found.push_back(&icons_.of(upgrade));
            }
        }
        if (found.size() > max_shown) {
            const std::size_t first = static_cast<std::size_t>(now / turn_time) * max_shown % found.size();
            std::ranges::rotate(found, found.begin() + static_cast<std::ptrdiff_t>(first));
            found.resize(max_shown);
        }
        return found;
    }

    /// Each knot keeps its distance from the one before it.
    static void drag(String& string, const PlayerView& player) {
        string.knots.resize(string.charms.size(), player.position - player.aim.unit() * 1000);
        Vec2 leader = anchor_of(player);
        float length = first_gap;
        for (Vec2& knot : string.knots) {
            knot = leader + (knot == leader ? Vec2{0, 1} : normalized(knot - leader)) * length;
            leader = knot;
            length = gap;
        }
    }

    BuildIcons icons_ = halved_icons();
    std::map<PlayerId, String> strings_;
};

} // namespace charms
} // namespace

std::unique_ptr<RenderLayer> make_charm_layer() {
    return std::make_unique<charms::CharmLayer>();
}

} // namespace buckshot::render
