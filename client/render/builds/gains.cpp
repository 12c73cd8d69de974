#include "client/gfx/outline.hpp"
#include "client/gfx/text/font.hpp"
#include "client/gfx/text/pixel_font.hpp"
#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/builds/build_icons.hpp"
#include "client/render/builds/build_layers.hpp"
#include "client/render/builds/effect_layer.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {
namespace {
namespace gains {

namespace colors = build_colors;

constexpr RenderTime use_life = 900ms;
/// A relic that acts again within this time does not show its icon again.
constexpr RenderTime use_interval = 3s;
constexpr RenderTime gain_life = 2600ms;
constexpr int max_rows = 3;
/// In art pixels. The lowest row clears the health bar and the name.
constexpr int first_row_height = 38;
constexpr int row_height = 18;

constexpr RenderTime fusing_time = 700ms;
constexpr RenderTime evolution_life = 3200ms;
constexpr float evolution_height = 120;

/// An icon over a hunter, and maybe its name.
struct Pop {
    PlayerId player = PlayerId::none;
    const Bitmap* icon = nullptr;
    Bitmap name;
    int row = 0;
    RenderTime began{};
    RenderTime life{};
};

struct Evolution {
    PlayerId player = PlayerId::none;
    Upgrade upgrade = Upgrade::hellfire;
    Bitmap name;
    RenderTime began{};
};

/// The enumerator that an event's `number` names, if it names one.
template <typename Enum>
std::optional<Enum> named_by(const Event& event) {
    return event.number < enum_count<Enum> ? std::optional(static_cast<Enum>(event.number)) : std::nullopt;
}

/// A sprite of one outlined line of ASCII, whose origin is the middle of its left end.
Bitmap lettering(PixelFont& font, std::string_view text, Color color) {
    constexpr int widest_letter = 10;
    Bitmap line(
        {0, -Font::line_height / 2, widest_letter * static_cast<int>(text.size()), Font::line_height});
    Point pen{0, -Font::cap_height / 2};
    for (const char byte : text) {
        const auto letter = static_cast<char32_t>(byte);
        const PixelFont::Glyph* const found = font.find({&letter, 1});
        const PixelFont::Glyph& glyph = found != nullptr ? *found : font.box();
        for (const Rect stroke : glyph.strokes) {
            line.fill(translated(stroke, pen), color);
        }
        pen.x += glyph.width + 1;
    }
    Bitmap trimmed(line.used_area());
    trimmed.copy(line);
    return outlined(trimmed, outline_color);
}

void draw_pop(Bitmap& target, const Pop& pop, const PlayerView& player, const RenderContext& context) {
    constexpr int icon_room = 10;
    const float left = fade_out(context.now, pop.began, pop.life);
    const float risen = ease_out(std::min(progress(context.now, pop.began, 160ms), 1.0F));
    const float opacity =
        quantize(4 * left, 4) * std::lerp(0.4F, 1.0F, prominence_of(pop.player, context.view));
    const Point at = world_to_pixel(player.position) -
                     Point{pop.name.area().w / 2,
                           round_to_int(first_row_height * (0.5F + 0.5F * risen)) + row_height * pop.row};
    if (risen < 1) {
        target.draw_tinted(*pop.icon, at, white.faded((1 - risen) * context.options.flash));
    } else {
        target.draw_faded(*pop.icon, at, opacity);
        target.draw_faded(pop.name, at + Point{icon_room, 0}, opacity);
    }
}

void draw_rays(Bitmap& target, Vec2 centre, float length, float opacity, RenderTime now) {
    constexpr int rays = 12;
    for (int i = 0; i < rays; ++i) {
        const Vec2 ray = direction(tau * cycle(now, 7s, static_cast<float>(i) / rays)) *
                         (length * (i % 2 == 0 ? 1 : 0.65F));
        draw_line(target, centre + ray * 0.3F, centre + ray * 0.75F, colors::gold[1].faded(0.4F * opacity),
                  3);
        draw_line(target, centre + ray * 0.3F, centre + ray, colors::gold[0].faded(0.7F * opacity));
    }
}

class GainLayer : public EffectLayer {
public:
    void clear() override {
        EffectLayer::clear();
        pops_.clear();
        evolutions_.clear();
    }

