import { Channel, PeerConnectionState } from "./bridge";

/** In milliseconds. A STUN server that has not answered by then is done without. */
const gatherTime = 3000;
const retryInterval = 4000;
/** Five minutes of retries, after which both ends have given up. */
const maxRetries = 75;

/** An RTCPeerConnection with a reliable and an unreliable data channel, whose descriptions people carry by hand. */
export class PeerConnection {
    readonly channels: Record<Channel, RTCDataChannel>;
    /** Empty until the addresses have been gathered. */
    localDescription = "";
    private readonly connection: RTCPeerConnection;
    private failed = false;
    private retryTimer: number | undefined;

    constructor(stunUrls: string[]) {
        this.connection = new RTCPeerConnection({ iceServers: stunUrls.map((urls) => ({ urls })) });
        // Both ends make the same two channels, so neither has to announce them.
        this.channels = {
            [Channel.reliable]: this.connection.createDataChannel("reliable", { negotiated: true, id: 0 }),
            [Channel.unreliable]: this.connection.createDataChannel("unreliable", {
                negotiated: true,
                id: 1,
                ordered: false,
                maxRetransmits: 0,
            }),
        };
        for (const channel of Object.values(this.channels)) {
            channel.binaryType = "arraybuffer";
        }
    }

    get state(): PeerConnectionState {
        if (this.failed) {
            return PeerConnectionState.failed;
        }
        if (this.hasPath && this.channels[Channel.reliable].readyState === "open") {
            return PeerConnectionState.connected;
        }
        return this.localDescription ? PeerConnectionState.waiting : PeerConnectionState.gathering;
    }

    offer(): void {
        this.attempt(this.describe());
    }

    answer(offer: string): void {
        this.attempt(this.setRemote("offer", offer).then(() => this.describe()));
    }

    accept(answer: string): void {
        this.attempt(this.setRemote("answer", answer));
    }

    close(): void {
        clearInterval(this.retryTimer);
        // Closing the connection itself would drop a goodbye that has yet to leave.
        this.channels[Channel.reliable].close();
        setTimeout(() => {
            this.connection.close();
        }, 1000);
    }

    private get hasPath(): boolean {
        return ["connected", "completed"].includes(this.connection.iceConnectionState);
    }

    private attempt(work: Promise<void>): void {
        work.catch((error: unknown) => {
            console.warn(error);
            this.failed = true;
        });
    }

    private async describe(): Promise<void> {
        const gathered = new Promise<void>((resolve) => {
            setTimeout(resolve, gatherTime);
            this.connection.onicecandidate = (event) => {
                if (!event.candidate) {
                    resolve();
                }
            };
        });
        await this.connection.setLocalDescription();
        await gathered;
        this.localDescription = this.connection.localDescription?.sdp ?? "";
    }

    /**
     * A browser gives up on an address that is silent for 15 s, and a person takes longer than that to carry a
     * reply to the host. So while there is no path, the other end's candidates are added again and again. Each
     * time they have a new foundation, or they would be dropped as repeats.
     */
    private async setRemote(type: RTCSdpType, sdp: string): Promise<void> {
        await this.connection.setRemoteDescription({ type, sdp });
        const candidates = [...sdp.matchAll(/^a=candidate:\S+ (.*)$/gm)].map((match) => match[1] ?? "");
        let foundation = candidates.length;
        let retries = 0;
        this.retryTimer = setInterval(() => {
            retries = this.hasPath ? 0 : retries + 1;
            for (const candidate of retries > 0 && retries <= maxRetries ? candidates : []) {
                this.connection
                    .addIceCandidate({ candidate: `candidate:${String(++foundation)} ${candidate}`, sdpMid: "0" })
                    .catch(console.warn);
            }
        }, retryInterval);
    }
}
