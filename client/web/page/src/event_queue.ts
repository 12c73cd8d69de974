import { Channel, EventKind, type NetEvent } from "./bridge";

/** `max_packet_size` in common/net/transport.hpp. */
const maxPacketSize = 1150;
/** About ten seconds of snapshots for one client, or two of inputs for a full server. */
const maxQueuedPackets = 2048;

/** What a transport has received, until the game polls it. */
export class EventQueue {
    private events: NetEvent[] = [];

    add(kind: EventKind, peer: number, source = 0): void {
        this.events.push({ kind, peer, source, channel: Channel.reliable, bytes: new Uint8Array() });
    }

    /** Returns false if the packet is too large, or a reliable one had no room. The connection must then close. */
    addPacket(peer: number, channel: Channel, bytes: Uint8Array, source = 0): boolean {
        const reliable = channel === Channel.reliable;
        const hasRoom = this.events.length < maxQueuedPackets * (reliable ? 2 : 1);
        if (hasRoom && bytes.length <= maxPacketSize) {
            this.events.push({ kind: EventKind.received, peer, source, channel, bytes });
        }
        return bytes.length <= maxPacketSize && (hasRoom || !reliable);
    }

    forget(peer: number): void {
        this.events = this.events.filter((event) => event.peer !== peer);
    }

    /** Forgets a connection if the game has yet to hear that it opened. Returns whether it did. */
    withdraw(peer: number): boolean {
        const unseen = this.events.some((event) => event.peer === peer && event.kind === EventKind.connected);
        if (unseen) {
            this.forget(peer);
        }
        return unseen;
    }

    take(): NetEvent | undefined {
        return this.events.shift();
    }
}

/** A copy of `bytes` with `header` before it. */
export function withHeader(header: number[], bytes = new Uint8Array() as Uint8Array): Uint8Array<ArrayBuffer> {
    const message = new Uint8Array(header.length + bytes.length);
    message.set(header);
    message.set(bytes, header.length);
    return message;
}
