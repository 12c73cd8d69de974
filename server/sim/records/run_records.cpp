#include "server/sim/records/run_records.hpp"

#include "common/game/defs/foes.hpp"

namespace buckshot::sim {
namespace {

/// Stops at the largest number that a stat can hold.
void add_to_stat(Player& player, Stat stat, std::uint32_t amount = 1) {
    std::uint32_t& value = player.recorder.record.stats[stat];
    value += std::min(amount, UINT32_MAX - value);
}

/// A pellet is spent long before 64 more shots have been fired.
std::uint64_t bit_of_shot(std::uint32_t shot) {
    return std::uint64_t{1} << (shot % 64);
}

} // namespace

void record_tick(World& world) {
    for (Player& player : world.players) {
        if (world.outcome == Outcome::running && !player.away) {
            add_to_stat(player, Stat::ticks);
        }
    }
}

void record_shot(Player& player, std::uint32_t shot) {
    add_to_stat(player, Stat::shots);
    player.recorder.shots_without_hit |= bit_of_shot(shot);
}

void record_hit(Player& player, std::uint32_t shot) {
    if (std::uint64_t& open = player.recorder.shots_without_hit;
        shot != 0 && (open & bit_of_shot(shot)) != 0) {
        open &= ~bit_of_shot(shot);
        add_to_stat(player, Stat::hits);
    }
}

void record_damage_dealt(World& world, PlayerId attacker, int hp) {
    if (Player* const player = world.find(attacker)) {
        add_to_stat(*player, Stat::damage_dealt, static_cast<std::uint32_t>(hp));
    }
}

void record_kill(World& world, Player* killer, EntityType victim) {
    if (killer != nullptr) {
        add_to_stat(*killer, Stat::kills);
    }
    if (def(victim).entity_class == EntityClass::boss) {
        for (Player& player : world.players) {
            ++player.recorder.record.foes[victim].kills;
        }
    } else if (killer != nullptr && is_foe(victim)) {
        ++killer->recorder.record.foes[victim].kills;
    }
}

void record_damage_taken(Player& player, float hp) {
    float& fraction = player.recorder.damage_fraction;
    const auto whole = static_cast<std::uint32_t>(fraction + hp);
    fraction = fraction + hp - static_cast<float>(whole);
    add_to_stat(player, Stat::damage_taken, whole);
}

void record_death(Player& player, const DamageSource& source) {
    add_to_stat(player, Stat::deaths);
    player.recorder.record.killed_by = source;
    if (const auto* const attack = std::get_if<FoeAttack>(&source)) {
        ++player.recorder.record.foes[attack->foe].deaths;
    }
}

} // namespace buckshot::sim
