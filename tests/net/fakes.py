"""Servers that misbehave, and a slow name server. Usage: fakes.py FUNCTION [ARGUMENT...]

Each prints "ready", and then "asked" for every request that it gets.
"""

import random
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
    """Speaks UPnP, but takes only mappings that never lapse. It forwards nothing."""
    def answer(connection, request):
        status = "200 OK"
        body = f"<NewExternalIPAddress>{outer_address}</NewExternalIPAddress>"
        if request.startswith("GET"):
            body = ("<root><device><serviceList><service><serviceType>urn:schemas-upnp-org:service:WANIPConnection:1"
                    "</serviceType><controlURL>/control</controlURL></service></serviceList></device></root>")
        elif "#GetSpecificPortMappingEntry" in request:
            status, body = "500 Error", "<errorCode>714</errorCode>"
        elif "#AddPortMapping" in request and "<NewLeaseDuration>0<" not in request:
            status, body = "500 Error", "<errorCode>725</errorCode>"
        elif "PortMapping" in request:
            print("added" if "#AddPortMapping" in request else "deleted", flush=True)
        body = f"<s:Envelope>{body}</s:Envelope>" if request.startswith("POST") else body
        connection.sendall(f"HTTP/1.1 {status}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())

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
