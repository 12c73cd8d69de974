#pragma once

#include "common/base/utf8.hpp"
#include "common/protocol/messages.hpp"

namespace buckshot {

/// Makes sound messages at random, with each field often at one of its limits.
class AnyMessage {
public:
    explicit AnyMessage(Seed seed) : random_{seed} {}
    /// One whose every field is as long as it can be.
    static AnyMessage largest() {
        AnyMessage any(0);
        any.largest_ = true;
        return any;
    }

    Hello hello() { return {whole<std::uint16_t>(), bytes<PublicKey>()}; }
    Challenge challenge() { return {bytes<PublicKey>(), bytes<Salt>(), flag()}; }
    Refusal refusal() { return {whole<std::uint16_t>(), choice<Reason>()}; }
    StatusQuery query() { return {whole<Stamp>()}; }
    StatusReply reply() {
        return {whole<Stamp>(),
                {whole<std::uint16_t>(), text(16), text(32), text(16), whole<std::uint16_t>(),
                 whole<std::uint8_t>(), whole<std::uint8_t>(), flag()}};
    }

    /// One of each kind, in the variant's order.
    std::array<ClientMessage, std::variant_size_v<ClientMessage>> from_client() {
        return {Join{text(16), bytes<RejoinToken>()},
                beat(),
                inputs(),
                SetReady{flag()},
                ChooseMode{choice<Mode>(), choice<Difficulty>()},
                Buy{whole<RunTag>(), {choice<Ware>(), count()}},
                Rename{text(16)},
                chat(),
                Marker{id(), place(1)},
                SetPaused{flag()},
                SetViewSize{place(1)},
                Leave{}};
    }
    std::array<ServerMessage, std::variant_size_v<ServerMessage>> from_server() {
        return {Welcome{id(), bytes<RejoinToken>(), flag(), flag()},
                beat(),
                lobby(),
                RunStarted{count(), choice<Mode>(), random_.next(), flag(), choice<Difficulty>()},
                snapshot(),
                chat(),
                Marker{id(), place(1)},
                Farewell{choice<Reason>()}};
    }

