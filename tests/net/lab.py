"""A small internet made of network namespaces, with no link to this machine's own network.

    192.168.1.2 -- router 11.0.0.1 --+-- router 11.0.0.2 -- 192.168.1.2
                                     |
                        11.0.0.100 and .101: STUN and DNS

Each router does NAT with nftables and drops whatever nobody asked for, as a home router does. Every home uses the
same private range. The outer range looks public because neither miniupnpd nor the game would map a private one.
"""

import itertools
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from process import Process, eventually

STUN = "11.0.0.100"
TWO_STUN_SERVERS = "11.0.0.100,11.0.0.101"
STUN_IPV6 = "2001:db8::100"

FIREWALL = """
table inet filter {
    chain input {
        type filter hook input priority filter;
        iifname "wan" meta l4proto != ipv6-icmp ct state != { established, related } drop
    }
    chain forward {
        type filter hook forward priority filter; policy drop;
        jump extra
        iifname "lan" accept
        ct state { established, related } accept
        jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority dstnat; jump prerouting_miniupnpd; }
    chain postrouting {
        type nat hook postrouting priority srcnat;
        jump postrouting_miniupnpd
        meta nfproto ipv4 oifname "wan" masquerade %s
    }
    chain extra { }
    chain miniupnpd { }
    chain prerouting_miniupnpd { }
    chain postrouting_miniupnpd { }
}
"""

MINIUPNPD = """
ext_ifname=wan
listening_ip=lan
enable_upnp=%s
enable_natpmp=%s
ipv6_disable=yes
secure_mode=yes
upnp_table_name=filter
upnp_nat_table_name=filter
uuid=5b1de700-0000-4000-8000-000000000000
allow 1024-65535 192.168.1.0/24 1024-65535
deny 0-65535 0.0.0.0/0 0-65535
"""

# Names are looked up in the lab's own files and from its own DNS server, and never by a service of this machine.
RESOLVER_FILES = {
    "resolv.conf": f"nameserver {STUN}\noptions timeout:30 attempts:1\n",
    "nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
    "hosts": "127.0.0.1 localhost\n",
}

numbers = itertools.count()


class Machine:
    def __init__(self, lab):
        self.lab = lab
        self.name = f"buckshot-{os.getpid()}-{next(numbers)}"
        subprocess.run(["ip", "netns", "add", self.name], check=True)
        lab.machines.append(self)
        self.ip("link set lo up")
        # Duplicate address detection would keep IPv6 from working for the first second or two.
        self.run("sysctl", "-q", "net.ipv6.conf.default.accept_dad=0", "net.ipv6.conf.all.accept_dad=0")

    def ip(self, *commands):
        subprocess.run(["ip", "-netns", self.name, "-batch", "-"], input="\n".join(commands), text=True, check=True)

    def command(self, *argv):
        # `ip netns exec` gives the program mounts of its own, so these hide nothing from any other.
        mounts = "".join(f"mount --bind '{self.lab.files / name}' /etc/{name} && " for name in RESOLVER_FILES)
        hide_nscd = "{ [ ! -d /run/nscd ] || mount -t tmpfs none /run/nscd; } && "
        return ["ip", "netns", "exec", self.name, "sh", "-c", mounts + hide_nscd + 'exec "$@"', "sh", *map(str, argv)]

    def run(self, *argv, stdin=""):
        return subprocess.run(self.command(*argv), input=stdin, text=True, check=True, stdout=subprocess.PIPE).stdout

    def start(self, *argv):
        return Process(self.command(*argv))

    def start_fake(self, *arguments):
        fake = self.start(sys.executable, Path(__file__).with_name("fakes.py"), *arguments)
        fake.wait_for("ready")
        return fake

    def wait_for_port(self, port):
        eventually(lambda: f":{port} " in self.run("ss", "-uln"), f"something to listen on port {port}")

    def capture(self, what, interface="eth0"):
        """Starts printing a line for each packet, which begins with its time."""
        tcpdump = self.start("tcpdump", "-Z", "root", "--immediate-mode", "-l", "-n", "-tt", "-i", interface, what)
        tcpdump.wait_for("listening on")
        return tcpdump

    def remove(self):
        for pid in subprocess.check_output(["ip", "netns", "pids", self.name]).split():
            with suppress(ProcessLookupError):
                os.kill(int(pid), signal.SIGKILL)
        subprocess.run(["ip", "netns", "delete", self.name], check=True)