    void update(const RenderContext& context, Seconds elapsed) override {
        const auto is_gone = [&](const auto& shown, RenderTime life) {
            return context.now - shown.began > life || context.view.find(shown.player) == nullptr;
        };
        std::erase_if(pops_, [&](const Pop& pop) { return is_gone(pop, std::max(pop.life, use_interval)); });
        std::erase_if(evolutions_, [&](const Evolution& each) { return is_gone(each, evolution_life); });
        EffectLayer::update(context, elapsed);
        if (std::ranges::count(context.view.events, EventKind::level_up, &Event::kind) > 0) {
            for (const PlayerView& player : context.view.players) {
                add_level_up(player, context);
            }
        }
        for (const Evolution& evolution : evolutions_) {
            const RenderTime fused_at = evolution.began + fusing_time;
            if (context.now >= fused_at && context.now - elapsed < fused_at) {
                add_fusion(*context.view.find(evolution.player), context);
            }
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        EffectLayer::draw_air(target, context);
        for (const Pop& pop : pops_) {
            const PlayerView* const player = context.view.find(pop.player);
            if (player != nullptr && context.now - pop.began < pop.life &&
                std::ranges::count(evolutions_, pop.player, &Evolution::player) == 0) {
                draw_pop(target, pop, *player, context);
            }
        }
        for (const Evolution& evolution : evolutions_) {
            if (const PlayerView* const player = context.view.find(evolution.player)) {
                draw_evolution(target, evolution, player->position, context);
            }
        }
    }

private:
    void on_event(const Event& event, const PlayerView& player, const RenderContext& context) override {
        const std::optional<Relic> relic = named_by<Relic>(event);
        const std::optional<Upgrade> upgrade = named_by<Upgrade>(event);
        if (event.kind == EventKind::relic_used && relic) {
            add_use(player.id, icons_.of(*relic), context.now);
        } else if (event.kind == EventKind::relic_gained && relic) {
            const bool cursed = def(*relic).kind == RelicKind::cursed;
            add_gain(player, icons_.of(*relic), def(*relic).title, cursed ? colors::hex : colors::gold,
                     context);
        } else if (event.kind == EventKind::upgraded && upgrade) {
            add_gain(player, icons_.of(*upgrade), def(*upgrade).title, colors::leaf, context);
        } else if (event.kind == EventKind::evolved && upgrade && def(*upgrade).parts) {
            std::erase_if(evolutions_, [&](const Evolution& each) { return each.player == player.id; });
            evolutions_.push_back(
                {player.id, *upgrade, name(def(*upgrade).title, colors::gold[0]), context.now});
            pulse({player.position, 220, 10, colors::gold[0], fusing_time * 1.5, 10}, player.id, context);
        }
    }

    Bitmap name(std::string_view text, Color color) {
        if (!font_) {
            font_.emplace();
        }
        return lettering(*font_, text, color);
    }

    /// The lowest row over a player in which nothing shows.
    [[nodiscard]] std::optional<int> free_row(PlayerId player, RenderTime now) const {
        for (int row = 0; row < max_rows; ++row) {
            if (std::ranges::none_of(pops_, [&](const Pop& pop) {
                    return pop.player == player && pop.row == row && now - pop.began < pop.life;
                })) {
                return row;
            }
        }
        return std::nullopt;
    }

    void add_use(PlayerId player, const Bitmap& icon, RenderTime now) {
        const bool shown_lately = std::ranges::any_of(
            pops_, [&](const Pop& pop) { return pop.player == player && pop.icon == &icon; });
        if (const std::optional<int> row = free_row(player, now); row && !shown_lately) {
            pops_.push_back({player, &icon, {}, *row, now, use_life});
        }
    }

    /// Only a player's own gains are named. If every row is taken, it replaces the oldest.
    void add_gain(const PlayerView& player, const Bitmap& icon, std::string_view title,
                  const colors::Pair& color, const RenderContext& context) {
        while (!free_row(player.id, context.now)) {
            pops_.erase(std::ranges::find(pops_, player.id, &Pop::player));
        }
        const bool own = prominence_of(player.id, context.view) == 1;
        pops_.push_back({player.id, &icon, own ? name(title, color[0]) : Bitmap{},
                         *free_row(player.id, context.now), context.now, gain_life});
        pulse({player.position, 14, 70, color[0]}, player.id, context);
        emit({BitShape::star, 10, color, 60, 50, 650ms, 3}, {player.position}, player.id, context);
    }

    void add_level_up(const PlayerView& player, const RenderContext& context) {
        if (player.life_state == LifeState::alive) {
            pulse({player.position, 16, 110, colors::wind[0], 520ms, 8}, player.id, context);
            emit({BitShape::ember, 26, colors::wind, 14, 130, 750ms, 3}, {player.position + Vec2{0, 8}, 20},
                 player.id, context);
        }
    }

    void add_fusion(const PlayerView& player, const RenderContext& context) {
        const Vec2 centre = player.position - Vec2{0, evolution_height};
        pulse({centre, 20, 340, colors::gold[0], 800ms, 18}, player.id, context);
        pulse({centre, 10, 220, colors::gold[1], 800ms, 8, 120ms}, player.id, context);
        emit({BitShape::spark, 50, colors::gold, 280, 0, 650ms}, {centre}, player.id, context);
        emit({BitShape::star, 26, colors::gold, 190, 30, 1200ms, 5}, {centre}, player.id, context);
    }

    /// The two parts spiral up from the hunter and meet, and the evolution hangs there in a wheel of rays.
    void draw_evolution(Bitmap& target, const Evolution& evolution, Vec2 hunter,
                        const RenderContext& context) const {
        const float fused = progress(context.now, evolution.began, fusing_time);
        if (fused < 1) {
            Vec2 arm = direction(tau * fused * fused * 1.5F) * (84 * arc(0.15F + 0.85F * fused));
            const Vec2 middle = hunter - Vec2{0, evolution_height * ease_out(fused)};
            for (const Upgrade part : *def(evolution.upgrade).parts) {
                target.blend_ellipse(world_to_pixel(middle + arm), {12, 12}, colors::gold[0].faded(0.35F));
                target.draw(icons_.of(part), world_to_pixel(middle + arm));
                arm = -arm;
            }
            return;
        }
        const Vec2 centre = hunter - Vec2{0, evolution_height};
        const float opacity = quantize(6 * fade_out(context.now, evolution.began, evolution_life), 4) *
                              prominence_of(evolution.player, context.view);
        const float fresh = fade_out(context.now, evolution.began + fusing_time, 350ms);
        draw_rays(target, centre, 100 + 90 * fresh, opacity, context.now);
        const Bitmap large = bosses::transformed(icons_.of(evolution.upgrade), Vec2{1, 1} * (2 + fresh));
        if (fresh > 0) {
            target.draw_tinted(large, world_to_pixel(centre), white.faded(fresh * context.options.flash));
        } else {
            target.draw_faded(large, world_to_pixel(centre), opacity);
        }
        target.draw_faded(evolution.name, world_to_pixel(centre) + Point{-evolution.name.area().w / 2, 24},
                          opacity);
    }

    BuildIcons icons_;
    std::optional<PixelFont> font_; ///< Loaded when it is first needed.
    std::vector<Pop> pops_;         ///< Oldest first.
    std::vector<Evolution> evolutions_;
};

} // namespace gains
} // namespace

std::unique_ptr<RenderLayer> make_gain_layer() {
    return std::make_unique<gains::GainLayer>();
}

} // namespace buckshot::render
