#include "server/sim/modes/campaign/barks.hpp"

#include "common/game/modes/campaign_defs.hpp"
#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/targeting.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

/// A bark topic, and the condition under which it can be chosen.
struct BarkTrigger {
    BarkTopic topic = BarkTopic::idle;
    Ticks silence = 0; ///< The minimum time since the last bark.
    Ticks cooldown = 0;
    bool (*holds)(EntityRef, const Player& leader) = nullptr;
};

bool is_in_lull(const World& world, bool after_boss) {
    return world.match_state.phase() == CampaignPhase::lull && is_boss_wave(world.wave) == after_boss;
}

bool is_surrounded(EntityRef self, const Player& /*leader*/) {
    constexpr float radius = 300;
    constexpr int min_monsters = 12;
    int count = 0;
    for_each_entity(self.world, self.events, [&](EntityRef other) {
        count += other.def().entity_class == EntityClass::monster && is_within(self, other.position(), radius)
                     ? 1
                     : 0;
    });
    return count >= min_monsters;
}

/// In order of priority. Even the most urgent wait long enough for the previous line to be read.
constexpr std::array<BarkTrigger, 9> bark_triggers{{
    {BarkTopic::player_down, to_ticks(4s), to_ticks(35s),
     [](EntityRef self, const Player&) {
         return std::ranges::count(self.world.players, LifeState::cocooned, &Player::life_state) > 0;
     }},
    {BarkTopic::boss_coming, to_ticks(4s), to_ticks(60s),
     [](EntityRef self, const Player&) { return self.world.match_state.phase() == CampaignPhase::egg; }},
    {BarkTopic::boss_beaten, to_ticks(6s), to_ticks(60s),
     [](EntityRef self, const Player&) { return is_in_lull(self.world, true); }},
    {BarkTopic::market, to_ticks(6s), to_ticks(80s),
     [](EntityRef self, const Player&) { return is_in_lull(self.world, false); }},
    {BarkTopic::hurt, to_ticks(8s), to_ticks(45s),
     [](EntityRef self, const Player&) { return self.hp() < self.def().hp / 2; }},
    {BarkTopic::player_hurt, to_ticks(10s), to_ticks(50s),
     [](EntityRef, const Player& leader) { return leader.alive() && leader.hp * 3 < tuning::player_hp; }},
    {BarkTopic::power_up, to_ticks(12s), to_ticks(60s),
     [](EntityRef self, const Player& leader) {
         return self.world.predicted(leader).status.powers != Powers{};
     }},
    {BarkTopic::crowd, to_ticks(14s), to_ticks(60s), is_surrounded},
    {BarkTopic::idle, to_ticks(28s), 0, [](EntityRef, const Player&) { return true; }},
}};

} // namespace

void BarkSelector::update(EntityRef self, const Player& leader) {
    ++silence;
    for (Ticks& left : cooldown.values) {
        left = std::max(left - 1, 0);
    }
    if (greeting) {
        say(self, *std::exchange(greeting, std::nullopt));
    }
    if (self.world.match_state.phase() == CampaignPhase::boss) {
        return;
    }
    for (const BarkTrigger& trigger : bark_triggers) {
        if (silence >= trigger.silence && cooldown[trigger.topic] == 0 && trigger.holds(self, leader)) {
            cooldown[trigger.topic] = trigger.cooldown;
            say(self, trigger.topic);
        }
    }
}

void BarkSelector::say(EntityRef self, BarkTopic topic) {
    silence = 0;
    self.emit(EventKind::bark, static_cast<std::uint32_t>(topic));
}

} // namespace buckshot::sim
