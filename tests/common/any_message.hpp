#pragma once

#include "common/base/utf8.hpp"
#include "common/game/builds/skills.hpp"
#include "common/protocol/messages.hpp"

#include <limits>

namespace buckshot {

/// Generates random valid messages, with each field often at one of its limits.
class AnyMessage {
public:
    explicit AnyMessage(Seed seed) : random_{seed} {}
    /// A generator that makes every field as large as possible.
    static AnyMessage largest() {
        AnyMessage any(0);
        any.largest_ = true;
        return any;
    }

    Hello hello() { return {any_uint<std::uint16_t>(), bytes<PublicKey>()}; }
    Challenge challenge() { return {bytes<PublicKey>(), bytes<Salt>(), flag(), key(), bytes<Signature>()}; }
    ConnectionDenied connection_denied() { return {any_uint<std::uint16_t>(), any_enum<DisconnectReason>()}; }
    StatusQuery query() { return {any_uint<Timestamp16>(), flag()}; }
    SearchReply search_reply() { return {wide_id<ServerId>(), flag(), reply()}; }
    Probe probe() { return {bytes<ProbeToken>()}; }
    ProbeAnswer probe_answer() { return {key(), bytes<Signature>()}; }
    Punch punch() { return {bytes<ProbeToken>()}; }
    StatusReply reply() {
        return {any_uint<Timestamp16>(),
                {any_uint<std::uint16_t>(), text(16), text(32), text(16), any_uint<std::uint16_t>(),
                 any_uint<std::uint8_t>(), any_uint<std::uint8_t>(), flag()}};
    }

    /// One message of each type, in the variant's order.
    std::array<ClientMessage, std::variant_size_v<ClientMessage>> from_client() {
        return {
            Join{text(16), wide_id<InstanceId>(), wide_id<RunId>(), key(), bytes<Signature>(), flag(), kit()},
            ping(),
            inputs(),
            SetReady{flag()},
            ChooseMode{any_enum<Mode>(), any_enum<Difficulty>(), up_to(max_peril), flag()},
            Buy{any_uint<RunTag>(),
                {any_enum<Ware>(), count(), any_enum<OrderKind>(), any_enum<Upgrade>()},
                local_index()},
            Rename{text(16), local_index()},
            chat(),
            MapPing{id(), position(1)},
            SetPaused{flag()},
            SetViewSize{{position(1), position(1)}},
            Leave{},
            control(),
            CastBallot{flag()},
            Mute{id(), flag()},
            ChooseColor{up_to<std::uint8_t>(15), local_index()},
            AddLocalPlayer{1 + up_to<LocalIndex>(2), text(16), kit()},
            RemoveLocalPlayer{id()},
            Watch{id()},
            TakePlace{},
            Unban{text(16)},
            VoteForRoad{any_uint<RunTag>(), any_enum<Road>(), local_index()},
            ChooseSeed{seed()},
            ChooseToGoOn{flag()},
            ChooseKit{kit(), local_index()},
            PickReward{any_uint<RunTag>(),
                       {count(), maybe([this] { return up_to<std::uint8_t>(2); })},
                       local_index()}};
    }
    std::array<ServerMessage, std::variant_size_v<ServerMessage>> from_server() {
        return {Welcome{id(), wide_id<SeatId>(), flag(), flag(), flag()},
                ping(),
                lobby(),
                RunStarted{count(), any_enum<Mode>(), random_.next(), flag(), any_enum<Difficulty>(),
                           wide_id<RunId>(), flag(), stakes()},
                snapshot(),
                chat(),
                MapPing{id(), position(1)},
                Disconnect{any_enum<DisconnectReason>(), text(120)},
                Notice{any_enum<NoticeCode>(), text(16), count()},
                RecordUpdate{id(), record(), flag()},
                Seated{local_index(), id()},
                Spectators{list(8, [this] { return lobby_player(); })},
                terrain_update(),
                Builds{any_uint<RunTag>(), list(16, [this] { return Builds::Entry{id(), build()}; })}};
    }

