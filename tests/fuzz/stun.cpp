// Fuzzes the STUN client, with servers that answer anything, and the parser of a router's PCP answers.

#include "common/nat/hosting_status.hpp"
#include "common/net/portmap/pcp.hpp"
#include "tests/fuzz/codes.hpp"
#include "tests/support/stun_answer.hpp"

namespace buckshot::fuzz {
namespace {

/// A good answer that is damaged, or a good header with any attributes, or noise.
Bytes some_answer(FuzzInput& data, ByteView request) {
    Bytes answer = test::stun_answer(request, some_candidates(data).addresses.front());
    if (data.ConsumeBool()) {
        answer.resize(request.size());
        std::ranges::copy(some_bytes(data, 80), std::back_inserter(answer));
        write_u16(answer, 2, static_cast<std::uint16_t>(answer.size() - request.size()));
    }
    flip_bits(data, answer);
    return data.ConsumeIntegralInRange(0, 7) == 1 ? some_bytes(data, 60) : answer;
}

void check_stun(FuzzInput& data) {
    Instant now{1h};
    test::FakeInternet internet(now);
    const test::FakeInternet::Machine& machine = internet.add_home({.ipv6 = true});
    const auto socket = machine.open_socket({});
    const std::vector<Endpoint> servers{{"198.51.100.1", 1}, {"198.51.100.2", 1}, {"2002::1", 1}};
    StunClient client(machine, servers, {});
    for (int step = 0; step < 20 && data.remaining_bytes() > 0; ++step) {
        client.update(*socket, machine.interfaces[1].ip,
                      now += data.PickValueInArray<Duration>({600ms, 1ms, 16s}));
        const auto& request =
            machine.sent[data.ConsumeIntegralInRange<std::size_t>(0, machine.sent.size() - 1)];
        client.receive({{request.to}, some_answer(data, request.bytes)});
        const HostingStatus status{
            .internet = true, .port = 1, .addresses = machine.local_addresses({}), .stun = client.result()};
        require(find_invite(to_text(Invite{.host = host_candidates(status)})).has_value(),
                "any answer leaves a good invite");
    }
    require(machine.sent.size() <= 20 * servers.size(), "no answer brings on more requests");
}

void check_pcp(FuzzInput& data) {
    Bytes answer = portmap::encode_pcp({});
    answer[1] |= 0x80U;
    for (std::uint8_t& byte : answer) {
        byte ^= data.ConsumeIntegral<std::uint8_t>();
    }
    answer.resize(data.ConsumeIntegralInRange<std::size_t>(0, 1) == 0 ? answer.size()
                                                                      : data.ConsumeIntegral<std::uint8_t>());
    const std::optional<PortMapping> mapping = portmap::decode_pcp(answer, {});
    require(!mapping || mapping->state != PortMapping::State::mapped ||
                (is_public(mapping->outer.ip) && mapping->outer.port != 0),
            "a mapping is at a public address");
}

} // namespace
} // namespace buckshot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    buckshot::fuzz::FuzzInput data(bytes, size);
    data.ConsumeIntegralInRange(0, 3) == 1 ? buckshot::fuzz::check_pcp(data)
                                           : buckshot::fuzz::check_stun(data);
    return 0;
}
