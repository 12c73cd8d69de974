"""Joining by address, in both families, on machines that have several."""

import json
import time

import pytest

from programs import BIN, Bot, Server


def test_the_answer_leaves_from_the_address_that_was_dialled(lab):
    home = lab.add_home(ipv6=True)
    home.computer.ip("address add 192.168.1.77/24 dev eth0", "address add 2001:db8:1::77/64 dev eth0")
    guest = home.add_computer()
    server = Server(home.computer)
    server.admits(Bot(home.computer, "127.0.0.2"), within=5)
    for number, address in enumerate(["192.168.1.2", "192.168.1.77", "2001:db8:1::2", "[2001:db8:1::77]:27616"]):
        server.admits(Bot(guest, address, name=f"Bot {number}"), within=5)


def test_the_lan_search_finds_a_server_that_is_bound_to_one_address(lab):
    home = lab.add_home()
    home.computer.ip("address add 192.168.1.77/24 dev eth0")
    Server(home.computer, "--bind", "192.168.1.2")
    Server(home.computer, "--bind", "192.168.1.77")
    search = home.add_computer().start_fake("search", "192.168.1.255")
    search.wait_for("SPBKs from 192.168.1.2:27616")
    search.wait_for("SPBKs from 192.168.1.77:27616")


def test_every_address_is_shown_the_likeliest_first_and_the_invite_works_by_vpn(lab):
    home, away = lab.add_home(ipv6=True), lab.add_home()
    home.computer.ip("link add docker0 type veth peer name container", "address add 172.17.0.1/16 dev docker0",
                     "link set docker0 up", "link set container up",
                     f"link add wg0 type veth peer name wg0 netns {away.computer.name}",
                     "address add 10.8.0.1/24 dev wg0", "link set wg0 up")
    away.computer.ip("address add 10.8.0.2/24 dev wg0", "link set wg0 up")
    time.sleep(1.5)
    server = Server(home.computer)
    server.wait_for(r"listening on 192.168.1.2:27616, 10.8.0.1:27616, \[2001:db8:1::2\]:27616, 172.17.0.1:27616\n")
    server.admits(Bot(away.computer, server.invite()), within=5)


@pytest.mark.parametrize("bind, route", [("192.168.1.2", "ipv4"), ("2001:db8:1::2", "ipv6")])
def test_a_name_is_tried_in_both_families(lab, bind, route):
    home = lab.add_home(ipv6=True)
    lab.add_name("wood.test", "192.168.1.2", "2001:db8:1::2")
    guest = home.add_computer()
    server = Server(home.computer, "--bind", bind, "--name", "The Old Wood")
    bot = Bot(guest, "wood.test")
    server.admits(bot, within=5)
    assert bot.player()["route"] == route
    assert json.loads(guest.run(BIN / "spider-buckshot-server", "--query", "wood.test"))["name"] == "The Old Wood"


def test_a_ban_covers_an_ipv6_address_s_whole_64(lab):
    home, away = lab.add_home(ipv6=True), lab.add_home(ipv6=True)
    home.open_ipv6_firewall()
    server = Server(home.computer)
    server.admits(Bot(away.computer, "2001:db8:1::2"), within=5)
    server.type("ban Ann")
    server.wait_for("banned 2001:db8:2::/64 Ann")
    Bot(away.add_computer(), "2001:db8:1::2", name="Bo").expect_failure(1, "You are banned")
    server.admits(Bot(home.add_computer(), "2001:db8:1::2", name="Cy"), within=5)


def test_an_ipv6_address_on_a_machine_without_ipv6_is_explained(lab):
    Bot(lab.add_home().computer, "2001:db8:1::2").expect_failure(1, "IPv6, which this machine does not have")


def test_a_resolver_that_answers_after_five_seconds_is_waited_for(lab):
    home = lab.add_home()
    lab.internet.start_fake("slow_dns", 5, "192.168.1.2")
    server = Server(home.computer)
    query = home.computer.start(BIN / "spider-buckshot-server", "--query", "wood.test")
    server.admits(Bot(home.computer, "wood.test"), within=10)
    assert query.finish() == 0, query.output


def test_a_resolver_that_never_answers_is_named_as_the_cause(lab):
    home = lab.add_home()
    lab.internet.start_fake("slow_dns", 1000, "192.168.1.2")
    Bot(home.computer, "wood.test").expect_failure(1, "The look-up of wood.test took more than 12 s")