    LoadoutChoice loadout_choice() {
        return {maybe([this] { return any_enum<Hunter>(); }), maybe([this] { return any_enum<Gun>(); })};
    }
    Relics relics() {
        return each<Relics>([this] { return flag(); });
    }
    Kit kit() { return {loadout_choice(), relics()}; }
    Build build() { return {{any_enum<Hunter>(), any_enum<Gun>()}, upgrades(), relics()}; }
    Stakes stakes() {
        return {up_to(max_peril), maybe([this] { return Day{any_uint<std::uint16_t>()}; })};
    }
    std::optional<Seed> seed() {
        return maybe([this] { return random_.next(); });
    }
    Choice choice() {
        const auto reward = [this] {
            return flag() ? Reward(any_enum<Upgrade>()) : Reward(any_enum<Relic>());
        };
        Choice made{list(2, reward), count(), up_to(Choice::max_waiting)};
        made.options.push_back(reward());
        return made;
    }
    TerrainUpdate terrain_update() {
        const auto change = [this] {
            return TerrainUpdate::Change{{up_to<TileIndex>(tile_count - 1), {any_enum<Tile>(), flag()}},
                                         up_to(TerrainUpdate::max_age)};
        };
        return {any_uint<RunTag>(), tick(), maybe([this] { return any_enum<Layout>(); }),
                list(TerrainUpdate::max_changes, change)};
    }
    RunRecord record() {
        const auto score = [this] { return flag() ? FoeScore{count(), count()} : FoeScore{}; };
        const auto source = [this] {
            return flag() ? DamageSource(FoeAttack{any_enum<EntityType>(), any_enum<EntityType>()})
                          : DamageSource(OwnTail{});
        };
        return {each<RunStats>([this] { return count(); }), each<decltype(RunRecord::foes)>(score),
                maybe(source)};
    }

