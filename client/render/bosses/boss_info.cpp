#include "client/render/bosses/boss_info.hpp"

#include "client/render/core/palette.hpp"

namespace buckshot::render::bosses {
namespace {

/// At or above this level, one more good shot may fill the Clockwork's gauge.
constexpr int nearly_full = BossBar::full * 3 / 4;

Hint egg_hint(const BossBar& /*bar*/, const View& view) {
    const bool hatching = std::ranges::any_of(view.entities, [](const EntityView& egg) {
        return egg.type == EntityType::egg && egg.appearance.pose == Pose::windup;
    });
    return hatching ? Hint{"Stand back!", true} : Hint{"It hatches when the last monster dies."};
}

Hint cannoneer_hint(const BossBar& bar, const View& /*view*/) {
    return bar.invulnerable ? Hint{"Shielded. Break the cannons."} : Hint{"His shield is down. Fire!", true};
}

Hint gravitron_hint(const BossBar& bar, const View& /*view*/) {
    return bar.invulnerable ? Hint{"Its rockets shield it. Shoot them in flight."}
                            : Hint{"Its pool is empty. Fire!", true};
}

Hint hydra_hint(const BossBar& /*bar*/, const View& view) {
    const auto body = std::ranges::find(view.entities, EntityType::hydra, &EntityView::type);
    const bool swims = body != view.entities.end() && body->appearance.variant == 1;
    return swims ? Hint{"Let it swim past, then shoot the head!", true}
                 : Hint{"Shoot the heads. Finish one neck at a time."};
}

Hint clockwork_hint(const BossBar& bar, const View& view) {
    if (view.match_state.rewind_left > 0) {
        return {"Too greedy. Back to his last save."};
    }
    if (bar.gauge >= BossBar::full) {
        return {"Over the limit! He will turn back time.", true};
    }
    return bar.gauge >= nearly_full ? Hint{"Hold fire until he saves!", true}
                                    : Hint{"Hurt him, but never fill the gauge."};
}

Hint queen_hint(const BossBar& /*bar*/, const View& /*view*/) {
    return {"At each card on her bar she calls a champion."};
}

Hint broodmother_hint(const BossBar& /*bar*/, const View& /*view*/) {
    return {"Kill her, and everyone chooses a relic."};
}

constexpr std::array boss_infos{
    BossInfo{EntityType::egg, "THE EGG", "", Suit::diamonds, Color::hex(0xF4ECD4), "", egg_hint},
    BossInfo{EntityType::cannoneer, "THE CANNONEER", "Jack of Clubs", Suit::clubs, Color::hex(0xFF8A28),
             "Break his cannons to drop his shield. The chains hurt as much as the balls.", cannoneer_hint},
    BossInfo{EntityType::gravitron, "THE GRAVITRON", "Ace of Spades", Suit::spades, Color::hex(0xB884FF),
             "A rocket that you miss becomes a pulsar. One that you shoot down is gone for good.",
             gravitron_hint},
    BossInfo{EntityType::hydra, "THE HYDRA", "Ace of Hearts", Suit::hearts, Color::hex(0x4ED8C0),
             "Cut one neck and another grows. Keep at the same neck until it is gone.", hydra_hint},
    BossInfo{EntityType::clockwork, "THE CLOCKWORK", "King of Diamonds", Suit::diamonds, Color::hex(0xFFD84A),
             "Hurt him too much between two saves, and he turns back time.", clockwork_hint},
    BossInfo{EntityType::queen, "THE QUEEN", "Queen of Spades", Suit::spades, Color::hex(0xFF4868),
             "Her wounds call her champions back. Be greedy and they all come at once.", queen_hint},
    BossInfo{EntityType::broodmother, "THE BROODMOTHER", "Mother of the Horde", Suit::clubs,
             Color::hex(0xC8D848), "When she rears up, she lays a ring of spiders or spits a fan of venom.",
             broodmother_hint},
};

} // namespace

const BossInfo& boss_info(EntityType type) {
    const auto info = std::ranges::find(boss_infos, type, &BossInfo::type);
    return info == boss_infos.end() ? boss_infos.front() : *info;
}

const BossBar* find_bar(const View& view, EntityType type) {
    const auto bar = std::ranges::find(view.match_state.bosses, type, &BossBar::type);
    return bar == view.match_state.bosses.end() ? nullptr : &*bar;
}

Color gauge_color(const BossBar& bar) {
    if (bar.gauge >= BossBar::full) {
        return danger_color;
    }
    return bar.gauge >= nearly_full ? gold_color : healthy_color;
}

} // namespace buckshot::render::bosses
