import { Channel, EventKind, type NetEvent, type Transport } from "./bridge";
import { EventQueue, withHeader } from "./event_queue";

/** With more than this waiting to leave, new inputs are dropped. Each repeats those before it, so little is lost. */
const maxWaitingBytes = 512;

/** A client's transport to the server that gave out the page. Each message is a channel's number and a packet. */
export class WebSocketTransport implements Transport {
    private readonly events = new EventQueue();
    private socket: WebSocket | undefined;
    private peer = 0;

    connect(): number {
        this.close(this.peer);
        const peer = ++this.peer;
        // The address is relative, so that it works behind a proxy under any path.
        const socket = new WebSocket(new URL("play", location.href).href.replace(/^http/, "ws"));
        socket.binaryType = "arraybuffer";
        socket.onopen = () => {
            this.events.add(EventKind.connected, peer);
        };
        socket.onclose = () => {
            this.events.add(EventKind.closed, peer);
        };
        socket.onmessage = ({ data }: MessageEvent<unknown>) => {
            const message = data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array();
            const channel = [Channel.reliable, Channel.unreliable][message[0] ?? -1];
            if (channel === undefined || !this.events.addPacket(peer, channel, message.subarray(1))) {
                socket.close();
            }
        };
        this.socket = socket;
        return peer;
    }

    poll(): NetEvent | undefined {
        return this.events.take();
    }

    send(peer: number, channel: Channel, bytes: Uint8Array): void {
        const socket = peer === this.peer ? this.socket : undefined;
        if (
            socket?.readyState === WebSocket.OPEN &&
            (channel === Channel.reliable || socket.bufferedAmount <= maxWaitingBytes)
        ) {
            socket.send(withHeader([channel], bytes));
        }
    }

    flush(): void {
        // The browser sends each message as it is given.
    }

    close(peer: number): void {
        if (this.socket && peer === this.peer) {
            this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
            this.socket.close();
            this.socket = undefined;
            this.events.forget(peer);
        }
    }

    dispose(): void {
        this.close(this.peer);
    }
}
