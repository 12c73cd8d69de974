"""Hole punching, where neither router helps."""

import time

import pytest

from lab import STUN, STUN_IPV6, TWO_STUN_SERVERS
from programs import Bot, Game, Server


@pytest.mark.minutes
@pytest.mark.parametrize("route", ["ipv4", "ipv6"])
def test_three_replies_pasted_two_minutes_later(lab, route):
    # IPv6 has to do it when both NATs are symmetric. Two of the guests share a home.
    home, away, elsewhere = (lab.add_home(symmetric=route == "ipv6", ipv6=route == "ipv6") for _ in range(3))
    lab.start_stun()
    server = Server(home.computer, "--internet")
    machines = {"Ann": away.computer, "Bo": away.add_computer(), "Cy": elsewhere.computer}
    bots = [Bot(machine, server.invite(), name=name) for name, machine in machines.items()]
    replies = [bot.reply() for bot in bots]
    time.sleep(120)
    assert "joined" not in server.output

    pasted = time.monotonic()
    for reply in replies:
        server.type(f"invite {reply}")
    for bot in bots:
        server.admits(bot, within=3, since=pasted)
        server.wait_for(f"The way is open for {bot.name}")
    assert [bot.player()["route"] for bot in bots] == [route] * 3


@pytest.mark.parametrize("routers_forget", [False, True])
@pytest.mark.parametrize("route", ["ipv4", "ipv6"])
def test_a_guest_who_is_cut_off_for_15_s_comes_back(lab, route, routers_forget):
    home, away = (lab.add_home(symmetric=route == "ipv6", ipv6=route == "ipv6") for _ in range(2))
    lab.start_stun()
    server = Server(home.computer, "--internet")
    bot = Bot(away.computer, server.invite())
    server.type(f"invite {bot.reply()}")
    server.wait_for("run 1 begins")

    away.cut_off()
    time.sleep(15)
    if routers_forget:
        home.forget_connections()
        away.forget_connections()
    away.reconnect()
    server.wait_for("Ann is back as player", within=5)
    player = bot.player()
    assert player["rejoins"] == 1 and player["route"] == route


def test_stun_over_ipv6_and_by_name(lab):
    home, away = (lab.add_home(symmetric=True, ipv6=True) for _ in range(2))
    lab.start_stun()
    lab.add_name("stun.test", STUN, STUN_IPV6)
    answers = away.computer.capture("ip6 and udp src port 3478")
    server = Server(home.computer, "--internet", stun="stun.test")
    bot = Bot(away.computer, server.invite(), stun="stun.test")
    server.type(f"invite {bot.reply()}")
    server.admits(bot, within=3, since=time.monotonic())
    answers.wait_for("UDP")
    assert bot.player()["route"] == "ipv6"


@pytest.mark.parametrize("stun, verb", [(STUN, "seems? to use"), (TWO_STUN_SERVERS, "uses?")])
@pytest.mark.parametrize("symmetric, host_reads, guest_reads", [
    ("host", "Your router", "The host's router"),
    ("guest", "Your friend's router", "Your router"),
    ("both", "Both routers", "Both routers"),
])
def test_with_a_symmetric_nat_and_no_ipv6_both_are_told(lab, stun, verb, symmetric, host_reads, guest_reads):
    home, away = lab.add_home(symmetric=symmetric != "guest"), lab.add_home(symmetric=symmetric != "host")
    lab.start_stun()
    server = Server(home.computer, "--internet", stun=stun)
    guest = Game(away.computer, "--connect", server.invite(), "--quit-after", "9", stun=stun)
    server.type(f"invite {guest.reply()}")
    cause = verb + " a new port for every destination .a symmetric NAT., and you do not both have IPv6. "
    server.wait_for(f"{host_reads} {cause}What would work: let your friend host, share a VPN.* UDP port 27616")
    guest.wait_for(f"{guest_reads} {cause}What would work: host the game yourself, share a VPN.* UDP port 27616")
    guest.expect_failure(1, "before --quit-after. " + guest_reads)
    assert "joined" not in server.output


def test_an_address_that_never_answers_gets_only_a_few_small_packets(lab):
    home, away = lab.add_home(), lab.add_home()
    lab.start_stun()
    server = Server(home.computer, "--internet")
    bots = [Bot(away.computer, server.invite(), name=f"Bot {number}") for number in range(6)]
    replies = [bot.reply() for bot in bots]
    for bot in bots:
        bot.kill()
    punches = away.router.capture("udp and src host 11.0.0.1", "wan")
    for reply in replies * 3:
        server.type(f"invite {reply}")
    server.wait_for("No answer from Bot 0. .*What would work")

    invite = server.invite()
    server.kill()
    probes = home.router.capture("udp and src host 11.0.0.2", "wan")
    Bot(away.computer, invite, "--quit-after", "6").finish()
    for capture in (punches, probes):
        packets = [(float(line.split()[0]), int(line.split()[-1])) for line in capture.lines if "UDP, length" in line]
        assert len(packets) > 6 and max(size for _, size in packets) <= 103
        assert all(fourth - first > 1 for (first, _), (fourth, _) in zip(packets, packets[3:]))
