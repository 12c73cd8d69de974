#include "tests/server/dedicated/console_fixture.hpp"

namespace buckshot::dedicated {
namespace {

constexpr Ip far_away = Ip::v4(0xCB007107);

struct Access : ServerConsole {
    Identity eve = Identity::generate();
    Identity ann = Identity::generate();
    std::string eve_key = fingerprint(eve.key());

    /// Whether someone gets in. They leave again.
    bool admits(const Identity& identity, Ip address = elsewhere) {
        Guest& guest = enter("Visitor", identity, address);
        const bool admitted = joined(guest);
        leave(guest);
        return admitted;
    }
    bool is_admin(const Guest& guest) { return fixture.server.lobby().find(guest.session.self())->admin; }
};

TEST_F(Access, ABanKeepsAWholeAddressOutUntilItIsLifted) {
    const Guest& bystander = fixture.enter("Ann");
    for (const auto& [who, described] :
         {std::pair<std::string, std::string>{"Eve", "10.0.0.7 Eve, key " + eve_key},
          {"10.0.0.7", "10.0.0.7"}}) {
        const Guest& banned = enter("Eve", eve);
        const Guest& twin = fixture.enter("Twin", "", elsewhere);
        ASSERT_TRUE(joined(banned));
        EXPECT_EQ(type("ban " + who), "banned " + described + '\n');
        EXPECT_TRUE(ended(banned, EndReason::banned));
        EXPECT_TRUE(ended(twin, EndReason::banned));
        EXPECT_TRUE(ended(fixture.enter("Eva", "", elsewhere), EndReason::banned));
        EXPECT_TRUE(contains(type("status"), "banned: 10.0.0.7"));
        EXPECT_EQ(type("unban " + who), "unbanned " + described + '\n');
    }
    EXPECT_TRUE(joined(bystander));
}

TEST_F(Access, SomeoneWhoHasJustLeftIsBannedForATimeWithAReason) {
    leave(enter("Eve Lee", eve));
    EXPECT_TRUE(contains(type("status"), "Eve Lee  (left, 10.0.0.7, key " + eve_key + ")"));
    EXPECT_EQ(type("ban eve lee 2h too much spam"),
              "banned 10.0.0.7 Eve Lee, key " + eve_key + ", until 2030-01-31T02:00:00Z: too much spam\n");
    const Guest& back = enter("Another", eve, far_away);
    EXPECT_TRUE(ended(back, EndReason::banned));
    EXPECT_TRUE(contains(back.session.end_message(), "too much spam"));
    date += 2h;
    EXPECT_TRUE(admits(eve));
}

TEST_F(Access, ABansTimeIsReadAsPeopleTypeIt) {
    for (const auto& [typed, answer] : {std::pair{"90s", " until 2030-01-31T00:01:30Z"},
                                        {"30M spam", " until 2030-01-31T00:30:00Z: spam"},
                                        {"1.5h", " until 2030-01-31T01:30:00Z"},
                                        {"for 2 days for spam", " until 2030-02-02T00:00:00Z: for spam"},
                                        {"1w", " until 2030-02-07T00:00:00Z"},
                                        {"for spam", ": for spam"}}) {
        EXPECT_EQ(type(std::string("ban 10.0.0.7 ") + typed), std::string("banned 10.0.0.7") + answer + '\n');
    }
}

TEST_F(Access, ABanOnAKeySparesItsAddress) {
    for (const std::string& key : {to_string(eve.key()), to_upper(eve_key)}) {
        const Guest& banned = enter("Eve", eve);
        EXPECT_EQ(type("ban " + key), "banned Eve, key " + eve_key + '\n');
        EXPECT_TRUE(ended(banned, EndReason::banned));
        EXPECT_FALSE(admits(eve, far_away));
        EXPECT_TRUE(admits(ann));
        EXPECT_TRUE(type("unban " + key).starts_with("unbanned"));
    }
    const Identity stranger = Identity::generate();
    type("ban " + to_string(stranger.key()));
    EXPECT_FALSE(admits(stranger));
}

TEST_F(Access, ABanOnARangeSparesAdminsAndTheAllowList) {
    const Identity bob = Identity::generate();
    type("admin " + to_string(ann.key()) + "\nallow " + to_string(bob.key()));
    EXPECT_EQ(type("ban 10.0.0.9/24"), "banned 10.0.0.0/24\n");
    EXPECT_FALSE(admits(eve));
    EXPECT_TRUE(admits(eve, far_away));
    EXPECT_TRUE(admits(ann));
    EXPECT_TRUE(admits(bob));
    EXPECT_EQ(type("unban 10.0.0.7"), "10.0.0.7 is still within the ban on 10.0.0.0/24\n");
    type("unban 10.0.0.0/24");
    EXPECT_TRUE(admits(eve));
}

TEST_F(Access, ABanThatCouldMeanTwoPeopleIsRefused) {
    const Guest& short_name = enter("Eve", ann, far_away);
    const Guest& long_name = enter("Eve Lee", eve);
    EXPECT_TRUE(contains(type("ban Eve Lee spam"), "could mean \"Eve\" or \"Eve Lee\""));
    type("ban \"Eve Lee\" spam");
    EXPECT_TRUE(ended(long_name, EndReason::banned));
    EXPECT_TRUE(joined(short_name));
    admits(Identity::generate(), loopback_ip);
    admits(Identity::generate(), loopback_ip);
    EXPECT_TRUE(contains(type("ban Visitor"), "several people are \"Visitor\""));
    EXPECT_EQ(admission.bans().all().size(), 1U);
}

TEST_F(Access, ABanThatCannotBeSavedSaysSoAndStillHolds) {
    files.write("bans.toml", "[[ba");
    EXPECT_TRUE(contains(type("ban 10.0.0.7"), "in force, but is not saved yet: "));
    EXPECT_FALSE(admits(eve));
}

TEST_F(Access, AnAdminsRightsGoByKeyAndAreStored) {
    Guest& real = enter("Ann", ann);
    const std::string key = fingerprint(ann.key());
    EXPECT_EQ(type("op ann"), "added to the list of admins: Ann, key " + key + '\n');
    EXPECT_TRUE(is_admin(real));
    EXPECT_TRUE(contains(type("status"), ", admin, key " + key));
    EXPECT_TRUE(contains(type("admin"), to_string(ann.key()) + " Ann"));
    EXPECT_TRUE(server::KeyList(files.path / "admins.toml", server::no_log).contains(ann.key()));

    leave(real);
    const Guest& impostor = enter("Ann", eve);
    EXPECT_TRUE(contains(type("admin Ann"), "several people"));
    EXPECT_FALSE(is_admin(impostor));
    const Guest& renamed = enter("Annie", ann);
    EXPECT_TRUE(is_admin(renamed));
    type("unadmin Annie");
    EXPECT_FALSE(is_admin(renamed));
    EXPECT_EQ(type("admin"), "the list of admins is empty\n");
}

TEST_F(Access, TheAllowListLetsInOnlyItsKeys) {
    EXPECT_TRUE(
        contains(type("allow " + to_string(ann.key()) + " Ann Lee"), "the allow-list setting is off"));
    reload("allow-list = true");
    EXPECT_TRUE(ended(enter("Ann Lee", eve), EndReason::not_allowed));
    const Guest& allowed = enter("Ann", ann);
    EXPECT_TRUE(joined(allowed));
    type("disallow ann lee");
    EXPECT_TRUE(ended(allowed, EndReason::not_allowed));
}

TEST_F(Access, AnEditedListAppliesByItself) {
    const Guest& guest = enter("Ann", ann);
    admission.finish();
    files.write("admins.toml", "version = 1\n[[players]]\nkey = \"" + to_string(ann.key()) + '"');
    for (int second = 0; second < 3; ++second) {
        fixture.run(1s);
        admission.finish();
    }
    EXPECT_TRUE(is_admin(guest));
}

TEST(KeyListFile, Version1IsReadAndWrittenAsItsSample) {
    const TempDirectory files;
    const auto load = [&files] { return server::KeyList(files.path / "admins.toml", server::no_log); };
    const std::vector<server::KeyList::Entry> expected{{key_of(1), "Мэри \"M\""}, {key_of(2)}};
    for (const server::KeyList::Entry& entry : expected) {
        load().add(entry);
    }
    EXPECT_EQ(files.read("admins.toml"), sample("version-1/admins.toml"));
    EXPECT_EQ(load().all(), expected);
    for (const auto& [entry, words] : {std::pair{"name = \"Ann\"", "line 2: key is missing"},
                                       {"key = \"3f2a-9c01-77be-d410\"", "line 3: key must be 64"}}) {
        files.write("admins.toml", std::string("version = 1\n[[players]]\n") + entry);
        EXPECT_TRUE(contains(usage_error_of(load), words));
    }
}

TEST(KeyListFile, TheLongestListFitsItsFile) {
    const TempDirectory files;
    server::KeyList list(files.path / "allowed.toml", server::no_log);
    const server::KeyList::Entry widest{key_of(1), encode_utf8(std::u32string(max_name_length, U'🕷'))};
    list.stored().edit([widest](auto& all) { all.assign(server::KeyList::max_count, widest); });
    EXPECT_FALSE(list.add({key_of(2)}));
    list.stored().finish();
    EXPECT_EQ(server::KeyList(files.path / "allowed.toml", server::no_log).all().size(),
              server::KeyList::max_count);
}

} // namespace
} // namespace buckshot::dedicated
