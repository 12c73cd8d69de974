#pragma once

// The wire format of a snapshot and of everything in it. Only wire.cpp includes this file.

#include "common/game/builds/skills.hpp"
#include "common/game/builds/twists.hpp"
#include "common/net/transport.hpp"
#include "common/protocol/serialize.hpp"
#include "common/protocol/snapshot.hpp"

namespace buckshot {

using namespace serializers;

namespace serializers {

inline constexpr float position_step = 0.25F;
inline constexpr auto world_units = static_cast<std::int64_t>(tuning::world_size);
inline constexpr Ticks max_event_age = 15;
/// Leaves headroom, so that adding to a received tick cannot overflow.
inline constexpr Tick max_tick = INT32_MAX - 100'000;

inline auto quantized_position(Vec2& position, float step = position_step) {
    return make_serializer([&position, step](auto& archive) {
        archive(quantized_float(position.x, tuning::world_size, step),
                quantized_float(position.y, tuning::world_size, step));
    });
}

inline auto angle(Angle& value) {
    return range(value.steps, 0, Angle::steps_per_turn - 1);
}

/// Takes one bit for `none`.
inline auto sparse_id(PlayerId& id) {
    return make_serializer([&id](auto& archive) {
        if (presence_bit(archive, id != PlayerId::none)) {
            archive(varint(id));
            archive.require(id != PlayerId::none);
        }
    });
}

inline auto raw_position(Vec2& position) {
    return make_serializer([&position](auto& archive) {
        archive(raw_float(position.x, tuning::world_size), raw_float(position.y, tuning::world_size));
    });
}

} // namespace serializers

void serialize(auto& archive, UpgradeLevels& levels) {
    for (std::uint8_t& level : levels.values) {
        archive(sparse_int(level, UpgradeDef::highest_level));
    }
}

void serialize(auto& archive, Build& build) {
    archive(enum_value(build.loadout.hunter), enum_value(build.loadout.gun), unless_default(build.upgrades),
            flags(build.relics));
}

void serialize(auto& archive, Choice& choice) {
    transfer_size(archive, choice.options, Choice::max_options);
    archive.require(!choice.options.empty());
    for (Reward& option : choice.options) {
        if (presence_bit(archive, std::holds_alternative<Relic>(option))) {
            archive(enum_value(std::holds_alternative<Relic>(option) ? std::get<Relic>(option)
                                                                     : option.emplace<Relic>()));
        } else {
            archive(enum_value(std::get<Upgrade>(option)));
        }
    }
    archive(varint(choice.serial), sparse_int(choice.waiting, Choice::max_waiting));
}

void serialize(auto& archive, Ghost& ghost) {
    archive(raw_position(ghost.position), range(ghost.left, 0, tuning::ghost_time), flag(ghost.swapped));
}

void serialize(auto& archive, PlayerStatus& status) {
    archive(unless_default(status.build));
    for (Ticks& left : status.powers.values) {
        archive(sparse_int(left, max_power_duration));
    }
    archive(sparse_int(status.stun_left, tuning::stun_time), sparse_int(status.roll_left, tuning::roll_time),
            sparse_int(status.dodge_cooldown_left, PlayerStatus::max_dodge_cooldown), angle(status.heading),
            flag(status.slithering), sparse_int(status.knockback_left, tuning::knockback_time),
            sparse_int(status.knockback.steps, Angle::steps_per_turn - 1),
            sparse_int(status.tail, PlayerStatus::max_tail),
            range(status.ghosts, 0, PlayerStatus::max_ghosts), optional(status.ghost),
            enum_value(status.carry), sparse_int(status.skill_cooldown_left, skills::max_cooldown),
            sparse_int(status.haste_left, skills::haste_time),
            sparse_int(status.shield_left, skills::shield_time), flag(status.spurred));
}

void serialize(auto& archive, PredictedPlayer& predicted) {
    archive(raw_position(predicted.position), angle(predicted.aim),
            range(predicted.weapon.shells, 0, PlayerStats::max_capacity),
            sparse_int(predicted.weapon.cooldown_left, PlayerStats::max_weapon_delay),
            sparse_int(predicted.weapon.reload_left, PlayerStats::max_weapon_delay),
            varint(predicted.weapon.shots),
            sparse_int(predicted.weapon.charge, PlayerStats::max_weapon_delay),
            sparse_int(predicted.weapon.cooling, PlayerStats::max_weapon_delay),
            unless_default(predicted.status));
}

void serialize(auto& archive, PlayerStats& stats) {
    archive(range(stats.capacity, 1, PlayerStats::max_capacity),
            range(stats.cooldown, 1, PlayerStats::max_weapon_delay),
            range(stats.reload_time, 1, PlayerStats::max_weapon_delay),
            range(stats.pellets, 1, PlayerStats::max_pellets), range(stats.spread_milliradians, 0, 3142),
            range(stats.range_percent, 1, 256), range(stats.pierce, 0, 31),
            range(stats.dodge_cooldown, 0, PlayerStatus::max_dodge_cooldown), flag(stats.slithers),
            flag(stats.has_skill), flag(stats.in_lull));
}

void serialize(auto& archive, Stall& stall) {
    for (std::size_t i = 0; i < offer_count; ++i) {
        archive(enum_value(stall.offers[i]), flag(stall.locked[i]), flag(stall.needs_slot[i]));
    }
    for (std::optional<int>& price : stall.prices.values) {
        if (presence_bit(archive, price.has_value())) {
            archive(range(price ? *price : price.emplace(), 0, Stall::max_price));
        }
    }
    archive(varint(stall.serial), sparse_int(stall.rerolls, Stall::max_price));
}

void serialize(auto& archive, LocalPlayerState& local) {
    archive(varint(local.id), local.predicted, varint(local.next_input),
            range(local.input_buffer_depth, 0, LocalPlayerState::max_input_buffer_depth), varint(local.kills),
            sparse_int(local.coins, tuning::max_coins), optional(local.stall), flags(local.earned),
            varint(local.assists), sparse_id(local.followed), optional(local.choice));
}

void serialize(auto& archive, PublicStatus& public_status) {
    archive(flag(public_status.rolling), flag(public_status.teleport_bit), flag(public_status.hasted),
            flag(public_status.has_acorn), sparse_int(public_status.charge, full_charge));
    const PublicStatus usual{.rolling = public_status.rolling,
                             .teleport_bit = public_status.teleport_bit,
                             .hasted = public_status.hasted,
                             .charge = public_status.charge,
                             .has_acorn = public_status.has_acorn};
    if (!presence_bit(archive, public_status != usual)) {
        return;
    }
    archive(flags(public_status.powers), flag(public_status.stunned),
            range(public_status.lives, 0, MatchState::max_lives),
            sparse_int(public_status.tail, PlayerStatus::max_tail), flag(public_status.done_shopping),
            flag(public_status.carrying), flag(public_status.struggling),
            optional_enum(public_status.road_vote), flag(public_status.holds_shield));
    if (presence_bit(archive, public_status.ghost.has_value())) {
        archive(
            quantized_position(public_status.ghost ? *public_status.ghost : public_status.ghost.emplace(), 1),
            range(public_status.ghost_age, 0, PlayerState::progress_steps));
    }
}

/// Leaves out what `locals` already says of a player. `usual_id` takes one bit.
void transfer_player(auto& archive, PlayerState& player, PlayerId usual_id,
                     std::span<const LocalPlayerState> locals) {
    if (presence_bit(archive, player.id != usual_id)) {
        archive(varint(player.id));
    } else {
        assign_if_reading(archive, player.id, usual_id);
    }
    const auto local = std::ranges::find(locals, player.id, &LocalPlayerState::id);
    if (local != locals.end()) {
        assign_if_reading(archive, player.position, local->predicted.position);
        assign_if_reading(archive, player.aim, local->predicted.aim);
        assign_if_reading(archive, player.shells, local->predicted.weapon.shells);
    } else {
        archive(quantized_position(player.position), angle(player.aim));
        constexpr int few_shells = 3;
        archive(range(player.shells, 0,
                      presence_bit(archive, player.shells > few_shells) ? PlayerStats::max_capacity
                                                                        : few_shells));
    }
    if (presence_bit(archive, player.life_state != LifeState::alive || player.shielded)) {
        archive(enum_value(player.life_state), flag(player.shielded));
    }
    if (presence_bit(archive, player.hp != tuning::player_hp)) {
        archive(range(player.hp, 0, tuning::player_hp));
    } else {
        assign_if_reading(archive, player.hp, tuning::player_hp);
    }
    archive(unless_default(player.status));
    if (presence_bit(archive, player.reload != 0)) {
        archive(range(player.reload, 1, PlayerState::progress_steps));
    }
    if (player.life_state == LifeState::cocooned) {
        archive(range(player.rescue, 0, PlayerState::progress_steps),
                range(player.cocoon_seconds, 0, tuning::cocoon_time / ticks_per_second));
    }
}

void serialize(auto& archive, Event& event) {
    archive(enum_value(event.kind), range(event.tick, 0, max_event_age),
            quantized_position(event.position, 1), varint(event.player));
    if (presence_bit(archive, event.angle != Angle{})) {
        archive(angle(event.angle));
    }
    if (presence_bit(archive, event.number != 0)) {
        archive(varint(event.number));
    }
    if (presence_bit(archive, event.entity != 0)) {
        archive(varint(event.entity), enum_value(event.entity_type));
        archive.require(event.entity != 0);
    }
    if (presence_bit(archive, event.shells != 1 || event.choke != 0)) {
        archive(range(event.shells, 1, Event::max_shells), range(event.choke, 0, max_choke));
    }
    if (presence_bit(archive, event.power != 0 || event.first_shell || event.last_shell || event.spurred)) {
        archive(range(event.power, 0, max_reach_steps), flag(event.first_shell), flag(event.last_shell),
                flag(event.spurred));
    }
}

void serialize(auto& archive, BossBar& bar) {
    archive(enum_value(bar.type), range(bar.x, 0, world_units), range(bar.y, 0, world_units),
            range(bar.health, 0, BossBar::full), flag(bar.invulnerable), sparse_int(bar.gauge, BossBar::full),
            sparse_int(bar.countdown, BossBar::full));
}

void serialize(auto& archive, ObjectiveMarker& marker) {
    archive(range(marker.x, 0, world_units), range(marker.y, 0, world_units),
            sparse_int(marker.seconds_left, ObjectiveMarker::max_seconds), flag(marker.destination));
}

void serialize(auto& archive, ObjectiveState& state) {
    archive(enum_value(state.objective), enum_value(state.status),
            range(state.progress, 0, ObjectiveState::percent), range(state.goal, 1, ObjectiveState::percent),
            flag(state.blocked), list(state.markers, ObjectiveState::max_markers));
}

void serialize(auto& archive, CampaignState& campaign) {
    archive(enum_value(campaign.phase), sparse_int(campaign.ticks_left, CampaignState::max_time),
            range(campaign.lives, 0, MatchState::max_lives),
            sparse_int(campaign.combo_left, CampaignState::max_time), flag(campaign.won_without_companion),
            optional(campaign.objective), optional_enum(campaign.road), sparse_int(campaign.loop, max_loop));
    if (presence_bit(archive, campaign.road_offer.has_value())) {
        for (Road& road : campaign.road_offer ? *campaign.road_offer : campaign.road_offer.emplace()) {
            archive(enum_value(road));
        }
    }
}

void serialize(auto& archive, HordeState& horde) {
    archive(range(horde.level, 1, HordeState::max_level),
            range(horde.progress, 0, HordeState::progress_steps),
            varint(horde.seconds, max_tick / ticks_per_second), flag(horde.has_dawn), flag(horde.dawned));
}

void serialize(auto& archive, DefendState& defend) {
    for (int& segments : defend.segments) {
        archive(range(segments, 0, tree_segments));
    }
}

void serialize(auto& archive, MatchState& match_state) {
    archive(variant(match_state.mode), sparse_int(match_state.rewind_left, MatchState::rewind_time),
            list(match_state.bosses, MatchState::max_bosses), enum_value(match_state.defeat_reason));
}

void serialize(auto& archive, ForceField& force) {
    archive(enum_value(force.kind), range(force.x, 0, world_units), range(force.y, 0, world_units),
            range(force.radius, 1, ForceField::max_radius),
            range(force.strength, 0, ForceField::max_strength), varint(force.age, ForceField::forever));
    if (presence_bit(archive, force.lifetime != ForceField::forever)) {
        archive(varint(force.lifetime, ForceField::forever));
    }
}

void serialize(auto& archive, SnapshotState& state) {
    archive(enum_value(state.outcome), range(state.wave, 1, tuning::max_wave), signed_varint(state.score),
            range(state.entity_count, 0, tuning::max_entities), unless_default(state.base_stats),
            list(state.locals, max_local_players));
    if (state.locals.empty()) {
        archive(varint(state.watched));
    }
    transfer_size(archive, state.players, tuning::max_players);
    for (std::uint32_t last_id = 0; PlayerState & player : state.players) {
        transfer_player(archive, player, static_cast<PlayerId>(last_id + 1), state.locals);
        last_id = static_cast<std::uint32_t>(player.id);
    }
    archive(raw_uint(state.first_event), list(state.events, SnapshotState::max_events),
            unless_default(state.match_state), list(state.force_fields, SnapshotState::max_force_fields));
}

void serialize(auto& archive, ViewFocus& focus) {
    archive(range(focus.x, 0, world_units), range(focus.y, 0, world_units));
}

void serialize(auto& archive, Precision& precision) {
    archive(list(precision.foci, max_local_players), range(precision.near, 1, Precision::max_tolerance),
            range(precision.far, 1, Precision::max_tolerance));
}

void serialize(auto& archive, Baseline& baseline) {
    archive(range(baseline.chunks_ago, 0, Baseline::max_chunks_ago));
    if (presence_bit(archive, baseline.end != IdRange::no_end)) {
        archive(varint(baseline.end));
    }
}

void serialize(auto& archive, EntityChunk& chunk) {
    archive(varint(chunk.number), varint(chunk.first), chunk.precision,
            list(chunk.baselines, EntityChunk::max_baselines), bytes(chunk.code, max_packet_size));
}

void serialize(auto& archive, Snapshot& snapshot) {
    archive(raw_uint(snapshot.run), varint(snapshot.tick, max_tick), optional(snapshot.state),
            snapshot.entities);
}

} // namespace buckshot
