// SDL mixes on the page's one thread, into a ScriptProcessorNode that wants each 11 ms block just in time. Any
// longer frame would crackle, and an AudioWorklet is not to be had over plain HTTP. So SDL is given a stand-in for
// that node, and its blocks are queued ahead on the audio clock. The queue grows after a slow frame, and shrinks
// again. If it runs out all the same, the sound fades out and in, which does not click.

/** In seconds. */
const minLead = 0.07;
const maxLead = 0.25;
const fadeTime = 0.005;
/** The audio thread may already be working this far ahead of `currentTime`. */
const outputMargin = 0.02;
/** Seconds of lead that are given up each second. */
const leadDecay = 0.01;
/** `sample_rate` in client/audio/synth/song.hpp. */
const sampleRate = 48000;

export class AudioQueue {
    readonly context = new AudioContext({ sampleRate });
    private readonly fader = new GainNode(this.context, { gain: 0 });
    private readonly processor = {
        bufferSize: 0,
        onaudioprocess: undefined as ((event: { outputBuffer: AudioBuffer }) => void) | undefined,
        connect: () => undefined,
        disconnect: () => undefined,
    };
    private lead = minLead;
    /** In samples on the audio clock. */
    private queuedUntil = 0;
    private lastFill = performance.now();
    private unheardSamples = 0;

    constructor() {
        this.fader.connect(this.context.destination);
        Object.assign(this.context, {
            createScriptProcessor: (bufferSize: number) => Object.assign(this.processor, { bufferSize }),
        });
        // A browser lets sound start only from an input, and a phone stops it for a call.
        for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
            addEventListener(
                type,
                () => {
                    this.resume();
                },
                { capture: true },
            );
        }
        addEventListener("gamepadconnected", () => {
            this.resume();
        });
    }

    /** Call after every step of the game. */
    fill(): void {
        const gap = Math.min((performance.now() - this.lastFill) / 1000, maxLead);
        this.lastFill = performance.now();
        if (!this.processor.onaudioprocess) {
            return;
        }
        if (this.context.state !== "running" || document.hidden) {
            this.discard(gap);
            return;
        }
        const now = this.context.currentTime;
        this.lead = Math.min(
            Math.max(this.lead - gap * leadDecay, gap + 2 * outputMargin, minLead + this.context.baseLatency),
            maxLead,
        );
        this.keepFaderOpen(now);
        while (this.queuedUntil / sampleRate < now + this.lead) {
            const source = new AudioBufferSourceNode(this.context, { buffer: this.mixBlock() });
            source.connect(this.fader);
            source.start(this.queuedUntil / sampleRate);
            this.queuedUntil += this.processor.bufferSize;
        }
        const end = this.queuedUntil / sampleRate;
        this.fader.gain.setValueAtTime(1, end - fadeTime).linearRampToValueAtTime(0, end);
    }

    private resume(): void {
        if (this.context.state !== "running") {
            void this.context.resume();
        }
    }

    /** Calls off the fade at the end of the queue. If it is too late for that, starts the queue afresh. */
    private keepFaderOpen(now: number): void {
        const end = this.queuedUntil / sampleRate;
        if (end - fadeTime > now + fadeTime) {
            this.fader.gain.cancelScheduledValues(end - 1.5 * fadeTime);
            return;
        }
        // The cause may be an output that takes sound in large bursts, which no frame's length shows.
        this.lead = Math.min(this.lead + outputMargin, maxLead);
        this.queuedUntil = Math.ceil((now + outputMargin) * sampleRate);
        const start = this.queuedUntil / sampleRate;
        this.fader.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + fadeTime);
    }

    /** Keeps the mixer going while nothing is heard, so that old sounds do not all play when it is again. */
    private discard(seconds: number): void {
        for (this.unheardSamples += seconds * sampleRate; this.unheardSamples > 0;) {
            this.unheardSamples -= this.mixBlock().length;
        }
    }

    private mixBlock(): AudioBuffer {
        const outputBuffer = this.context.createBuffer(2, this.processor.bufferSize, sampleRate);
        this.processor.onaudioprocess?.({ outputBuffer });
        return outputBuffer;
    }
}
