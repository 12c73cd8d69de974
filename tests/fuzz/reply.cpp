// Fuzzes what a host can paste as a reply, and what the host then sends.

#include "server/invites/invite_service.hpp"
#include "tests/fuzz/codes.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace buckshot;
    static const Identity identity = Identity::generate();
    fuzz::FuzzInput data(bytes, size);
    Instant now{1h};
    test::FakeInternet internet(now);
    const test::FakeInternet::Machine& machine = internet.add_home({.ipv6 = true});
    const auto socket = machine.open_socket({});
    server::InviteService service(machine, *socket, {.internet = true, .stun_servers = {}}, identity, {});
    for (int step = 0; step < 40 && data.remaining_bytes() > 0; ++step) {
        const std::string text =
            data.ConsumeBool() ? to_text(InviteReply::answering({}, {data.ConsumeIntegral<std::uint8_t>()},
                                                                fuzz::some_candidates(data),
                                                                data.ConsumeRandomLengthString(40)))
                               : fuzz::some_code(data, "SBREP");
        const std::optional<InviteReply> reply = fuzz::read_code(find_reply, text);
        bool accepted = true;
        try {
            service.accept_reply(text, now);
        } catch (const UsageError&) {
            accepted = false;
        }
        fuzz::require(accepted == (reply && reply->answers({})),
                      "exactly the replies to this invite are taken");
        for (int count = data.ConsumeIntegralInRange(1, 8); count > 0; --count) {
            service.update(now += data.PickValueInArray<Duration>({100ms, 10ms, 400ms, 1min}));
        }
    }
    fuzz::require_few_small_datagrams(machine);
    return 0;
}