    Control control() { return {any_enum<ControlKind>(), id()}; }
    IdentityKey key() { return {bytes<decltype(IdentityKey::bytes)>()}; }
    template <typename Id>
    Id wide_id() {
        return Id{random_.next()};
    }
    Chat chat() { return {id(), text(120)}; }
    LobbyPlayer lobby_player() {
        return {id(),
                text(16),
                up_to<std::uint8_t>(15),
                flag(),
                flag(),
                flag(),
                up_to<std::uint16_t>(4095),
                up_to(0xFF'FFFFU),
                up_to(0xFFFFU),
                count(),
                flag(),
                flag(),
                any_enum<Ballot>(),
                flag(),
                loadout_choice()};
    }
    Lobby lobby() {
        return {text(32),
                any_enum<MatchPhase>(),
                any_enum<Mode>(),
                id(),
                static_cast<std::uint8_t>(1 + up_to(15)),
                any_uint<std::uint8_t>(),
                list(16, [this] { return lobby_player(); }),
                any_enum<Difficulty>(),
                flag() ? std::optional(ResumePoint{1 + up_to(19), flag(), flag()}) : std::nullopt,
                flag(),
                flag(),
                flag(),
                flag() ? std::optional(VoteStatus{control(), static_cast<std::uint8_t>(1 + up_to(15)),
                                                  up_to<std::uint8_t>(30)})
                       : std::nullopt,
                {},
                stakes(),
                seed(),
                any_enum<GoOnState>()};
    }
    SnapshotState state() {
        const PlayerStats stats{1 + up_to(62), 1 + up_to(126), 1 + up_to(126), 1 + up_to(126),
                                up_to(3142),   1 + up_to(255), up_to(31),      up_to(127),
                                flag(),        flag(),         flag()};
        const auto local = [this] {
            const PredictedPlayer predicted{
                {random_.range(0, 2200), random_.range(0, 2200)},
                angle(),
                {up_to(63), up_to(127), up_to(127), count(), up_to(127), up_to(127)},
                flag() ? status() : PlayerStatus{}};
            return LocalPlayerState{id(),
                                    predicted,
                                    count(),
                                    up_to(15),
                                    count(),
                                    up_to(99'999),
                                    maybe([this] { return stall(); }),
                                    each<Achievements>([this] { return flag(); }),
                                    count(),
                                    id(),
                                    maybe([this] { return choice(); })};
        };
        // The server sends more events and local players than the fewest only if they fit.
        const std::vector locals = list(largest_ ? 1 : max_local_players, local);
        std::vector players = list(16, [this] { return player(); });
        if (!largest_ && !players.empty() && !locals.empty()) {
            players.back().id = locals.back().id;
        }
        for (PlayerState& each : players) {
            if (const auto own = std::ranges::find(locals, each.id, &LocalPlayerState::id);
                own != locals.end()) {
                each.position = own->predicted.position;
                each.aim = own->predicted.aim;
                each.shells = own->predicted.weapon.shells;
            }
        }
        return {any_enum<Outcome>(),
                1 + up_to(998),
                static_cast<Score>(largest_ ? INT32_MAX : count()),
                up_to(10'000),
                flag() ? stats : PlayerStats{},
                locals,
                locals.empty() ? id() : PlayerId::none,
                players,
                any_uint<std::uint16_t>(),
                list(largest_ ? SnapshotState::min_events : 31, [this] { return event(); }),
                flag() ? match_state() : MatchState{},
                list(15, [this] { return force(); })};
    }
    EntityChunk chunk(std::size_t code_size) {
        const auto baseline = [this] {
            return Baseline{flag() ? up_to(UINT32_MAX - 1) : IdRange::no_end, up_to(255)};
        };
        return {count(),
                count(),
                {list(max_local_players, [this] { return ViewFocus{up_to(2200), up_to(2200)}; }),
                 1 + up_to(254), 1 + up_to(254)},
                list(7, baseline),
                list(code_size, [this] { return any_uint<std::uint8_t>(); })};
    }
    Tick tick() { return up_to(2'000'000'000); }

private:
    template <typename Integer>
    Integer up_to(Integer max) {
        if (largest_ || random_.chance(0.2F)) {
            return max;
        }
        const std::uint64_t value = random_.next_int(static_cast<std::uint64_t>(max) + 1);
        return static_cast<Integer>(random_.chance(0.5F) ? value : value >> random_.next_int(32U));
    }
    template <typename Integer>
    Integer any_uint() {
        return up_to(std::numeric_limits<Integer>::max());
    }
    template <typename Enum>
    Enum any_enum() {
        return static_cast<Enum>(up_to(static_cast<int>(Enum::count) - 1));
    }
    template <typename Array>
    Array bytes() {
        Array array{};
        std::ranges::generate(array, [this] { return any_uint<std::uint8_t>(); });
        return array;
    }
    template <typename Make>
    std::vector<std::invoke_result_t<Make>> list(std::size_t max, Make make) {
        std::vector<std::invoke_result_t<Make>> items(up_to(max));
        std::ranges::generate(items, make);
        return items;
    }

    template <typename Make>
    std::optional<std::invoke_result_t<Make>> maybe(Make make) {
        return flag() ? std::optional(make()) : std::nullopt;
    }
    template <typename Table, typename Make>
    Table each(Make make) {
        Table table;
        std::ranges::generate(table.values, make);
        return table;
    }

    bool flag() { return largest_ || random_.chance(0.5F); }
    std::uint32_t count() { return any_uint<std::uint32_t>(); }
    PlayerId id() { return PlayerId{count()}; }
    LocalIndex local_index() { return up_to(max_local_players - 1); }
    Angle angle() { return Angle::from_steps(up_to(4095)); }
    Vec2 position(int steps_per_unit) {
        const Vec2 steps{static_cast<float>(up_to(2200 * steps_per_unit)),
                         static_cast<float>(up_to(2200 * steps_per_unit))};
        return steps / static_cast<float>(steps_per_unit);
    }
    std::string text(std::size_t max) {
        constexpr std::u32string_view alphabet = U"a\"~\u00E9\u20AC\U0001F577";
        const auto characters = list(max, [&] { return alphabet[up_to(alphabet.size() - 1)]; });
        return encode_utf8({characters.data(), characters.size()});
    }

    Ping ping() { return {any_uint<Timestamp16>(), flag(), any_uint<Timestamp16>()}; }
    UserCmds inputs() {
        return {any_uint<RunTag>(), {count(), count()}, list(max_local_players, [this] {
                    return player_cmds();
                })};
    }
    PlayerCmds player_cmds() {
        UserCmd cmd;
        const auto next = [&] {
            const auto tilt = [this] { return static_cast<std::int8_t>(up_to(62) - 31); };
            ++cmd.view_tick;
            cmd.dodge = cmd.ghost = cmd.swap = cmd.skill = false;
            return cmd = flag() ? UserCmd{tilt(),
                                          tilt(),
                                          angle(),
                                          flag(),
                                          flag(),
                                          tick(),
                                          flag(),
                                          flag(),
                                          flag(),
                                          up_to<std::uint8_t>(15),
                                          flag(),
                                          flag(),
                                          up_to<std::uint8_t>(63)}
                                : cmd;
        };
        return {id(), up_to(PlayerCmds::max_number), list(10, next)};
    }
    PlayerState player() {
        const auto life_state = largest_ ? LifeState::cocooned : any_enum<LifeState>();
        const bool is_cocooned = life_state == LifeState::cocooned;
        return {id(),
                position(4),
                angle(),
                life_state,
                flag(),
                up_to(100),
                up_to(63),
                up_to(31),
                is_cocooned ? up_to(31) : 0,
                is_cocooned ? up_to(30) : 0,
                flag() ? public_status() : PublicStatus{}};
    }
    UpgradeLevels upgrades() {
        return each<UpgradeLevels>([this] { return up_to<std::uint8_t>(7); });
    }
    PlayerStatus status() {
        return {build(),
                each<Powers>([this] { return up_to(max_power_duration); }),
                up_to(tuning::stun_time),
                up_to(tuning::roll_time),
                up_to(127),
                angle(),
                flag(),
                up_to(tuning::knockback_time),
                angle(),
                up_to(255),
                up_to(7),
                maybe([this] { return Ghost{position(4), up_to(tuning::ghost_time), flag()}; }),
                any_enum<Carry>(),
                up_to(skills::max_cooldown),
                up_to(skills::haste_time),
                up_to(skills::shield_time),
                flag()};
    }
    PublicStatus public_status() {
        const auto ghost = maybe([this] { return position(1); });
        return {each<EnumArray<Power, bool>>([this] { return flag(); }),
                flag(),
                flag(),
                flag(),
                ghost,
                ghost ? up_to(31) : 0,
                up_to(3),
                up_to(255),
                flag(),
                flag(),
                flag(),
                maybe([this] { return any_enum<Road>(); }),
                flag(),
                flag(),
                up_to(full_charge),
                flag()};
    }
    ObjectiveState objective() {
        const auto marker = [this] { return ObjectiveMarker{up_to(2200), up_to(2200), up_to(63), flag()}; };
        return {any_enum<Objective>(), any_enum<ObjectiveStatus>(), up_to(100), 1 + up_to(99), flag(),
                list(4, marker)};
    }
    Stall stall() {
        return {{any_enum<Upgrade>(), any_enum<Upgrade>(), any_enum<Upgrade>(), any_enum<Upgrade>()},
                each<decltype(Stall::prices)>([this] { return maybe([this] { return up_to(1023); }); }),
                count(),
                {flag(), flag(), flag(), flag()},
                {flag(), flag(), flag(), flag()},
                up_to(1023)};
    }
    MatchState match_state() {
        const auto bar = [this] {
            return BossBar{
                any_enum<EntityType>(), up_to(2200), up_to(2200), up_to(255), flag(), up_to(255), up_to(255)};
        };
        MatchState state{.rewind_left = up_to(MatchState::rewind_time),
                         .bosses = list(7, bar),
                         .defeat_reason = any_enum<DefeatReason>()};
        if (flag()) {
            state.mode =
                CampaignState{any_enum<CampaignPhase>(),
                              up_to(CampaignState::max_time),
                              up_to(3),
                              up_to(CampaignState::max_time),
                              flag(),
                              maybe([this] { return objective(); }),
                              maybe([this] { return any_enum<Road>(); }),
                              maybe([this] { return RoadOffer{any_enum<Road>(), any_enum<Road>()}; }),
                              up_to(max_loop)};
        } else if (flag()) {
            state.mode = HordeState{1 + up_to(998), up_to(255), up_to(30'000'000), flag(), flag()};
        } else if (flag()) {
            state.mode = DefendState{{up_to(3), up_to(3), up_to(3)}};
        }
        return state;
    }
    ForceField force() {
        return {any_enum<ForceFieldKind>(),
                up_to(2200),
                up_to(2200),
                1 + up_to(4094),
                up_to(1023),
                up_to(ForceField::forever),
                flag() ? up_to(ForceField::forever - 1) : ForceField::forever};
    }
    Event event() {
        const EntityId entity = count();
        return {any_enum<EventKind>(),
                up_to(15),
                position(1),
                id(),
                angle(),
                entity,
                entity != 0 ? any_enum<EntityType>() : EntityType{},
                count(),
                static_cast<std::uint8_t>(1 + up_to(3)),
                up_to<std::uint8_t>(15),
                up_to<std::uint8_t>(63),
                flag(),
                flag(),
                flag()};
    }

    Snapshot snapshot() {
        return {any_uint<RunTag>(), tick(), flag() ? std::optional(state()) : std::nullopt, chunk(144)};
    }

    Random random_;
    bool largest_ = false;
};

} // namespace buckshot
