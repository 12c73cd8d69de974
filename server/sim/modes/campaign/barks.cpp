#include "server/sim/modes/campaign/barks.hpp"

#include "server/sim/ai/attack_cycle.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

/// Something to talk about for as long as it `holds`.
struct Occasion {
    Topic topic = Topic::idle;
    Ticks silence = 0; ///< That must come before it.
    Ticks stale_for = 0;
    bool (*holds)(Self, const Player& leader) = nullptr;
};

bool is_in_lull(const World& world, bool after_boss) {
    return world.situation.stage == Stage::lull && is_boss_wave(world.wave) == after_boss;
}

bool is_beset(Self self, const Player& /*leader*/) {
    constexpr float reach = 300;
    constexpr int throng = 12;
    int count = 0;
    for_each_monster(self.world, self.events, [&](Self other) {
        count += other.traits().role == Role::monster && is_within(self, other.position(), reach) ? 1 : 0;
    });
    return count >= throng;
}

/// The most pressing comes first. Even those leave time to read the last line.
constexpr std::array<Occasion, 9> occasions{{
    {Topic::player_down, to_ticks(4s), to_ticks(35s),
     [](Self self, const Player&) {
         return std::ranges::count(self.world.players, Stance::cocooned, &Player::stance) > 0;
     }},
    {Topic::boss_coming, to_ticks(4s), to_ticks(60s),
     [](Self self, const Player&) { return self.world.situation.stage == Stage::egg; }},
    {Topic::boss_beaten, to_ticks(6s), to_ticks(60s),
     [](Self self, const Player&) { return is_in_lull(self.world, true); }},
    {Topic::market, to_ticks(6s), to_ticks(80s),
     [](Self self, const Player&) { return is_in_lull(self.world, false); }},
    {Topic::hurt, to_ticks(8s), to_ticks(45s),
     [](Self self, const Player&) { return self.hp() < self.traits().hp / 2; }},
    {Topic::player_hurt, to_ticks(10s), to_ticks(50s),
     [](Self, const Player& leader) { return leader.standing() && leader.hp * 3 < rules::player_hp; }},
    {Topic::power_up, to_ticks(12s), to_ticks(60s),
     [](Self self, const Player& leader) { return self.world.body(leader).gear.powers != Powers{}; }},
    {Topic::crowd, to_ticks(14s), to_ticks(60s), is_beset},
    {Topic::idle, to_ticks(28s), 0, [](Self, const Player&) { return true; }},
}};

} // namespace

void Chatter::advance(Self self, const Player& leader) {
    ++silence;
    for (Ticks& left : stale_for.values) {
        left = std::max(left - 1, 0);
    }
    if (greeting) {
        say(self, *std::exchange(greeting, std::nullopt));
    }
    if (self.world.situation.stage == Stage::boss) {
        return;
    }
    for (const Occasion& occasion : occasions) {
        if (silence >= occasion.silence && stale_for[occasion.topic] == 0 && occasion.holds(self, leader)) {
            stale_for[occasion.topic] = occasion.stale_for;
            say(self, occasion.topic);
        }
    }
}

void Chatter::say(Self self, Topic topic) {
    silence = 0;
    self.tell(EventKind::speech, static_cast<std::uint32_t>(topic));
}

} // namespace buckshot::sim
