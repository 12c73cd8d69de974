#include "client/render/bosses/boss_info.hpp"

#include "client/render/core/bars.hpp"

namespace buckshot::render::bosses {
namespace {

/// From here on, one more good shot may fill the Clockwork's gauge.
constexpr int nearly_full = BossBar::full * 3 / 4;

Hint egg_hint(const BossBar& /*bar*/, const View& view) {
    const bool hatching = std::ranges::any_of(view.monsters, [](const MonsterView& egg) {
        return egg.kind == MonsterKind::egg && egg.guise.pose == Pose::warning;
    });
    return hatching ? Hint{"Stand back!", true} : Hint{"It hatches when the last monster dies."};
}

Hint cannoneer_hint(const BossBar& bar, const View& /*view*/) {
    return bar.guarded ? Hint{"Shielded. Break the cannons."} : Hint{"His shield is down. Fire!", true};
}

Hint gravitron_hint(const BossBar& bar, const View& /*view*/) {
    return bar.guarded ? Hint{"Its rockets shield it. Shoot them in flight."}
                       : Hint{"Its pool is empty. Fire!", true};
}

Hint hydra_hint(const BossBar& /*bar*/, const View& view) {
    const auto body = std::ranges::find(view.monsters, MonsterKind::hydra, &MonsterView::kind);
    const bool swims = body != view.monsters.end() && body->guise.variant == 1;
    return swims ? Hint{"Let it swim past, then shoot the head!", true}
                 : Hint{"Shoot the heads. Finish one neck at a time."};
}

Hint clockwork_hint(const BossBar& bar, const View& view) {
    if (view.situation.rewind_left > 0) {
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

constexpr std::array deck{
    Card{MonsterKind::egg, "THE EGG", "", Suit::diamonds, Color::hex(0xF4ECD4), "", egg_hint},
    Card{MonsterKind::cannoneer, "THE CANNONEER", "Jack of Clubs", Suit::clubs, Color::hex(0xFF8A28),
         "Break his cannons to drop his shield. The chains hurt as much as the balls.", cannoneer_hint},
    Card{MonsterKind::gravitron, "THE GRAVITRON", "Ace of Spades", Suit::spades, Color::hex(0xB884FF),
         "A rocket that you miss becomes a pulsar. One that you shoot down is gone for good.",
         gravitron_hint},
    Card{MonsterKind::hydra, "THE HYDRA", "Ace of Hearts", Suit::hearts, Color::hex(0x4ED8C0),
         "Cut one neck and another grows. Keep at the same neck until it is gone.", hydra_hint},
    Card{MonsterKind::clockwork, "THE CLOCKWORK", "King of Diamonds", Suit::diamonds, Color::hex(0xFFD84A),
         "Hurt him too much between two saves, and he turns back time.", clockwork_hint},
    Card{MonsterKind::queen, "THE QUEEN", "Queen of Spades", Suit::spades, Color::hex(0xFF4868),
         "Her wounds call her champions back. Be greedy and they all come at once.", queen_hint},
};

} // namespace

const Card& card_of(MonsterKind kind) {
    const auto* card = std::ranges::find(deck, kind, &Card::kind);
    return card == deck.end() ? deck.front() : *card;
}

const BossBar* find_bar(const View& view, MonsterKind kind) {
    const auto bar = std::ranges::find(view.situation.bosses, kind, &BossBar::kind);
    return bar == view.situation.bosses.end() ? nullptr : &*bar;
}

Color gauge_color(const BossBar& bar) {
    if (bar.gauge >= BossBar::full) {
        return danger_color;
    }
    return bar.gauge >= nearly_full ? gold_color : healthy_color;
}

} // namespace buckshot::render::bosses
