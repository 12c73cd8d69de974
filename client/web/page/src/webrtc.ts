// The game's connections over WebRTC. Making a peer connection takes two people pasting text, so it is kept when
// the game redials, and carries one connection after another. Each message starts with two bytes: what it is, and
// the number of its connection, which tells it from a late message of the one before.

import { Channel, EventKind, type NetEvent, PeerConnectionState, type WebRtcTransport } from "./bridge";
import { EventQueue, withHeader } from "./event_queue";
import { PeerConnection } from "./peer_connection";

enum Message {
    packet,
    /** From a guest. The host sends it back to accept. */
    open,
    close,
}

/** A guest whose reliable packets pile up beyond this has stopped reading, and its connection is closed. */
const maxWaitingReliableBytes = 256 * 1024;
/** A snapshot is dropped whole if more than this of the earlier ones has yet to leave. */
const maxWaitingUnreliableBytes = 2048;

interface Link {
    id: number;
    connection: PeerConnection;
    isGuest: boolean;
    /** The game's connection that it carries now, or 0. */
    peer: number;
    number: number;
    /** Whether unreliable packets are being dropped, until the next flush. */
    congested?: boolean;
}

export class DataChannelTransport implements WebRtcTransport {
    private readonly events = new EventQueue();
    private readonly links = new Map<number, Link>();
    private lastId = 0;

    constructor(private readonly stunUrls: string[]) {}

    offer(): number {
        const id = ++this.lastId;
        this.addLink(id, false)?.offer();
        return id;
    }

    answer(offer: string): number {
        const id = ++this.lastId;
        this.addLink(id, true)?.answer(offer);
        return id;
    }

    accept(id: number, answer: string): void {
        this.links.get(id)?.connection.accept(answer);
    }

    discard(id: number): void {
        const link = this.links.get(id);
        if (link) {
            this.links.delete(id);
            this.lose(link);
            link.connection.close();
        }
    }

    state(id: number): PeerConnectionState {
        return this.links.get(id)?.connection.state ?? PeerConnectionState.failed;
    }

    localDescription(id: number): string {
        return this.links.get(id)?.connection.localDescription ?? "";
    }

    connect(): number {
        const peer = ++this.lastId;
        for (const link of this.links.values()) {
            link.peer = peer;
            link.number = (link.number + 1) % 256;
            this.post(link, Channel.reliable, Message.open);
        }
        return peer;
    }

    poll(): NetEvent | undefined {
        return this.events.take();
    }

    send(peer: number, channel: Channel, bytes: Uint8Array): void {
        const link = this.linkOf(peer);
        if (!link) {
            return;
        }
        const waiting = link.connection.channels[channel].bufferedAmount;
        if (channel === Channel.unreliable && (link.congested ??= waiting > maxWaitingUnreliableBytes)) {
            return;
        }
        if (waiting > maxWaitingReliableBytes) {
            this.lose(link);
        } else {
            this.post(link, channel, Message.packet, bytes);
        }
    }

    flush(): void {
        for (const link of this.links.values()) {
            link.congested = undefined;
        }
    }

    close(peer: number): void {
        const link = this.linkOf(peer);
        if (link) {
            this.post(link, Channel.reliable, Message.close);
            link.peer = 0;
        }
        this.events.forget(peer);
    }

    dispose(): void {
        for (const id of this.links.keys()) {
            this.discard(id);
        }
    }

    private linkOf(peer: number): Link | undefined {
        return peer === 0 ? undefined : [...this.links.values()].find((link) => link.peer === peer);
    }

    /** Returns nothing if the browser has no WebRTC, and the state of `id` is then `failed`. */
    private addLink(id: number, isGuest: boolean): PeerConnection | undefined {
        let connection: PeerConnection;
        try {
            connection = new PeerConnection(this.stunUrls);
        } catch (error) {
            console.warn(error);
            return undefined;
        }
        const link: Link = { id, connection, isGuest, peer: 0, number: 0 };
        for (const channel of [Channel.reliable, Channel.unreliable]) {
            connection.channels[channel].onmessage = ({ data }: MessageEvent<unknown>) => {
                if (data instanceof ArrayBuffer && this.links.has(id)) {
                    this.receive(link, channel, new Uint8Array(data));
                }
            };
        }
        const reliable = connection.channels[Channel.reliable];
        reliable.onopen = () => {
            if (link.peer !== 0 && isGuest) {
                this.post(link, Channel.reliable, Message.open);
            }
        };
        reliable.onclose = () => {
            this.lose(link);
        };
        this.links.set(id, link);
        return connection;
    }

    private receive(link: Link, channel: Channel, message: Uint8Array): void {
        const type = [Message.packet, Message.open, Message.close][message[0] ?? -1];
        const number = message[1] ?? 0;
        if (type === Message.open && !link.isGuest) {
            this.reopen(link, number);
        } else if (link.peer === 0 || number !== link.number) {
            return;
        } else if (type === Message.open) {
            this.events.add(EventKind.connected, link.peer, link.id);
        } else if (
            type !== Message.packet ||
            !this.events.addPacket(link.peer, channel, message.subarray(2), link.id)
        ) {
            this.lose(link);
        }
    }

    /** Replaces a guest's connection. One that the game has not seen yet goes unreported, which bounds the queue. */
    private reopen(link: Link, number: number): void {
        if (!this.events.withdraw(link.peer)) {
            this.lose(link);
        }
        link.peer = ++this.lastId;
        link.number = number;
        this.events.add(EventKind.connected, link.peer, link.id);
        this.post(link, Channel.reliable, Message.open);
    }

    private lose(link: Link): void {
        if (link.peer !== 0) {
            this.events.add(EventKind.closed, link.peer, link.id);
            link.peer = 0;
        }
    }

    private post(link: Link, channel: Channel, type: Message, bytes?: Uint8Array): void {
        const dataChannel = link.connection.channels[channel];
        if (dataChannel.readyState === "open" && dataChannel.bufferedAmount <= maxWaitingReliableBytes) {
            dataChannel.send(withHeader([type, link.number], bytes));
        }
    }
}
