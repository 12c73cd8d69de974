#include "common/base/error.hpp"
#include "common/identity/identity_file.hpp"
#include "tests/support/temp_directory.hpp"

namespace buckshot {
namespace {

struct IdentityFile : testing::Test {
    TempDirectory data;
    storage::Warnings warnings;
    const std::string sample = contents_of(BUCKSHOT_SOURCE_DIR "/tests/common/version-1/identity.toml");

    IdentitySecret load() { return load_identity_secret(data.path, warnings); }
};

TEST_F(IdentityFile, IsMadeOnceAndOnlyItsOwnerCanReadIt) {
    const IdentityKey key = load().player().key();
    EXPECT_EQ(load().player().key(), key);
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(data.path / "identity.toml").permissions(),
              perms::owner_read | perms::owner_write);
    EXPECT_NE(load_identity_secret(data.path / "other", warnings).player().key(), key);
    EXPECT_TRUE(warnings.empty());
}

TEST_F(IdentityFile, Version1AlwaysGivesTheSameKeys) {
    data.write("identity.toml", sample);
    EXPECT_EQ(fingerprint(load().server().key()), "86c6-55b8-4c99-6fae");
    EXPECT_EQ(fingerprint(load().player().key()), "2266-8db5-eb98-a99e");
    EXPECT_EQ(fingerprint(load().player(1).key()), "a412-dd3c-3545-3333");
}

TEST_F(IdentityFile, OneThatCannotBeReadIsAnErrorAndIsLeftAlone) {
    for (const std::string text :
         {"", "secret = [", "version = 1\n", "version = 1\nsecret = \"00\"", "version = 2\nseed = 1"}) {
        data.write("identity.toml", text);
        try {
            load();
            ADD_FAILURE() << text;
        } catch (const RuntimeError& error) {
            EXPECT_TRUE(contains(error.what(), "identity.toml"));
        }
        EXPECT_EQ(data.read("identity.toml"), text);
    }
}

TEST_F(IdentityFile, ADirectoryThatCannotBeWrittenGivesAWarningAndAPassingIdentity) {
    data.write("file", "");
    const IdentityKey key = load_identity_secret(data.path / "file" / "below", warnings).player().key();
    EXPECT_TRUE(has_only_warning(warnings, "identity.toml"));
    EXPECT_NE(key, IdentityKey{});
}

TEST(Identity, ASignatureHoldsForOneKeyAndOneMessage) {
    const Identity identity = Identity::generate();
    const Signature signature = identity.sign(Bytes{1, 2});
    EXPECT_TRUE(verify(identity.key(), signature, Bytes{1, 2}));
    EXPECT_FALSE(verify(identity.key(), signature, Bytes{1, 3}));
    EXPECT_FALSE(verify(Identity::generate().key(), signature, Bytes{1, 2}));
    EXPECT_FALSE(verify({}, {}, Bytes{1, 2})) << "a bot's key is all zeros";
}

} // namespace
} // namespace buckshot
