// The menus with four at one machine, at every size. Set BUCKSHOT_SCREENSHOTS to a directory for pictures.

#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/client/screen_shapes.hpp"

namespace buckshot::app {
namespace {

struct SofaMenus : CoOp {
    void use_long_names() {
        for (LocalIndex index = 0; index < max_local_players; ++index) {
            client.app->sessions().roster().rename(index, fmt::format("Bartholomew Jr{:02}", index));
        }
    }
};

TEST_F(SofaMenus, FitWithNobodyOnline) {
    client.restart({"--practice", "--mode", "horde"});
    client.fill_sofa(2);
    client.plug_in_extra_pad(2);
    check_every_shape(client, "title-of-two");
    client.fill_sofa();
    use_long_names();
    check_every_shape(client, "title-of-four");
    client.choose("local_3");
    check_every_shape(client, "sofa");
    client.choose("back");
    client.choose("start");
    client.wait_for_play();
    client.unplug_extra_pad(1);
    check_every_shape(client, "pause-unplugged");
}

TEST_F(SofaMenus, FitWithGuestsAndSpectators) {
    host({"--practice"});
    client.fill_sofa();
    GameClient& ann = add_player("Ann");
    for (const char* name : {"Bartholomew", "Cy", "Di"}) {
        others.emplace_back(connect_udp({"127.0.0.1", port}, loopback_ip),
                            JoinSettings{.name = name, .spectate = true});
    }
    client.wait_until([&] { return client.game_client().lobby().spectators.size() == 3; });
    client.choose("team");
    check_every_shape(client, "team-with-spectators");
    client.choose("back");
    use_long_names();
    client.wait_for("Jr03");
    check_every_shape(client, "lobby-of-four");
    ann.set_ready(true);
    client.choose("ready");
    client.wait_for_play();
    client.pause();
    check_every_shape(client, "menu-of-four");
}

} // namespace
} // namespace buckshot::app
