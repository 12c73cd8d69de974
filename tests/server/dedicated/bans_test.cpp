#include "server/net/bans.hpp"
#include "tests/server/dedicated/helpers.hpp"
#include "tests/support/loopback.hpp"

namespace buckshot::dedicated {
namespace {

using server::Ban;
using server::Bans;

struct BanFile : testing::Test {
    TempDirectory files;
    Strings logged;
    WallTime date = parse_wall_time("2030-01-31").value();
    Instant now;

    Bans load() {
        return {files.path / "bans.toml", [this](std::string_view line) { logged.emplace_back(line); },
                [this] { return date; }};
    }

    /// Lets a second pass, and waits for the background work that this starts.
    void settle(Bans& bans) {
        bans.stored().finish();
        bans.update(now += 1s);
        bans.stored().finish();
    }
};

TEST_F(BanFile, Version1OpensWholeAndSurvivesASave) {
    files.write("bans.toml", sample("version-1/bans.toml"));
    std::vector<Ban> expected{{.addresses = parse_ip_range("203.0.113.7"), .name = "Мэллори \"M\""},
                              {.addresses = parse_ip_range("198.51.100.20")}};
    EXPECT_EQ(load().all(), expected);
    EXPECT_EQ(files.read("bans.toml"), sample("version-1/bans.toml"));
    load().add(expected.emplace_back(Ban{.key = key_of(1)}));
    EXPECT_EQ(load().all(), expected);
    EXPECT_EQ(logged, Strings{});
}

TEST_F(BanFile, Version2IsReadAndWrittenAsItsSample) {
    const std::vector<Ban> expected{{parse_ip_range("203.0.113.7"), key_of(1), "Мэллори", "spam"},
                                    {.addresses = parse_ip_range("198.51.100.0/24"), .until = date + 18h},
                                    {.key = key_of(2)}};
    for (const Ban& ban : expected) {
        load().add(ban);
    }
    EXPECT_EQ(files.read("bans.toml"), sample("version-2/bans.toml"));
    EXPECT_EQ(load().all(), expected);
}

TEST_F(BanFile, AReasonInVersion1IsKept) {
    files.write("bans.toml", "version = 1\n[[bans]]\naddress = \"10.0.0.7\"\nreason = \"spam\"\n");
    load().add({.key = key_of(1)});
    EXPECT_EQ(load().all().at(0).reason, "spam");
}

TEST_F(BanFile, ABanMatchesItsKeyOrItsAddressesUntilItsTime) {
    files.write("bans.toml", sample("version-2/bans.toml"));
    const Bans bans = load();
    EXPECT_TRUE(bans.find(ip_of("203.0.113.7"), key_of(9)));
    EXPECT_TRUE(bans.find(ip_of("203.0.113.8"), key_of(1)));
    EXPECT_TRUE(bans.find(std::nullopt, key_of(2)));
    EXPECT_FALSE(bans.find(std::nullopt, key_of(9)));
    EXPECT_FALSE(bans.find(ip_of("203.0.113.8"), std::nullopt));
    EXPECT_FALSE(bans.find(ip_of("198.51.99.255"), key_of(9)));
    EXPECT_FALSE(bans.find(ip_of("198.51.101.0"), key_of(9)));
    date += 18h - 1s;
    EXPECT_TRUE(bans.find(ip_of("198.51.100.0"), key_of(9)));
    EXPECT_TRUE(bans.find(ip_of("198.51.100.255"), key_of(9)));
    date += 1s;
    EXPECT_FALSE(bans.find(ip_of("198.51.100.255"), key_of(9)));
    EXPECT_EQ(bans.all().size(), 2U);
}

TEST_F(BanFile, TwoServersSeeAndKeepEachOthersChanges) {
    const Ban awkward{.addresses = IpRange{Ip::v4(2)}, .name = "\"]]\\ version=9"};
    Bans one = load();
    Bans other = load();
    one.add({.key = key_of(1), .name = "Eve"});
    other.add(awkward);
    other.add(awkward);
    one.stored().finish();
    settle(other);
    EXPECT_TRUE(other.find(std::nullopt, key_of(1)));
    EXPECT_TRUE(other.remove_named("Eve"));
    EXPECT_FALSE(other.remove_named("Eve"));
    settle(other);
    settle(one);
    EXPECT_EQ(one.all(), std::vector{awkward});
    EXPECT_EQ(load().all(), std::vector{awkward});
    EXPECT_EQ(logged, Strings{});
}

TEST_F(BanFile, ABanAppliesWhileTheDirectoryIsLockedAndIsSavedAfterwards) {
    std::optional<storage::DirectoryLock> lock(files.path);
    Bans bans = load();
    bans.add({.key = key_of(1)});
    bans.update(now += 1s);
    bans.add({.key = key_of(2)});
    EXPECT_EQ(bans.all().size(), 2U);
    EXPECT_EQ(load().all().size(), 0U);
    lock.reset();
    bans.stored().finish();
    EXPECT_EQ(load().all().size(), 2U);
    EXPECT_EQ(logged, Strings{}) << "a call waited for the lock until it gave up";
}

TEST_F(BanFile, AFileThatCannotBeReadIsRefusedWithItsLineAndIsLeftAsItIs) {
    for (const auto& [text, words] :
         {std::pair{"bans = [{ address = 127.0.0.1 }]\nversion = 1", "line 1: "},
          {"[[ba", "line 1: "},
          {"", "is empty; if nothing is missing, add the line version = 2"},
          {"bans = []", "has no version line"},
          {"version = 3", "is from a newer version"},
          {"version = 1\n[[bans]]\nadress = \"10.0.0.7\"", "line 3: unknown key \"adress\""},
          {"version = 1\n[[bans]]\naddress = \"10.0.0\"", "line 3: address must be an IP address"},
          {"version = 1\n[[bans]]\naddress = \"10.0.0.0/33\"", "line 3: address must be an IP address"},
          {"version = 1\n[[bans]]\naddress = 7", "line 3: address must be text"},
          {"version = 1\n[[bans]]\nname = \"Eve\"", "line 2: address or key is missing"},
          {"version = 2\n[[bans]]\nkey = \"3f2a\"", "line 3: key must be 64"},
          {"version = 2\n[[bans]]\naddress = \"10.0.0.7\"\nuntil = \"2030-02-30\"", "line 4: until must be"},
          {"version = 1\n[[bans]]\naddress = \"10.0.0.7\"\n[[bnas]]", "line 4: unknown key"}}) {
        files.write("bans.toml", text);
        EXPECT_TRUE(contains(usage_error_of([&] { load(); }), std::string("bans.toml ") + words));
        EXPECT_EQ(files.read("bans.toml"), text);
    }
}

TEST_F(BanFile, WhileTheFileIsBrokenOrGoneTheOldBansHoldAndNewOnesWait) {
    files.write("bans.toml", sample("version-1/bans.toml"));
    Bans bans = load();
    std::filesystem::remove(files.path / "bans.toml");
    settle(bans);
    files.write("bans.toml", "[[ba");
    settle(bans);
    settle(bans);
    EXPECT_EQ(bans.all().size(), 2U);
    EXPECT_TRUE(has_only_warning(logged, "line 1"));

    bans.add({.key = key_of(1)});
    settle(bans);
    EXPECT_EQ(bans.all().size(), 3U);
    EXPECT_EQ(files.read("bans.toml"), "[[ba");
    files.write("bans.toml", "version = 1");
    settle(bans);
    EXPECT_EQ(bans.all(), std::vector{Ban{.key = key_of(1)}});
    EXPECT_EQ(load().all(), bans.all());
}

TEST_F(BanFile, TheLargestListFitsItsFileAndExpiredBansMakeRoom) {
    const auto wide = [](std::size_t count) { return encode_utf8(std::u32string(count, U'🕷')); };
    Bans bans = load();
    Ban ban{IpRange{}, key_of(1), wide(max_name_length), wide(Ban::max_reason_length), date + 1h};
    bans.stored().edit([ban](std::vector<Ban>& all) { all.assign(Bans::max_count, ban); });
    EXPECT_FALSE(bans.add({.key = key_of(2)}));
    bans.stored().finish();
    EXPECT_EQ(load().all().size(), Bans::max_count);
    date += 1h;
    EXPECT_TRUE(bans.add({.key = key_of(2)}));
    EXPECT_EQ(bans.stored().entries().size(), 1U);
}

TEST(IpRange, IsWrittenWithItsFirstAddress) {
    EXPECT_EQ(to_string(parse_ip_range("10.1.2.3/16").value()), "10.1.0.0/16");
    EXPECT_EQ(to_string(parse_ip_range("10.1.2.3/32").value()), "10.1.2.3");
    EXPECT_TRUE(parse_ip_range("10.1.2.3/0").value().contains(ip_of("255.255.255.255")));
    for (const char* text : {"10.1.2.3/", "10.1.2.3/-1", "10.1/16", "/8", "10.1.2.3/8/8"}) {
        EXPECT_FALSE(parse_ip_range(text)) << text;
    }
}

TEST(WallTime, IsReadWithItsOffset) {
    EXPECT_EQ(format_wall_time(parse_wall_time("2030-01-01T01:02:03+02:00").value()), "2029-12-31T23:02:03Z");
    for (const char* text : {"", "30-01-01", "2030-01-01T01:02:03", "2030-01-01 tea time", "2030-13-01"}) {
        EXPECT_FALSE(parse_wall_time(text)) << text;
    }
}

} // namespace
} // namespace buckshot::dedicated
