// Fuzzes what a player can paste as an invite or an address, and what a guest then sends and is sent.

#include "client/net/join_target.hpp"
#include "client/net/transports/invite_locator.hpp"
#include "common/protocol/wire.hpp"
#include "tests/fuzz/codes.hpp"

namespace buckshot::fuzz {
namespace {

void check_as_target(const std::string& text) {
    std::optional<JoinTarget> target;
    try {
        target = parse_join_target(text);
    } catch (const UsageError&) {
        return;
    }
    if (const Endpoint* const endpoint = std::get_if<Endpoint>(&*target)) {
        require(parse_endpoint(to_string(*endpoint)) == *endpoint,
                "an address that is remembered reads the same");
    }
}

/// Nobody at the invite's addresses has its key. A neighbour sends the guest noise meanwhile.
void search_in_vain(const Invite& invite, FuzzInput& data) {
    Instant now{1h};
    test::FakeInternet internet(now);
    const test::FakeInternet::Machine& machine = internet.add_home({.ipv6 = true});
    const auto socket = machine.open_socket({});
    const auto neighbour = internet.add_neighbour(machine).open_socket({});
    InviteLocator locator(machine, invite, {}, {}, "Ann");
    for (int step = 0; step < 60; ++step) {
        Bytes noise = data.ConsumeBool() ? encode(ProbeAnswer{}) : encode(Punch{});
        flip_bits(data, noise);
        neighbour->send({{machine.interfaces[0].ip, socket->port()}}, noise);
        locator.search();
        locator.update(*socket, now += data.PickValueInArray<Duration>({100ms, 10ms, 400ms, 2min}));
        require(locator.paths().empty(), "only the key finds a path");
    }
    require_few_small_datagrams(machine);
}

} // namespace
} // namespace buckshot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace buckshot;
    fuzz::FuzzInput data(bytes, size);
    const std::string text =
        data.ConsumeBool()
            ? to_text(Invite{.takes_replies = data.ConsumeBool(), .host = fuzz::some_candidates(data)})
            : fuzz::some_code(data, "SBINV");
    fuzz::check_as_target(text);
    if (const std::optional<Invite> invite = fuzz::read_code(find_invite, text)) {
        fuzz::search_in_vain(*invite, data);
    }
    return 0;
}
