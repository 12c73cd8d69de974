#include "client/render/entities/entity_sprites.hpp"

#include "client/assets/assets.hpp"
#include "common/base/error.hpp"

namespace buckshot::render {
namespace {
namespace looks {

constexpr Color eye_glint = Color::hex(0xFFB08A);
constexpr Color eyelid = Color::hex(0x3A0F2E);
constexpr Color shadow_color = Color::hex(0x1D3E28);

/// Green, blue and red. They differ in lightness too, for those who confuse the first with the last.
constexpr std::array speed_colors{Color::hex(0x8CFF3C), Color::hex(0x28A8FF), Color::hex(0xFF3018)};
constexpr std::size_t hues = 32;

/// How far it walks in one round of its frames, in radii.
constexpr float stride = 2.2F;
constexpr SceneTime pose_period = 240ms;

/// From 0 to 1 and fixed for each monster, so that a crowd neither marches nor blinks in step.
float quirk(MonsterId id) {
    return Random{id}.unit();
}

Bitmap make_shadow(float radius) {
    const Point radii = to_art({radius * 0.95F, radius * 0.55F});
    return make_ellipse({0, radii.y / 2}, radii, shadow_color);
}

std::size_t hue_of(std::uint8_t variant) {
    return variant * hues / (UINT8_MAX + 1);
}

/// Bright enough, all the way round the wheel, to show on a dark floor.
Color hue_color(std::size_t hue) {
    const auto channel = [hue](float third) {
        const float level = 0.5F + sine(tau * (static_cast<float>(hue) / hues - third / 3 + 0.25F));
        return static_cast<std::uint8_t>(std::lerp(96.0F, 255.0F, std::clamp(level, 0.0F, 1.0F)));
    };
    return {channel(0), channel(1), channel(2)};
}

std::string_view sheet_for(const MonsterTraits& kind) {
    return has_own_sheet(kind) ? kind.id : traits(MonsterKind::spiderling).id;
}

/// How high something that was thrown is, in pixels. It bounces once.
float toss_height(Seconds since) {
    return 14 * arc(since / 330ms) + 4 * arc((since - 330ms) / 180ms);
}

const Sheet& plain_splats() {
    static const Sheet splats("splat", size_classes);
    return splats;
}

} // namespace looks
} // namespace

Color dimmed(Color color, float share) {
    const auto channel = [share](float level) { return static_cast<std::uint8_t>(level * share); };
    return {channel(color.r), channel(color.g), channel(color.b)};
}

std::size_t size_class(MonsterKind kind) {
    constexpr float radius_per_class = 10;
    return std::min(static_cast<std::size_t>(traits(kind).radius / radius_per_class),
                    std::size_t{size_classes - 1});
}

bool has_own_sheet(const MonsterTraits& kind) {
    return std::ranges::count(all_assets(), "sprites/" + std::string(kind.id) + ".xpm", &Asset::path) > 0;
}

Gore::Gore(std::optional<Color> color)
    : drops{Color::hex(0xE03C74), Color::hex(0xA81C4E)}, splats(looks::plain_splats()) {
    if (color) {
        drops = {*color, dimmed(*color, 0.7F)};
        // Dim, so that nothing dead is taken for something alive.
        splats = splats.recolored({{Color::hex(0xD83C6C), dimmed(*color, 0.62F)},
                                   {Color::hex(0xA81C4E), dimmed(*color, 0.48F)},
                                   {Color::hex(0x701238), dimmed(*color, 0.34F)}});
    }
}

MonsterLook::Coat::Coat(const Sheet& sheet)
    : awake(sheet),
      blinking(sheet.recolored({{eye_color, looks::eyelid}, {looks::eye_glint, looks::eyelid}})) {}

MonsterLook::MonsterLook(const MonsterTraits& kind)
    : layout_(read_layout(kind.id, asset_text("sprites/" + std::string(looks::sheet_for(kind)) + ".xpm"))),
      plain_(Sheet(looks::sheet_for(kind), layout_.rows)),
      tinted_(layout_.tint == SheetLayout::Tint::hue ? looks::hues : looks::speed_colors.size()),
      shadow_(layout_.layer == SheetLayout::Layer::floor || layout_.unseen ? Bitmap{}
                                                                           : looks::make_shadow(kind.radius)),
      gore_(layout_.gore),
      idle_frames_(plain_.awake.columns() - layout_.warning_frames - layout_.attacking_frames),
      frames_per_unit_(static_cast<float>(idle_frames_) / (looks::stride * kind.radius)) {
    if (idle_frames_ < 1) {
        throw Failure("the sheet " + std::string(kind.id) + " has no idle frames");
    }
}

const MonsterLook::Coat& MonsterLook::coat(std::uint8_t variant) const {
    const bool by_hue = layout_.tint == SheetLayout::Tint::hue;
    if (layout_.tint == SheetLayout::Tint::none || (!by_hue && variant == 0)) {
        return plain_;
    }
    const std::size_t tint = by_hue ? looks::hue_of(variant) : (variant - 1U) % tinted_.size();
    std::optional<Coat>& made = tinted_[tint];
    if (!made) {
        made.emplace(
            plain_.awake.dyed(by_hue ? looks::hue_color(tint) : looks::speed_colors[tint], layout_.tinted));
    }
    return *made;
}

Color MonsterLook::puff(std::uint8_t variant) const {
    return layout_.tint == SheetLayout::Tint::hue ? looks::hue_color(looks::hue_of(variant))
                                                  : layout_.gore.value_or(white);
}

std::size_t MonsterLook::column(const MonsterView& monster, SceneTime now, float own) const {
    const auto idle = static_cast<std::size_t>(idle_frames_);
    if (monster.guise.pose == Pose::warning && layout_.warning_frames > 0) {
        return idle + frame_at(now, looks::pose_period, layout_.warning_frames, own);
    }
    if (monster.guise.pose == Pose::attacking && layout_.attacking_frames > 0) {
        return idle + static_cast<std::size_t>(layout_.warning_frames) +
               frame_at(now, looks::pose_period, layout_.attacking_frames, own);
    }
    if (layout_.period) {
        return frame_at(now, *layout_.period, idle_frames_, own);
    }
    return (static_cast<std::size_t>(monster.walked * frames_per_unit_ + own) + monster.id) % idle;
}

const Bitmap& MonsterLook::sprite(const MonsterView& monster, SceneTime now) const {
    constexpr float blink_share = 0.05F;
    const float own = looks::quirk(monster.id);
    const Coat& worn = coat(monster.guise.variant);
    const Sheet& sheet = cycle(now, 2900ms, own) < blink_share ? worn.blinking : worn.awake;
    const std::size_t frame = column(monster, now, own);
    if (layout_.rows_by == SheetLayout::Rows::facings) {
        return sheet.facing(monster.facing, frame);
    }
    return sheet.cell(layout_.rows_by == SheetLayout::Rows::variants ? monster.guise.variant : monster.id,
                      frame);
}

Point MonsterLook::place(const MonsterView& monster, SceneTime now) const {
    const int lift =
        layout_.hover == 0 ? 0 : layout_.hover + nearest(swing(now, 1300ms, looks::quirk(monster.id)));
    const bool tossed = layout_.entrance == SheetLayout::Entrance::toss;
    return to_art(monster.position) -
           Point{0, tossed ? lift + nearest(looks::toss_height(monster.seen)) : lift};
}

} // namespace buckshot::render
