#include "common/base/error.hpp"
#include "common/cli/report.hpp"
#include "common/net/address.hpp"
#include "server/dedicated/console_log.hpp"
#include "tests/server/dedicated/helpers.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace buckshot::dedicated {
namespace {

TEST(Addresses, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(parse_endpoint(" 127.0.0.1 "), (Endpoint{"127.0.0.1", default_port}));
    EXPECT_EQ(parse_endpoint("localhost"), (Endpoint{"localhost", default_port}));
    EXPECT_EQ(parse_endpoint("my-host.example : 65535\r\n"), (Endpoint{"my-host.example", 65535}));
    for (const auto& [typed, words] : {std::pair{"127.0.0.1:99999", "port must be"},
                                       {"127.0.0.1:0", "port must be"},
                                       {"127.0.0.1:", "port must be"},
                                       {":27616", "empty"},
                                       {"127.0.0.256", "four numbers"},
                                       {"1.2.3.4.5", "four numbers"},
                                       {"127.1", "four numbers"},
                                       {"two words", "neither"},
                                       {"::1", "IPv6"},
                                       {"[::1]:27616", "IPv6"}}) {
        EXPECT_TRUE(contains(usage_error_of([text = typed] { parse_endpoint(text); }), words));
    }
    const std::vector<Ip> shown = reachable_addresses({});
    EXPECT_FALSE(shown.empty());
    EXPECT_EQ(std::ranges::count(shown, Ip{}), 0);
}

TEST(Json, EveryTypeOfValueIsWrittenAndTextIsEscaped) {
    const JsonObject report{{"text", std::string("é\"\\\n\xFF")},
                            {"none", Strings{}},
                            {"list", std::vector<JsonObject>{{{"seed", UINT64_MAX}, {"on", true}},
                                                             {{"ms", 0.25}, {"lost", std::nan("")}}}}};
    EXPECT_EQ(format_json(report), R"({
  "text": "é\"\\\n�",
  "none": [],
  "list": [
    {
      "seed": 18446744073709551615,
      "on": true
    },
    {
      "ms": 0.25,
      "lost": null
    }
  ]
}
)");
}

TEST(ConsoleLog, KeepsLinesForASlowReaderAndCountsThoseThatDoNotFit) {
    std::string read;
    std::size_t bytes_per_write = 0;
    ConsoleLog log([&](std::string_view text) {
        read += text.substr(0, bytes_per_write);
        return std::min(text.size(), bytes_per_write);
    });
    constexpr std::size_t line_bytes = 1024;
    const std::string line(line_bytes - std::size("2026-01-01 00:00:00 "), 'x');
    for (std::size_t count = 0; count < ConsoleLog::max_backlog_bytes / line_bytes + 5; ++count) {
        log.write(line);
    }
    bytes_per_write = 100'000;
    log.flush();
    log.flush();
    log.flush();
    log.write("{} again");
    const std::string after = read.substr(ConsoleLog::max_backlog_bytes);
    EXPECT_TRUE(contains(after, " 5 lines were lost"));
    EXPECT_TRUE(after.ends_with(" {} again\n"));
    EXPECT_EQ(std::ranges::count(after, '\n'), 2);
}

} // namespace
} // namespace buckshot::dedicated
