// The sound that the page sends to the speakers.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { launchChromium } from "./support/browsers.js";
import { Player } from "./support/player.js";
import { eventually, sleep, startStaticHost } from "./support/programs.js";

const browser = await launchChromium();
after(() => browser.close());

/** Runs in the page. It keeps every sample that is sent to the speakers, by way of an AudioWorklet. */
function recordSound() {
    window.recorded = [];
    window.stall = () => {
        for (const end = performance.now() + 400; performance.now() < end;);
    };
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
        if (target !== this.context.destination) {
            return connect.call(this, target);
        }
        if (!window.speakers) {
            window.speakers = new GainNode(this.context);
            connect.call(window.speakers, target);
            this.context.audioWorklet.addModule("recorder.js").then(() => {
                const recorder = new AudioWorkletNode(this.context, "recorder", { numberOfOutputs: 0 });
                recorder.port.onmessage = ({ data }) => window.recorded.push(...data);
                connect.call(window.speakers, recorder);
            });
        }
        return connect.call(this, window.speakers);
    };
}

const recorder = `registerProcessor("recorder", class extends AudioWorkletProcessor {
    process([input]) { this.port.postMessage(input[0] ?? new Float32Array(128)); return true; }
});`;

/** Opens the title screen, presses a key and waits for its sound. */
async function listen(t) {
    const script = (response) => response.writeHead(200, { "Content-Type": "text/javascript" }).end(recorder);
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, serviceWorkers: "block" });
    t.after(() => context.close());
    await context.addInitScript(recordSound);
    const host = await startStaticHost(t, { replace: { "recorder.js": script } });
    const { page } = await Player.openIn(t, context, host.url);
    await page.keyboard.press("ArrowRight");
    await eventually(() => page.evaluate(() => window.recorded.some((sample) => Math.abs(sample) > 0.02)), "sound");
    return page;
}

/** The index at which each silence starts. */
function gapsIn(samples) {
    const silentFrom = (at) =>
        at + 2000 < samples.length && samples.slice(at, at + 2000).every((sample) => sample === 0);
    return [...samples.keys()].filter((at) => at > 0 && samples[at] === 0 && samples[at - 1] !== 0 && silentFrom(at));
}

describe("the page's sound", { concurrency: 2 }, () => {
    test("starts at the first input, and is neither clipped nor broken off by a stall", async (t) => {
        const page = await listen(t);
        for (let stall = 0; stall < 3; ++stall) {
            await page.evaluate(() => window.stall());
            await sleep(500);
        }
        const samples = await page.evaluate(() => window.recorded);
        assert.ok(samples.every((sample) => Math.abs(sample) < 1));
        // A stall this long must leave a gap. Each has to be faded into, since a cut is heard as a click.
        const gaps = gapsIn(samples);
        assert.ok(gaps.length >= 3, `${gaps.length} gaps`);
        assert.ok(
            gaps.every((at) => Math.abs(samples[at - 1]) < 0.003),
            gaps.map((at) => samples[at - 1]).join(),
        );
    });

    test("has no seams, and does not click when the stall comes while it is being mixed", async (t) => {
        const page = await listen(t);
        // A steady level takes the mixer's place, so that any step in the recording is the queue's doing.
        await page.evaluate(() => {
            window.speakers.context.createScriptProcessor(512).onaudioprocess = ({ outputBuffer }) => {
                if (window.stallsWanted > 0) {
                    --window.stallsWanted;
                    window.stall();
                }
                outputBuffer.getChannelData(0).fill(0.25);
            };
        });
        // This is longer than the whole queue, so it includes a join.
        const steady = () =>
            page.evaluate(() => window.recorded.slice(-15000).every((sample) => Math.abs(sample - 0.25) < 0.002));
        await eventually(steady, "a steady level");
        const start = await page.evaluate(() => window.recorded.length);
        for (let stall = 0; stall < 3; ++stall) {
            await page.evaluate(() => (window.stallsWanted = 1));
            await eventually(() => page.evaluate(() => window.stallsWanted === 0), "a stall");
            await sleep(500);
        }
        const samples = await page.evaluate((start) => window.recorded.slice(start), start);
        assert.ok(gapsIn(samples).length >= 3);
        const steps = samples.slice(1).map((sample, at) => Math.abs(sample - samples[at]));
        assert.deepEqual(
            steps.filter((step) => step > 0.003),
            [],
        );
    });
});
