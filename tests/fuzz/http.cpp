// Fuzzes what the web server parses by itself: a request's target and headers, and a WebSocket's messages.

#include "common/net/http/request_fields.hpp"
#include "common/net/http/responses.hpp"
#include "common/net/websocket_frame.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace buckshot::fuzz {
namespace {

/// Noise mixed with the words that the parsers look for.
std::string some_field(FuzzInput& data) {
    std::string text;
    for (int parts = data.ConsumeIntegralInRange(0, 8); parts > 0; --parts) {
        text += data.ConsumeBool()
                    ? data.ConsumeRandomLengthString(12)
                    : data.PickValueInArray({"/", "?", "..", "index.html", "server.json", "play", ",", " ",
                                             "gzip", ";q=0", "*", "W/", "\"1\"", "10.0.0.1", "192.0.2.1",
                                             "[::1]", ":80"});
    }
    return text;
}

void check_response(FuzzInput& data) {
    const Site site{{"index.html", {"text/html", "plain", "gzipped", "W/\"1\""}}};
    const std::string target = some_field(data);
    const std::string encodings = some_field(data);
    const std::string etags = some_field(data);
    const http::Response response = http::respond({"GET", target, encodings, etags}, site, "{}");
    const std::string path = target.substr(0, target.find('?'));
    const bool found = response.status == http::Status::ok || response.status == http::Status::not_modified;
    require(found == (path == "/" || path == "/index.html" || path == "/server.json"),
            "exactly the site's own names are found");
    require(response.status != http::Status::not_modified || !etags.empty(), "304 needs a condition");
    require(response.body != "gzipped" || !encodings.empty(), "gzip is never sent unasked");
}

void check_forwarding(FuzzInput& data) {
    const Ip proxy = Ip::v4(0x0A000001);
    const Ip stranger = Ip::v4(0xCB007107);
    const std::array proxies{IpRange{proxy}};
    const std::string claimed = some_field(data);
    require(http::client_address(stranger, claimed, proxies) == stranger, "only a trusted proxy is believed");
    require(http::client_address(proxy, claimed + ", " + to_string(stranger), proxies) == stranger,
            "nothing that a client writes hides the address that the proxy adds");
    require(!http::client_address(proxy, claimed, proxies).is_unspecified(), "a client has an address");
}

void check_frame(const Bytes& message) {
    if (const std::optional<FramedPacket> packet = unframe_packet(message)) {
        require(packet->bytes.size() <= max_packet_size &&
                    frame_packet(packet->channel, packet->bytes) == message,
                "a packet has only one framing");
    }
}

} // namespace
} // namespace buckshot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    buckshot::fuzz::FuzzInput data(bytes, size);
    buckshot::fuzz::check_response(data);
    buckshot::fuzz::check_forwarding(data);
    buckshot::fuzz::check_frame({bytes, bytes + size});
    return 0;
}
