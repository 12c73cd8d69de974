// Playing alone, from a static host.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { desktop, launchChromium, launchWithRealTabs, phones } from "./support/browsers.js";
import { buttons, plugInGamepads } from "./support/gamepads.js";
import { Player } from "./support/player.js";
import { sleep, startStaticHost } from "./support/programs.js";

const browser = await launchChromium();
after(() => browser.close());

/** Spiders come at once in a late wave, so the run is soon lost. */
const shortRun = "?wave=30&seed=1";

async function restartsAfterLosing(player) {
    await player.loses();
    await player.press("restart");
    await player.reports((report) => report.hp === 100);
}

describe("a solo game", { concurrency: 3 }, () => {
    test("is played by keyboard and mouse", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url + shortRun);
        await player.sees("8-bit forest survival");
        assert.equal((await player.screen()).widgets.quit, undefined);
        await player.press("start");
        const start = await player.inRun();
        assert.equal(start.route, "memory");
        await player.hold("KeyD", () => player.reports((report) => report.x > start.x + 50));
        await player.hold("ArrowUp", () => player.reports((report) => report.y < start.y - 50));
        assert.equal((await player.report()).shots, 0);
        await player.page.mouse.click(900, 300);
        await player.reports((report) => report.shots === 1);
        await restartsAfterLosing(player);
    });

    for (const [shape, phone] of Object.entries(phones)) {
        test(`is played by three fingers in ${shape}`, async (t) => {
            const player = await Player.open(t, browser, (await startStaticHost(t)).url + shortRun, phone);
            await player.press("start");
            const start = await player.inRun();
            const { width, height } = phone.viewport;
            const { touchControls } = await player.screen();
            const [stick, shot] = [touchControls.stick, touchControls.shot].map((box) => [
                box.x + box.width / 2,
                box.y + box.height / 2,
            ]);
            const tilted = [stick[0] + touchControls.stick.width / 2, stick[1]];
            const aim = [width / 2, height / 3];
            await player.fingers(stick);
            await player.fingers(tilted);
            await player.fingers(tilted, aim);
            await player.fingers(tilted, aim, shot);
            await player.reports((report) => report.x > start.x + 50 && report.shots >= 2);
            await player.fingers();
            assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
            await restartsAfterLosing(player);
        });
    }

    test("is played with a gamepad", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url + "?practice");
        const [pad] = await plugInGamepads(player, 1);
        await pad.set({ button: buttons.a });
        const start = await player.inRun();
        await pad.runAndFire([-1, 0]);
        await player.reports((report) => report.x < start.x - 50 && report.shots > 0);
    });

    test("is played by four, with the keyboard and three gamepads", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url + "?practice");
        const pads = await plugInGamepads(player, 3);
        await player.page.keyboard.press("ControlLeft");
        for (const [index, pad] of pads.entries()) {
            await pad.set({ button: buttons.start });
            await player.sees(`Player ${index + 2}`);
            await pad.set({});
        }
        await player.press("start");
        const { players: start } = await player.reports(({ players }) => players?.[3]?.hp > 0);

        const ways = [
            [0, -1],
            [1, 0],
            [0, 1],
            [-1, 0],
        ];
        await player.page.keyboard.down("KeyW");
        await player.page.keyboard.down("Space");
        for (const [index, pad] of pads.entries()) {
            await pad.runAndFire(ways[index + 1]);
        }
        const walked = ({ x, y }, index) =>
            (x - start[index].x) * ways[index][0] + (y - start[index].y) * ways[index][1];
        // That far apart, the view has stepped out and split.
        await player.reports(({ players }) =>
            players.every((each, index) => walked(each, index) > 700 && each.shots > 0),
        );
    });

    test("starts in every mode from the query", async (t) => {
        const { url } = await startStaticHost(t);
        const player = await Player.open(t, browser, url, { viewport: { width: 640, height: 360 } });
        for (const mode of ["classic", "campaign", "horde", "defend", "monkeys", "snake"]) {
            await player.go(`${url}?start&mode=${mode}&autoplay&fbclid=added-by-a-chat`);
            await player.reports((report) => report.snapshots > 30 && report.frame_ms_p99 > 0);
        }
    });

    test("pauses while its tab is hidden", async (t) => {
        const player = await Player.openIn(t, await launchWithRealTabs(t), (await startStaticHost(t)).url + "?start");
        await player.inRun();
        await player.looksAway();
        const hidden = await player.report();
        await sleep(1000);
        assert.equal((await player.report()).frames_drawn, hidden.frames_drawn);
        await player.page.bringToFront();
        await player.sees("PAUSED");
        await player.frames(30);
        assert.ok((await player.report()).snapshots <= hidden.snapshots + 1);
        await player.press("resume");
        await player.reports((report) => report.snapshots > hidden.snapshots + 10);
    });

    test("fills the window at any pixel ratio, and follows it as it turns", async (t) => {
        const { url } = await startStaticHost(t);
        for (const device of [{ ...desktop, deviceScaleFactor: 1.25 }, phones.portrait]) {
            const player = await Player.open(t, browser, url, device);
            const { width, height } = device.viewport;
            for (const size of [
                { width, height },
                { width: height, height: width },
            ]) {
                await player.page.setViewportSize(size);
                await player.frames();
                const canvas = await player.page.locator("canvas").boundingBox();
                const artWidth = await player.page.evaluate(() => document.querySelector("canvas").width);
                const scale = (canvas.width * device.deviceScaleFactor) / artWidth;
                assert.ok(
                    Math.abs(scale - Math.round(scale)) < 0.01 && scale > 1.5,
                    `${scale} device pixels to an art pixel`,
                );
                for (const side of ["width", "height"]) {
                    assert.ok(canvas[side] > size[side] - 0.1 && canvas[side] < size[side] + 3, JSON.stringify(canvas));
                }
            }
            await player.page.close();
        }
    });

    test("keeps clear of a notch, with touch targets of 44 CSS pixels", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, phones.landscape);
        const devTools = await player.page.context().newCDPSession(player.page);
        await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
        await player.frames();
        const stage = await player.page.locator("#stage").boundingBox();
        assert.deepEqual(stage, { x: 47, y: 0, width: 750, height: 369 });
        for (const id of ["options", "back", "coop", "join_by_address", "back"]) {
            await player.press(id);
            for (const [name, { width, height }] of Object.entries((await player.screen()).widgets)) {
                assert.ok(Math.min(width, height) >= 43.99, `${name} is ${width} by ${height}`);
            }
        }
    });
});
