#include "tests/e2e/client/coop_fixture.hpp"

namespace buckshot::app {
namespace {

struct Keys : CoOp {
    /// Puts another server, with the same password, at the same address.
    void replace_server(const std::string& password) {
        client.restart();
        server_identity = Identity::generate();
        serve_dedicated({}, password);
    }

    void join_with(const std::string& password) {
        client.restart({"--password", password});
        open_join_screen();
        client.fill_in("address", address());
    }
};

TEST_F(Keys, APlayerAndTheirServerKeepTheirKeysFromOneStartToTheNext) {
    std::set<IdentityKey> player_keys;
    std::set<IdentityKey> server_keys;
    serve_dedicated();
    const std::string dedicated_address = address();
    for (int start = 0; start < 2; ++start) {
        client.restart({"--connect", dedicated_address});
        client.wait_for("READY");
        player_keys.insert(dedicated->roster().find(client.game_client().self())->key);
        host();
        server_keys.insert(add_player("Ann").server_key().value());
        client.choose("team");
        EXPECT_TRUE(client.shows(fingerprint(*server_keys.begin())));
    }
    EXPECT_EQ(player_keys.size(), 1U);
    EXPECT_EQ(server_keys.size(), 1U);
    EXPECT_NE(player_keys, server_keys);
}

TEST_F(Keys, APasswordGoesToAChangedKeyOnlyOnceThePlayerTrustsIt) {
    serve_dedicated({}, "owl");
    join_with("owl");
    client.wait_for("READY");
    const IdentityKey old_key = server_identity.key();

    replace_server("owl");
    join_with("owl");
    client.wait_for("THE KEY HAS CHANGED");
    EXPECT_TRUE(client.shows("had the key " + fingerprint(old_key)));
    EXPECT_TRUE(client.shows("new key: " + fingerprint(server_identity.key())));
    EXPECT_TRUE(client.fits());
    client.press(SDL_SCANCODE_RETURN);
    client.wait(1s);
    EXPECT_TRUE(client.shows("JOIN A GAME"));
    EXPECT_EQ(dedicated->roster().human_count(), 0);

    client.choose("join");
    client.wait_for("THE KEY HAS CHANGED");
    client.choose("yes");
    client.wait_for("READY");
    join_with("owl");
    client.wait_for("READY");
}

TEST_F(Keys, AVisitWithoutAPasswordDoesNotAcceptAChangedKey) {
    serve_dedicated({}, "owl");
    join_with("owl");
    client.wait_for("READY");

    replace_server("");
    join_with("");
    client.wait_for("READY");
    join_with("owl");
    client.wait_for("THE KEY HAS CHANGED");
}

TEST_F(Keys, TheConnectFlagAsksTooAndFailsIfTheAnswerIsNo) {
    serve_dedicated({}, "owl");
    const Arguments connect{"--connect", address(), "--password", "owl"};
    client.restart(connect);
    client.wait_for("READY");

    replace_server("owl");
    for (const bool trusts : {false, true}) {
        client.restart(connect);
        client.wait_for("THE KEY HAS CHANGED");
        client.choose(trusts ? "yes" : "back");
        EXPECT_EQ(client.app->screens().running(), trusts);
        EXPECT_NE(client.app->sessions().join_error().has_value(), trusts);
    }
    client.wait_for("READY");
}

} // namespace
} // namespace buckshot::app
