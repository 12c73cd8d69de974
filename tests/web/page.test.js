// The page around the game: loading, working offline, sound, and the same results as the native build.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { chromiumOptions, launchChromium } from "./support/browsers.js";
import { Player } from "./support/player.js";
import { checkout, eventually, site, sleep, startStaticHost, temporaryFolder } from "./support/programs.js";

const browser = await launchChromium();
after(() => browser.close());
const small = { viewport: { width: 640, height: 360 } };

async function messageAt(t, url, prepare = () => {}) {
    const page = await browser.newPage();
    t.after(() => page.close());
    await page.addInitScript(prepare);
    await page.goto(url);
    const text = await eventually(() => page.textContent("#message"), "a message");
    assert.equal(await page.locator("#message *").count(), 0);
    assert.ok(await page.isVisible("#message"));
    return text;
}

describe("the page", { concurrency: 2 }, () => {
    test("is at most 2.5 MB compressed", () => {
        const sizes = fs.readdirSync(site).map((name) => gzipSync(fs.readFileSync(path.join(site, name))).length);
        assert.ok(sizes.reduce((sum, size) => sum + size) <= 2_500_000);
    });

    test("gives the native build's golden results", async (t) => {
        const empty = (response) =>
            response.writeHead(200, { "Content-Type": "text/html" }).end("<title>Golden</title>");
        const { url } = await startStaticHost(t, {
            folder: path.join(checkout, "build/web/bin"),
            replace: { "index.html": empty },
        });
        const page = await browser.newPage();
        t.after(() => page.close());
        await page.goto(url);
        const printed = await page.evaluate(async () => {
            let text = "";
            await (await import("./golden.js")).default({ print: (line) => (text += `${line}\n`) });
            return text;
        });
        assert.equal(printed, fs.readFileSync(path.join(checkout, "tests/golden/golden.txt"), "utf8"));
    });

    test("shows how much has loaded", async (t) => {
        const wasm = fs.readFileSync(path.join(site, "game.wasm"));
        const half = (response) => response.write(wasm.subarray(0, wasm.length / 2));
        const page = await browser.newPage();
        t.after(() => page.close());
        await page.goto((await startStaticHost(t, { replace: { "game.wasm": half } })).url);
        await eventually(
            () => page.locator("progress").evaluate((bar) => Math.abs(bar.value - 0.5) < 0.01),
            "half a bar",
        );
        assert.ok(await page.isVisible("progress"));
    });

    test("says plainly why it cannot run", async (t) => {
        const { url } = await startStaticHost(t);
        const missing = await startStaticHost(t, {
            replace: { "game.wasm": (response) => response.writeHead(404).end() },
        });
        assert.match(await messageAt(t, missing.url), /could not be downloaded.*404/);
        assert.match(await messageAt(t, url, () => delete window.WebAssembly), /WebAssembly switched off/);
        assert.match(await messageAt(t, `file://${site}/index.html`), /must come from a web server/);
        assert.match(await messageAt(t, `${url}?mode=<img src=x>`), /\?mode: expected one of classic.*<img src=x>/);
        assert.match(
            await messageAt(t, `${url}?connect=127.0.0.1`),
            /\?connect: a page takes no flag about files or addresses/,
        );
        assert.match(await messageAt(t, `${url}#SBWEB1FF00`), /link is mistyped or cut short/);
    });

    test("can be installed, asks nobody else for anything, and then works offline", async (t) => {
        const host = await startStaticHost(t);
        const context = await chromium.launchPersistentContext(temporaryFolder(), { ...chromiumOptions, ...small });
        t.after(() => context.close());
        const requests = [];
        context.on("request", (request) => requests.push(request.url()));
        const player = await Player.openIn(t, context, host.url);
        await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
        const devTools = await context.newCDPSession(player.page);
        assert.deepEqual(await devTools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });

        host.stop();
        await devTools.send("Network.clearBrowserCache");
        await player.go(`${host.url}?start`);
        await player.inRun();
        await player.page.goto(`${host.url}#SBINV1`);
        assert.match(await eventually(() => player.page.textContent("#message"), "a message"), /does not answer/);
        assert.ok(requests.length > 5);
        assert.deepEqual(
            requests.filter((url) => !url.startsWith(host.url)),
            [],
        );
    });

    test("goes full screen when asked, and has no context menu", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, small);
        const isFullScreen = () => player.page.evaluate(() => document.fullscreenElement !== null);
        await player.press("options", "display");
        assert.equal(await isFullScreen(), false);
        await player.press("full_screen");
        await eventually(isFullScreen, "full screen");
        await player.page.evaluate(() => document.exitFullscreen());
        await player.sees("FULL SCREEN OFF");
        const opens = () =>
            document
                .querySelector("canvas")
                .dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true }));
        assert.equal(await player.page.evaluate(opens), false);
    });

    test("takes a paste from the keyboard", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, {
            ...small,
            permissions: ["clipboard-read", "clipboard-write"],
        });
        await player.page.evaluate(() => navigator.clipboard.writeText(" Jr\n"));
        await player.press("options", "name");
        await player.page.keyboard.press("End");
        await player.page.keyboard.press("Control+V");
        await player.sees("HunterJr");
        await player.page.keyboard.press("Enter");
        await player.press("back", "coop", "join_by_address", "paste_link");
        await player.sees("That is not a host's link");
    });

    test("shows what an input method is composing, and moves its window to the field", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, small);
        await player.press("options", "name");
        const devtools = await player.page.context().newCDPSession(player.page);
        await devtools.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
        await player.sees("nihao");
        assert.ok((await player.page.locator("#composer").boundingBox()).y < small.viewport.height / 2);
        await devtools.send("Input.insertText", { text: "Émile" });
        await player.page.keyboard.press("Enter");
        await player.sees("NAME Émile");
    });

    test("keeps the order of keys, composed letters and a paste that come within one frame", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, small);
        await player.press("options", "name");
        // No frame can run in the middle of one script.
        await player.page.evaluate(() => {
            const composer = document.getElementById("composer");
            const type = (letter) =>
                composer.dispatchEvent(
                    new KeyboardEvent("keypress", { charCode: letter.charCodeAt(0), bubbles: true }),
                );
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", "Jr");
            type("Z");
            type("o");
            composer.value = "ë";
            composer.dispatchEvent(new InputEvent("input"));
            type("y");
            composer.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
            type("2");
            composer.dispatchEvent(new CompositionEvent("compositionupdate", { data: "ni" }));
        });
        await player.sees("ZoëyJr2ni");
    });

    test("makes text larger at once, where taps still land, and remembers it", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, small);
        const canvasSize = () => player.page.locator("canvas").first().boundingBox();
        const [before, shown] = [await player.widget("options"), await canvasSize()];
        await player.press("options", "sight", "text_size", "back");
        const after = await player.widget("options");
        assert.ok(after.width > before.width * 1.15, `${before.width} to ${after.width}`);
        assert.deepEqual(await canvasSize(), shown);
        await player.go(player.page.url());
        assert.equal((await player.widget("options")).width, after.width);
    });

    test("draws no more frames than the limit", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, small);
        await player.press("options", "display", "frame_limit");
        await player.sees("30 FPS");
        const start = performance.now();
        const before = await player.report();
        await sleep(1000);
        const frames = (await player.report()).frames_drawn - before.frames_drawn;
        assert.ok(frames > 0 && frames <= (performance.now() - start) * 0.03 + 2, `${frames} frames`);
    });
});
