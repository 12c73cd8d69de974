"""The invite alone gets a guest in, and a bad one is refused in plain words."""

import pytest

from programs import Bot, Game, Server


def test_on_one_lan_and_in_place_of_the_password(lab):
    home = lab.add_home()
    server = Server(home.computer, "--password", "owl")
    bot = Bot(home.add_computer(), f'Join us: "{server.invite().lower()}", at eight')
    server.admits(bot, within=5)
    assert bot.player()["route"] == "ipv4"


@pytest.mark.parametrize("protocol", ["UPnP", "NAT-PMP", "PCP"])
def test_behind_a_router_that_maps_the_port(lab, protocol):
    home, away = lab.add_home(symmetric=True), lab.add_home(symmetric=True)
    home.start_mapper(protocol)
    lab.start_stun()
    server = Server(home.computer, "--internet")
    bot = Bot(away.computer, server.invite())
    server.admits(bot, within=5)
    assert f"forwards 11.0.0.1:27616 by {protocol}" in server.output
    assert bot.player()["route"] == "ipv4" and "reply" not in bot.output


def test_by_ipv6_with_an_open_firewall(lab):
    home, away = lab.add_home(ipv6=True), lab.add_home(ipv6=True)
    home.open_ipv6_firewall()
    lab.start_stun()
    server = Server(home.computer, "--internet")
    bot = Bot(away.computer, server.invite())
    server.admits(bot, within=5)
    assert "from 2001:db8:2::2" in server.output
    assert bot.player()["route"] == "ipv6"


def test_the_game_hosts_and_joins(lab):
    home, away = lab.add_home(), lab.add_home()
    home.start_mapper("UPnP")
    lab.start_stun()
    host = Game(home.computer, "--host", "--internet", "--start", "--practice")
    guest = Game(away.computer, "--connect", host.invite(), "--start", "--quit-after", "5")
    assert guest.finish() == 0, guest.output
    assert guest.report()["route"] == "ipv4" and guest.report()["snapshots"] > 0
    assert home.mappings()
    assert host.report()["route"] == "memory"
    assert not home.mappings()


def test_a_stranger_at_the_same_private_address_is_not_joined_and_gets_only_probes(lab):
    home, away = lab.add_home(), lab.add_home()
    home.start_mapper("NAT-PMP")
    lab.start_stun()
    server, stranger = Server(home.computer, "--internet"), Server(away.computer)
    received = away.computer.capture("udp dst port 27616 and dst host 192.168.1.2")
    server.admits(Bot(away.add_computer(), server.invite()), within=5)
    received.wait_for("UDP, length")
    assert all("length 103" in line for line in received.lines if "UDP, length" in line)
    assert "Ann" not in stranger.output


def test_the_invite_outlasts_a_restart_until_it_is_revoked(lab):
    home, away = lab.add_home(), lab.add_home()
    home.start_mapper("UPnP")
    lab.start_stun()
    first = Server(home.computer, "--internet")
    old = first.invite()
    first.stop()
    server = Server(home.computer, "--internet", data_dir=first.data_dir)
    assert server.invite() == old

    server.type("invite new")
    new = server.invite(count=2)
    Bot(away.computer, old).expect_failure(1, "This invite has been revoked")
    server.stop()
    server = Server(home.computer, "--internet", data_dir=first.data_dir)
    assert server.invite() == new != old
    Bot(away.computer, old).expect_failure(1, "This invite has been revoked")
    server.admits(Bot(away.computer, new), within=5)


def test_a_mistyped_invite_is_refused(lab):
    home = lab.add_home()
    invite = Server(home.computer).invite()
    typo = invite[:30] + ("0" if invite[30] != "0" else "1") + invite[31:]
    for text in (typo, invite[:-5], invite[2:]):
        Bot(home.computer, text).expect_failure(2, "mistyped or cut short")


@pytest.mark.parametrize("where", ["the same LAN", "another home"])
def test_a_server_with_another_key_is_refused(lab, where):
    home = lab.add_home()
    guest = home.add_computer() if where == "the same LAN" else lab.add_home().computer
    home.start_mapper("NAT-PMP")
    lab.start_stun()
    first = Server(home.computer, "--internet")
    invite = first.invite()
    first.stop()
    impostor = Server(home.computer, "--internet")
    impostor.invite()
    Bot(guest, invite).expect_failure(1, "has another key")
    assert "Ann" not in impostor.output


def test_an_invite_from_a_game_that_is_not_open_says_what_to_do(lab):
    home, away = lab.add_home(), lab.add_home()
    invite = Server(home.computer).invite()
    Bot(away.computer, invite).expect_failure(1, "ask the host to open the game to the internet")
