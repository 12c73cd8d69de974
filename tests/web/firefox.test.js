import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchFirefox } from "./support/browsers.js";
import { Player } from "./support/player.js";
import { startServer, startStaticHost } from "./support/programs.js";

const browser = await launchFirefox();
after(() => browser.close());

async function movesAndShoots(player) {
    const start = await player.inRun();
    await player.hold("d", () => player.reports((report) => report.x > start.x + 50));
    await player.page.mouse.click(900, 300);
    return player.reports((report) => report.shots > 0);
}

test("Firefox plays solo, and keeps its files", async (t) => {
    const player = await Player.open(t, browser, `${(await startStaticHost(t)).url}?practice`);
    await player.press("options", "name");
    await player.page.keyboard.type("Fox");
    await player.page.keyboard.press("Enter");
    await player.press("back", "start");
    assert.equal((await movesAndShoots(player)).route, "memory");
    await player.go(player.page.url());
    await player.press("options");
    await player.sees("NAME Fox");
});

test("Firefox joins a server", async (t) => {
    const player = await Player.open(t, browser, (await startServer(t, "--practice", "--password", "secret")).link);
    await player.press("ready");
    assert.equal((await movesAndShoots(player)).route, "websocket");
});
