// Measures the browser game in Chromium with no GPU. Run it on an idle machine, with `./run bench-web`.

import * as fs from "node:fs";
import { chromium } from "playwright-core";
import { chromiumOptions } from "./support/browsers.js";
import { Player } from "./support/player.js";
import { sleep, startServer, startStaticHost } from "./support/programs.js";

const cleanUps = [];
const t = { after: (cleanUp) => cleanUps.push(cleanUp) };
const megabytes = (bytes) => (bytes / 1e6).toFixed(2);

async function inFreshBrowser(work) {
    const browser = await chromium.launch(chromiumOptions);
    await work(browser, await browser.newContext({ viewport: { width: 1280, height: 720 } }));
    await browser.close();
}

/** The largest proportional set size among the browser's renderer processes, which is the game's tab. */
async function tabBytes(browser) {
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const sizeOf = ({ id }) => 1024 * fs.readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)[1];
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(sizeOf));
}

const { link } = await startServer(t);
const { url } = await startStaticHost(t);
for (let run = 0; run < 3; ++run) {
    await inFreshBrowser(async (browser, context) => {
        const player = await Player.openIn(t, context, url);
        await player.sees("START");
        const title = await player.page.evaluate(() => performance.now());
        await player.go(link);
        await player.sees("READY");
        const [lobby, bytes] = await player.page.evaluate(() => [
            performance.now(),
            performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
        ]);
        console.log(
            `title after ${title.toFixed(0)} ms; a server's lobby after ${lobby.toFixed(0)} ms and ${megabytes(bytes)} MB`,
        );
    });
}
for (const query of [
    "mode=classic&wave=20",
    "mode=classic&wave=20&local-players=4",
    "mode=horde&population=2000",
    "mode=horde&population=10000",
]) {
    await inFreshBrowser(async (browser, context) => {
        const player = await Player.openIn(t, context, `${url}?start&autoplay&practice&seed=1&${query}`);
        await player.page.keyboard.press("Shift");
        await sleep(60_000);
        const report = await player.report();
        console.log(
            `${query}: p50 ${report.frame_ms_p50.toFixed(1)} ms, p99 ${report.frame_ms_p99.toFixed(1)} ms, ` +
                `${report.monsters_in_view_mean.toFixed(0)} monsters in view, tab ${megabytes(await tabBytes(browser))} MB`,
        );
    });
}
await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