    Chat chat() { return {id(), text(120)}; }
    Lobby lobby() {
        const auto player = [this] {
            return LobbyPlayer{id(),           text(16), up_to<std::uint8_t>(15),    flag(),
                               flag(),         flag(),   up_to<std::uint16_t>(4095), up_to(0xFF'FFFFU),
                               up_to(0xFFFFU), count()};
        };
        return {text(32),
                choice<Phase>(),
                choice<Mode>(),
                id(),
                static_cast<std::uint8_t>(1 + up_to(15)),
                whole<std::uint8_t>(),
                list(16, player),
                choice<Difficulty>(),
                up_to(20)};
    }
    Header header() {
        const Loadout loadout{1 + up_to(30),  1 + up_to(126), 1 + up_to(126), 1 + up_to(126), up_to(3142),
                              1 + up_to(255), up_to(31),      up_to(127),     flag()};
        const Body body{{random_.between(0, 2200), random_.between(0, 2200)},
                        angle(),
                        {up_to(31), up_to(127), up_to(127), count()},
                        flag() ? gear() : Gear{}};
        return {choice<Outcome>(),
                1 + up_to(998),
                static_cast<Score>(largest_ ? INT32_MAX : count()),
                up_to(10'000),
                {body, flag() ? loadout : Loadout{}, count(), up_to(15), count(), up_to(99'999),
                 maybe([this] { return stall(); }), each<Achievements>([this] { return flag(); })},
                list(16, [this] { return player(); }),
                whole<std::uint16_t>(),
                list(largest_ ? Header::few_events : 31, [this] { return event(); }),
                flag() ? situation() : Situation{},
                list(15, [this] { return force(); })};
    }
    MonsterPart part(std::size_t code_size) {
        const auto baseline = [this] {
            return Baseline{flag() ? up_to(UINT32_MAX - 1) : IdRange::no_end, up_to(255)};
        };
        return {count(),
                count(),
                {up_to(2200), up_to(2200), 1 + up_to(254), 1 + up_to(254)},
                list(7, baseline),
                list(code_size, [this] { return whole<std::uint8_t>(); })};
    }
    Tick tick() { return up_to(2'000'000'000); }

private:
    template <typename Whole>
    Whole up_to(Whole most) {
        if (largest_ || random_.chance(0.2F)) {
            return most;
        }
        const std::uint64_t value = random_.below(static_cast<std::uint64_t>(most) + 1);
        return static_cast<Whole>(random_.chance(0.5F) ? value : value >> random_.below(32U));
    }
    template <typename Whole>
    Whole whole() {
        return up_to(std::numeric_limits<Whole>::max());
    }
    template <typename Enum>
    Enum choice() {
        return static_cast<Enum>(up_to(static_cast<int>(Enum::count) - 1));
    }
    template <typename Array>
    Array bytes() {
        Array array{};
        std::ranges::generate(array, [this] { return whole<std::uint8_t>(); });
        return array;
    }
    template <typename Make>
    std::vector<std::invoke_result_t<Make>> list(std::size_t most, Make make) {
        std::vector<std::invoke_result_t<Make>> items(up_to(most));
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
    std::uint32_t count() { return whole<std::uint32_t>(); }
    PlayerId id() { return PlayerId{count()}; }
    Angle angle() { return Angle::from_steps(up_to(4095)); }
    Vec2 place(int steps_per_unit) {
        const Vec2 steps{static_cast<float>(up_to(2200 * steps_per_unit)),
                         static_cast<float>(up_to(2200 * steps_per_unit))};
        return steps / static_cast<float>(steps_per_unit);
    }
    std::string text(std::size_t most) {
        constexpr std::u32string_view alphabet = U"a\"~\u00E9\u20AC\U0001F577";
        const auto characters = list(most, [&] { return alphabet[up_to(alphabet.size() - 1)]; });
        return encode_utf8({characters.data(), characters.size()});
    }

    Beat beat() { return {whole<Stamp>(), flag(), whole<Stamp>()}; }
    Inputs inputs() {
        Input input;
        const auto next = [&] {
            const auto tilt = [this] { return static_cast<std::int8_t>(up_to(62) - 31); };
            ++input.seen_tick;
            input.dodge = input.ghost = input.swap = false;
            return input = flag() ? Input{tilt(), tilt(), angle(), flag(), flag(),
                                          tick(), flag(), flag(),  flag(), up_to<std::uint8_t>(15)}
                                  : input;
        };
        return {whole<RunTag>(), {count(), count()}, up_to(Inputs::max_number), list(10, next)};
    }
    PlayerState player() {
        const auto stance = largest_ ? Stance::cocooned : choice<Stance>();
        const bool down = stance == Stance::cocooned;
        return {id(),
                place(4),
                angle(),
                stance,
                flag(),
                up_to(100),
                up_to(31),
                up_to(31),
                down ? up_to(31) : 0,
                down ? up_to(30) : 0,
                flag() ? outfit() : Outfit{}};
    }
    Build build() {
        return each<Build>([this] { return up_to<std::uint8_t>(7); });
    }
    Gear gear() {
        return {build(),
                each<Powers>([this] { return up_to(longest_power); }),
                up_to(rules::stun_time),
                up_to(rules::roll_time),
                up_to(127),
                angle(),
                flag(),
                up_to(rules::shove_time),
                angle(),
                up_to(255),
                up_to(7),
                maybe([this] { return Ghost{place(4), up_to(rules::ghost_time), flag()}; })};
    }
    Outfit outfit() {
        const auto ghost = maybe([this] { return place(1); });
        return {build(),
                each<ByEnum<Power, bool>>([this] { return flag(); }),
                flag(),
                flag(),
                flag(),
                ghost,
                ghost ? up_to(31) : 0,
                up_to(3),
                up_to(255)};
    }
    Stall stall() {
        return {{choice<Upgrade>(), choice<Upgrade>(), choice<Upgrade>()},
                each<decltype(Stall::prices)>([this] { return maybe([this] { return up_to(1023); }); }),
                count()};
    }
    Situation situation() {
        const auto bar = [this] {
            return BossBar{
                choice<MonsterKind>(), up_to(2200), up_to(2200), up_to(255), flag(), up_to(255), up_to(255)};
        };
        return {choice<Stage>(), up_to(Situation::max_time),     up_to(3),
                up_to(16),       up_to(Situation::max_time),     up_to(Situation::rewind_time),
                list(7, bar),    {up_to(3), up_to(3), up_to(3)}, choice<Downfall>(),
                flag()};
    }
    Field force() {
        return {choice<FieldKind>(),
                up_to(2200),
                up_to(2200),
                1 + up_to(4094),
                up_to(1023),
                up_to(Field::for_ever),
                flag() ? up_to(Field::for_ever - 1) : Field::for_ever};
    }
    Event event() {
        const MonsterId monster = count();
        return {choice<EventKind>(),
                up_to(15),
                place(1),
                id(),
                angle(),
                monster,
                monster != 0 ? choice<MonsterKind>() : MonsterKind{},
                count(),
                static_cast<std::uint8_t>(1 + up_to(3)),
                up_to<std::uint8_t>(15)};
    }
    Snapshot snapshot() {
        return {whole<RunTag>(), tick(), flag() ? std::optional(header()) : std::nullopt, part(144)};
    }

    Random random_;
    bool largest_ = false;
};

} // namespace buckshot
