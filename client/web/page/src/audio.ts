// SDL mixes on the page's one thread, into a ScriptProcessorNode that wants each 11 ms block just in time. Any
// longer frame would crackle, and an AudioWorklet is not to be had over plain HTTP. So SDL is given a stand-in for
// that node, and its blocks are queued ahead on the audio clock. The queue grows after a slow frame, and shrinks
// again.
//
// Each queued buffer fades in and out in its own samples. One that comes in time overlaps the one before, and the two
// fades add up to the original sound. One that comes late leaves a gap, but no click, wherever the thread stalled.

/** The lead is how far ahead of the audio clock sound is queued, in seconds. */
const minLead = 0.07;
const maxLead = 0.25;
/** The audio thread may already be working this far ahead of `currentTime`. */
const outputMargin = 0.02;
/** Seconds of lead that are given up each second. */
const leadDecay = 0.01;
/** `sample_rate` in client/audio/synth/song.hpp. */
const sampleRate = 48000;
const channelCount = 2;
/** 5 ms, which is shorter than any block. */
const fadeSamples = 240;

function fadeEnds(samples: Float32Array): void {
    const fadeIn = samples.subarray(0, fadeSamples).map((sample, at) => sample * (at / fadeSamples));
    const fadeOut = samples.subarray(-fadeSamples).map((sample, at) => sample * (1 - at / fadeSamples));
    samples.set(fadeIn);
    samples.set(fadeOut, samples.length - fadeSamples);
}

export class AudioQueue {
    readonly context = new AudioContext({ sampleRate });
    private readonly processor = {
        bufferSize: 0,
        onaudioprocess: undefined as ((event: { outputBuffer: AudioBuffer }) => void) | undefined,
        connect: () => undefined,
        disconnect: () => undefined,
    };
    private lead = minLead;
    /** Where the last buffer starts to fade out, in samples on the audio clock. */
    private queuedUntil = 0;
    /** The block that the last buffer ended with, before its fade. */
    private lastBlock = this.context.createBuffer(channelCount, fadeSamples, sampleRate);
    private lastFill = performance.now();
    private unheardSamples = 0;

    constructor() {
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
        let lead = Math.max(this.lead - gap * leadDecay, gap + 2 * outputMargin, minLead + this.context.baseLatency);
        if (this.nextStart() > this.queuedUntil) {
            // The cause may be an output that takes sound in large bursts, which no frame's length shows.
            lead += outputMargin;
        }
        this.lead = Math.min(lead, maxLead);
        const missing = (this.context.currentTime + this.lead) * sampleRate - this.nextStart();
        if (missing > 0) {
            this.queue(this.mixBuffer(Math.ceil(missing / this.processor.bufferSize)));
        }
    }

    private resume(): void {
        if (this.context.state !== "running") {
            void this.context.resume();
        }
    }

    /** The end of the queue or, if it is too late for that, the first sample that can still be played. */
    private nextStart(): number {
        return Math.max(this.queuedUntil, Math.ceil((this.context.currentTime + outputMargin) * sampleRate));
    }

    private queue(buffer: AudioBuffer): void {
        const source = new AudioBufferSourceNode(this.context, { buffer });
        source.connect(this.context.destination);
        const start = this.nextStart();
        source.start(start / sampleRate);
        this.queuedUntil = start + buffer.length - fadeSamples;
    }

    /** The end of the last buffer again, and then `blockCount` new blocks, faded at both ends. */
    private mixBuffer(blockCount: number): AudioBuffer {
        const { bufferSize } = this.processor;
        const buffer = this.context.createBuffer(channelCount, fadeSamples + blockCount * bufferSize, sampleRate);
        const channels = Array.from({ length: channelCount }, (_, channel) => buffer.getChannelData(channel));
        channels.forEach((samples, channel) => {
            samples.set(this.lastBlock.getChannelData(channel).subarray(-fadeSamples));
        });
        for (let at = fadeSamples; at < buffer.length; at += bufferSize) {
            this.lastBlock = this.mixBlock();
            channels.forEach((samples, channel) => {
                samples.set(this.lastBlock.getChannelData(channel), at);
            });
        }
        channels.forEach(fadeEnds);
        return buffer;
    }

    /** Keeps the mixer going while nothing is heard, so that old sounds do not all play when it is again. */
    private discard(seconds: number): void {
        for (this.unheardSamples += seconds * sampleRate; this.unheardSamples > 0;) {
            this.unheardSamples -= this.mixBlock().length;
        }
    }

    private mixBlock(): AudioBuffer {
        const outputBuffer = this.context.createBuffer(channelCount, this.processor.bufferSize, sampleRate);
        this.processor.onaudioprocess?.({ outputBuffer });
        return outputBuffer;
    }
}
