"""The browser game's TCP port, through a router."""

import sys
import time

import pytest

from programs import Bot, Server

PAGE = "<title>Spiders</title>"
FETCH = ("import sys, urllib.request as r; "
         "print(r.build_opener(r.ProxyHandler({})).open(sys.argv[1], timeout=5).read().decode())")


def start_web_server(lab, machine, *arguments):
    site = lab.files / "site"
    site.mkdir(exist_ok=True)
    (site / "index.html").write_text(PAGE)
    (site / "game.wasm").write_text("")
    return Server(machine, "--web", "--web-root", site, *arguments, stun="none")


def fetch(machine, link):
    return machine.run(sys.executable, "-c", FETCH, link).strip()


@pytest.mark.parametrize("protocol", ["UPnP", "NAT-PMP", "PCP"])
def test_the_link_works_from_another_home_and_both_mappings_go_on_exit(lab, protocol):
    home, away = lab.add_home(), lab.add_home()
    home.start_mapper(protocol)
    server = start_web_server(lab, home.computer, "--internet")
    link = server.wait_for(r"link: (\S+)")
    assert link == f"http://11.0.0.1:27616/#{server.invite()}"
    assert fetch(away.computer, link) == PAGE
    assert fetch(home.add_computer(), server.wait_for(r"on your own network, use (\S+)")) == PAGE
    server.admits(Bot(away.computer, server.invite()), within=5)
    assert len(home.mappings()) == 2
    assert server.stop() == 0
    assert not home.mappings()


def test_a_hanging_router_delays_the_exit_only_once_for_both_ports(lab):
    home = lab.add_home()
    router = home.router.start_fake("hanging_router")
    server = start_web_server(lab, home.computer, "--internet")
    router.wait_for("asked 5000", count=2)
    assert server.wait_for(r"link: (\S+)").startswith("http://192.168.1.2:27616/#")
    told = time.monotonic()
    assert server.stop() == 0
    assert time.monotonic() - told < 2


def test_the_site_is_served_in_both_families_and_nothing_is_mapped_without_internet(lab):
    home = lab.add_home(ipv6=True)
    home.start_mapper("NAT-PMP")
    guest = home.add_computer()
    server = start_web_server(lab, home.computer)
    assert fetch(guest, server.wait_for(r"link: (http://192\.168\.1\.2\S+)")) == PAGE
    assert fetch(guest, "http://[2001:db8:1::2]:27616/") == PAGE
    assert not home.mappings()
