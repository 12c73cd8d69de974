"""The life of a port mapping, and routers and STUN servers that misbehave."""

import time

import pytest

from process import eventually
from programs import Bot, Server

PROTOCOLS = ["UPnP", "NAT-PMP", "PCP"]
LEASE = 120


@pytest.mark.minutes
@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_mapping_is_renewed_but_lapses_after_a_crash(lab, protocol):
    home, unlucky, away = lab.add_home(), lab.add_home(), lab.add_home()
    home.start_mapper(protocol)
    unlucky.start_mapper(protocol)
    server, crashed = (Server(each.computer, "--internet", stun="none") for each in (home, unlucky))
    invite = server.invite()
    crashed.invite()
    crashed.kill()
    assert unlucky.mappings()

    def lapsed():
        assert home.mappings()
        return not unlucky.mappings()

    eventually(lapsed, "the crashed server's mapping to lapse", within=LEASE + 30, interval=1)
    time.sleep(3)
    server.admits(Bot(away.computer, invite), within=5)


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_mapping_comes_back_after_the_router_restarts_and_is_gone_after_a_clean_exit(lab, protocol):
    home, away = lab.add_home(), lab.add_home()
    home.start_mapper(protocol)
    server = Server(home.computer, "--internet", stun="none")
    invite = server.invite()
    home.restart_router(protocol)
    eventually(home.mappings, "the mapping to come back", within=35, interval=0.5)
    server.admits(Bot(away.computer, invite), within=5)
    assert server.stop() == 0
    assert not home.mappings()


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_taken_port_gets_another(lab, protocol):
    home, away = lab.add_home(), lab.add_home()
    home.start_mapper(protocol)
    lab.start_stun()
    first = Server(home.computer, "--internet")
    first.invite()
    second = Server(home.add_computer(), "--internet")
    second.admits(Bot(away.computer, second.invite(), name="Bo"), within=5)
    first.admits(Bot(away.computer, first.invite()), within=5)
    assert len(home.mappings()) == 2


def test_an_awkward_old_router_maps_the_port_and_keeps_it(lab):
    home = lab.add_home()
    router = home.router.start_fake("old_router", "11.0.0.1")
    server = Server(home.computer, "--internet", stun="none")
    router.wait_for(r"mapped: \['27616'\]", count=2)
    server.stop()
    assert router.lines[-1] == "mapped: []\n"
    assert "forwards 11.0.0.1:27616 by UPnP" in server.output and server.output.count("invite: ") == 1


def test_a_lost_renewal_does_not_change_the_invite(lab):
    home = lab.add_home()
    home.start_mapper("NAT-PMP")
    server = Server(home.computer, "--internet", stun="none")
    server.invite()
    requests = home.computer.capture("udp dst port 5351")
    home.nft("add rule inet filter input udp dport 5351 drop")
    requests.wait_for("5351: ")
    time.sleep(6)
    assert server.output.count("invite: ") == 1


def test_a_router_with_a_private_outer_address_counts_as_no_mapping(lab):
    home = lab.add_home()
    router = home.router.start_fake("old_router", "100.64.0.7")
    server = Server(home.computer, "--internet", stun="none")
    server.wait_for("Router +closed +is behind another router or a carrier's NAT")
    assert "mapped:" not in router.output


@pytest.mark.parametrize("fault", ["hanging", "babbling"])
def test_a_bad_router_and_stun_server_hold_up_nothing(lab, fault):
    home = lab.add_home()
    router, stun = home.router.start_fake(f"{fault}_router"), lab.internet.start_fake(f"{fault}_stun")
    server = Server(home.computer, "--internet")
    bot = Bot(home.add_computer(), "192.168.1.2")
    server.admits(bot, within=5)
    server.admits(Bot(home.computer, server.invite(), name="Bo"), within=5)
    for fake, port in ((router, 5351), (router, 5000), (stun, 3478)):
        fake.wait_for(f"asked {port}")
    time.sleep(8)
    assert "Friends outside your network probably cannot join" in server.output
    assert bot.player()["rejoins"] == 0
    report = server.report()
    print(f"{report['late_ticks']} of {report['ticks']} ticks were late")
    # The shortest wait for the router is 0.7 s, so even one on the tick's thread would make 42 ticks late.
    assert report["ticks"] > 400 and report["late_ticks"] < 40


def test_without_internet_nothing_is_sent_to_the_router_or_to_stun(lab):
    home = lab.add_home(ipv6=True)
    home.start_mapper("UPnP")
    lab.start_stun()
    guest = home.add_computer()
    between_the_two = "(host 192.168.1.2 and host 192.168.1.3) or (host 2001:db8:1::2 and host 2001:db8:1::3)"
    from_the_two = "src host 192.168.1.2 or src host 192.168.1.3 or src host 2001:db8:1::2 or src host 2001:db8:1::3"
    sent = home.router.capture(f"(udp or tcp) and ({from_the_two}) and not ({between_the_two})", "lan")
    server = Server(home.computer)
    server.admits(Bot(guest, server.invite()), within=5)
    server.admits(Bot(guest, "192.168.1.2", name="Bo"), within=5)
    time.sleep(6)
    server.stop()
    assert " > " not in sent.output

    Server(home.computer, "--internet")
    for port in (3478, 5351, 1900):
        sent.wait_for(rf"\.{port}:")
