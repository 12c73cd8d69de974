"""Servers that misbehave, and a slow name server. Usage: fakes.py FUNCTION [ARGUMENT...]

Each prints "ready", and then "asked" for every request that it gets.
"""

import random
import re
import socket
import struct
import sys
import threading
import time

ROUTER = "192.168.1.1"
noise = random.Random(1)


def serve_udp(port, answer, group=None):
    listener = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    listener.bind(("", port))
    if group:
        listener.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP,
                            socket.inet_aton(group) + socket.inet_aton(ROUTER))

    def handle(request, sender):
        print("asked", port, flush=True)
        for datagram in answer(request):
            listener.sendto(datagram, sender)

    def loop():
        while True:
            threading.Thread(target=handle, args=listener.recvfrom(2000)).start()

    threading.Thread(target=loop).start()


def serve_upnp(answer):
    """Answers the search, and gives each HTTP request's connection and text to `answer`."""
    serve_udp(1900, lambda _: [b"HTTP/1.1 200 OK\r\nST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\n"
                               b"USN: uuid:1\r\nLOCATION: http://%s:5000/root.xml\r\n\r\n" % ROUTER.encode()],
              "239.255.255.250")
    listener = socket.create_server(("", 5000))

    def handle(connection):
        with connection:
            request = connection.recv(9000)
            while request.startswith(b"POST") and b"</s:Envelope>" not in request:
                request += connection.recv(9000)
            print("asked 5000", flush=True)
            answer(connection, request.decode())

    def loop():
        while True:
            threading.Thread(target=handle, args=(listener.accept()[0],)).start()

    threading.Thread(target=loop).start()


def garbled(request):
    """Random bytes, and the request made to look like its own answer and then damaged."""
    echo = bytearray(request + noise.randbytes(4 * noise.randrange(8)))
    echo[0:2] = b"\x01\x01" if len(request) == 20 else bytes([echo[0], echo[1] | 0x80])
    echo[2:4] = noise.randbytes(2)
    return [noise.randbytes(noise.randrange(1400)), bytes(echo), b""]


def hanging_router():
    def trickle(connection, _):
        while True:
            connection.send(b"H")
            time.sleep(1)

    serve_udp(5351, lambda _: [])
    serve_upnp(trickle)


def babbling_router():
    serve_udp(5351, garbled)
    serve_upnp(lambda connection, _: connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n<root><" + noise.randbytes(50000)))


def old_router(outer_address):
    """Speaks UPnP as some DSL routers do, and forwards nothing.

    The first service that it lists is not connected. It takes only mappings that never lapse, and refuses to add one
    that it has already.
    """
    mappings = set()

    def service(name):
        return (f"<service><serviceType>urn:schemas-upnp-org:service:{name}:1</serviceType>"
                f"<controlURL>/{name}</controlURL></service>")

    def result(request):
        """The fields of the answer, or an error code."""
        port = "".join(re.findall(r"<NewExternalPort>(\d+)", request))
        if "#GetExternalIPAddress" in request:
            return f"<NewExternalIPAddress>{outer_address if '/WANPPP' in request else ''}</NewExternalIPAddress>"
        if "#GetSpecificPortMappingEntry" in request:
            entry = f"<NewInternalClient>192.168.1.2</NewInternalClient><NewInternalPort>{port}</NewInternalPort>"
            return entry if port in mappings else 714
        if "#DeletePortMapping" in request:
            mappings.discard(port)
        elif "<NewLeaseDuration>0<" not in request:
            return 725
        elif port in mappings:
            return 718
        else:
            mappings.add(port)
        print("mapped:", sorted(mappings), flush=True)
        return ""

    def answer(connection, request):
        status, body = "200 OK", f"<root>{service('WANIPConnection')}{service('WANPPPConnection')}</root>"
        if request.startswith("POST"):
            fields = result(request)
            if isinstance(fields, int):
                status, fields = "500 Error", f"<errorCode>{fields}</errorCode>"
            body = f"<s:Envelope>{fields}</s:Envelope>"
        connection.sendall(f"HTTP/1.1 {status}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())

    serve_udp(5351, lambda _: [])
    serve_upnp(answer)


def hanging_stun():
    serve_udp(3478, lambda _: [])


def babbling_stun():
    serve_udp(3478, garbled)


def slow_dns(seconds, address):
    """Gives every name that IPv4 address, and no other, after that long."""
    def answer(request):
        time.sleep(float(seconds))
        question = request[12:request.index(0, 12) + 5]
        wants_ipv4 = question[-4:-2] == b"\0\1"
        record = struct.pack("!HHHIH4s", 0xC00C, 1, 1, 60, 4, socket.inet_aton(address)) if wants_ipv4 else b""
        return [request[:2] + struct.pack("!HHHHH", 0x8180, 1, wants_ipv4, 0, 0) + question + record]

    serve_udp(53, answer)


def search(broadcast_address):
    """Not a server: sends one LAN search as release 0.1.0 does, and prints who answers."""
    sender = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    sender.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
    sender.sendto(b"\xff\xffSPBKq".ljust(256, b"\0"), (broadcast_address, 27616))
    print("ready", flush=True)
    while True:
        answer, (address, port) = sender.recvfrom(2000)
        print(f"{answer[2:7].decode()} from {address}:{port}", flush=True)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
    print("ready", flush=True)
