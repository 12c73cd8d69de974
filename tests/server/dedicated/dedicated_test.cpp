#include "common/base/error.hpp"
#include "common/cli/report.hpp"
#include "server/dedicated/console_log.hpp"
#include "tests/server/dedicated/helpers.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace buckshot::dedicated {
namespace {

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