class Home:
    """A router and the computers behind it. `computer` is the first of them."""

    def __init__(self, lab, number, symmetric, ipv6):
        self.lab, self.number, self.ipv6 = lab, number, ipv6
        self.outer_address = f"11.0.0.{number}"
        self.router = Machine(lab)
        self.router.ip(f"link add wan type veth peer name home{number} netns {lab.internet.name}",
                       f"address add {self.outer_address}/24 dev wan", "link set wan up",
                       "link add lan type bridge", "address add 192.168.1.1/24 dev lan", "link set lan up")
        lab.internet.ip(f"link set home{number} master backbone up")
        if ipv6:
            self.router.ip(f"address add 2001:db8::{number}/64 dev wan", f"address add 2001:db8:{number}::1/64 dev lan",
                           f"route add default via {STUN_IPV6}")
            lab.internet.ip(f"route add 2001:db8:{number}::/64 via 2001:db8::{number}")
        self.router.run("sysctl", "-q", "net.ipv4.ip_forward=1", "net.ipv6.conf.all.forwarding=1")
        self.router.run("nft", "-f", "-", stdin=FIREWALL % ("fully-random" if symmetric else ""))
        self.mapper = None
        self.computers = 0
        self.computer = self.add_computer()

    def add_computer(self):
        self.computers += 1
        last = self.computers + 1
        computer = Machine(self.lab)
        computer.ip(f"link add eth0 type veth peer name socket{last} netns {self.router.name}",
                    f"address add 192.168.1.{last}/24 dev eth0", "link set eth0 up",
                    "route add default via 192.168.1.1")
        self.router.ip(f"link set socket{last} master lan up")
        if self.ipv6:
            computer.ip(f"address add 2001:db8:{self.number}::{last}/64 dev eth0",
                        f"route add default via 2001:db8:{self.number}::1")
        eventually(lambda: "state UP" in computer.run("ip", "link", "show", "eth0"), "the link to come up")
        return computer

    def nft(self, command):
        return self.router.run("nft", command)

    def start_mapper(self, protocol):
        """`protocol` is the only one that the router will answer: UPnP, NAT-PMP or PCP."""
        if protocol != "UPnP":
            # miniupnpd has one switch for both, so the other's version number is filtered out.
            self.nft(f"add rule inet filter input udp dport 5351 @th,64,8 {0 if protocol == 'PCP' else 2} drop")
        config = self.lab.files / f"miniupnpd-{self.number}.conf"
        config.write_text(MINIUPNPD % (("yes", "no") if protocol == "UPnP" else ("no", "yes")))
        config.with_suffix(".pid").unlink(missing_ok=True)
        self.mapper = self.router.start("miniupnpd", "-d", "-f", config, "-P", config.with_suffix(".pid"))
        self.router.wait_for_port(1900 if protocol == "UPnP" else 5351)

    def restart_router(self, protocol):
        self.mapper.kill()
        for chain in ("miniupnpd", "prerouting_miniupnpd", "postrouting_miniupnpd"):
            self.nft(f"flush chain inet filter {chain}")
        self.forget_connections()
        assert not self.mappings()
        self.start_mapper(protocol)

    def forget_connections(self):
        self.router.run("conntrack", "--flush")

    def mappings(self):
        return [line.strip() for line in self.nft("list chain inet filter prerouting_miniupnpd").splitlines()
                if "dnat ip" in line or "dnat to" in line]

    def open_ipv6_firewall(self):
        self.nft("add rule inet filter extra meta nfproto ipv6 accept")

    def cut_off(self):
        self.nft("add rule inet filter extra drop")

    def reconnect(self):
        self.nft("flush chain inet filter extra")


class Lab:
    def __init__(self, files):
        self.files = files
        self.machines = []
        self.homes = 0
        for name, text in RESOLVER_FILES.items():
            (files / name).write_text(text)

    def open(self):
        self.internet = Machine(self)
        self.internet.ip("link add backbone type bridge", f"address add {STUN}/24 dev backbone",
                         "address add 11.0.0.101/24 dev backbone", f"address add {STUN_IPV6}/64 dev backbone",
                         "link set backbone up")
        self.internet.run("sysctl", "-q", "net.ipv6.conf.all.forwarding=1")

    def close(self):
        for machine in self.machines:
            machine.remove()

    def add_home(self, symmetric=False, ipv6=False):
        self.homes += 1
        return Home(self, self.homes, symmetric, ipv6)

    def start_stun(self):
        addresses = [f"--listening-ip={address}" for address in (*TWO_STUN_SERVERS.split(","), STUN_IPV6)]
        self.internet.start("turnserver", "-n", "--stun-only", "--no-cli", "--no-tls", "--no-dtls", "--no-tcp",
                            "--relay-threads=0", "--log-file=stdout", f"--pidfile={self.files}/stun.pid",
                            f"--db={self.files}/stun.db", *addresses)
        eventually(lambda: f"[{STUN_IPV6}]:3478" in self.internet.run("ss", "-uln"), "coturn to listen")

    def add_name(self, name, *addresses):
        with open(self.files / "hosts", "a") as hosts:
            hosts.writelines(f"{address} {name}\n" for address in addresses)
