import assert from "node:assert/strict";
import { desktop } from "./browsers.js";
import { eventually, sleep } from "./programs.js";

/** Someone at a page of the game. They press real keys and touch real points, and read what is on the screen. */
export class Player {
    errors = [];

    /** Opens `url` in a browser profile of its own, which lasts until the test `t` ends. */
    static async open(t, browser, url, device = desktop) {
        const context = await browser.newContext(device);
        t.after(() => context.close());
        return Player.openIn(t, context, url, device.hasTouch);
    }

    static async openIn(t, context, url, touches = false) {
        const player = new Player(await context.newPage(), touches);
        t.after(() => assert.deepEqual(player.errors, []));
        await player.go(url);
        return player;
    }

    constructor(page, touches) {
        this.page = page;
        this.touches = touches;
        page.on("pageerror", (error) => this.errors.push(error.message));
    }

    async go(url) {
        await this.page.goto(url);
        await eventually(
            () => this.page.evaluate(() => "spiderBuckshot" in window),
            () => this.page.innerText("body"),
        );
    }

    report() {
        return this.page.evaluate(() => window.spiderBuckshot.report());
    }

    screen() {
        return this.page.evaluate(() => window.spiderBuckshot.screen());
    }

    async text() {
        return (await this.screen()).texts.join(" ");
    }

    sees(text, seconds) {
        return eventually(
            async () => (await this.text()).includes(text),
            async () => `"${text}" in: ${await this.text()}`,
            seconds,
        );
    }

    /** Waits until the report satisfies `condition`, and returns it. */
    reports(condition, seconds) {
        const satisfying = (report) => (condition(report) ? report : undefined);
        return eventually(
            async () => satisfying(await this.report()),
            async () => `${condition} in ${JSON.stringify(await this.report())}`,
            seconds,
        );
    }

    inRun() {
        return this.reports((report) => report.wave > 0 && report.hp > 0);
    }

    frames(count = 3) {
        return this.page.evaluate(async (count) => {
            while (count-- > 0) {
                await new Promise(requestAnimationFrame);
            }
        }, count);
    }

    /** Lets time pass with two frames a second, which leaves the processor to the tests that run meanwhile. */
    async waits(seconds) {
        await this.page.evaluate(() => {
            window.realAnimationFrame = requestAnimationFrame;
            window.requestAnimationFrame = (draw) => setTimeout(() => window.realAnimationFrame(draw), 500);
        });
        await sleep(seconds * 1000);
        await this.page.evaluate(() => void (window.requestAnimationFrame = window.realAnimationFrame));
        await sleep(500);
    }

    /** Where a widget is, once it has stopped moving. */
    async widget(id) {
        let last;
        return eventually(
            async () => {
                await this.frames(2);
                const [before, now] = [last, (last = (await this.screen()).widgets[id])];
                return now && before?.y === now.y && now;
            },
            async () => `${id} among ${Object.keys((await this.screen()).widgets)}`,
        );
    }

    /** Drags the panel up with a finger, and stops before letting go, so that it does not coast. */
    async scroll() {
        const { width, height } = this.page.viewportSize();
        for (const offset of [0, 20, 80, 80, 80]) {
            await this.fingers([width / 2 - 100, height / 2 - offset]);
        }
        await this.fingers();
    }

    /** Clicks or taps each widget in turn. */
    async press(...ids) {
        for (const id of ids) {
            while (!(await this.widget(id)).visible) {
                await this.scroll();
            }
            const { x, y, width, height } = await this.widget(id);
            const canvas = await this.page.evaluate(() =>
                document.querySelector("canvas").getBoundingClientRect().toJSON(),
            );
            const point = [canvas.x + x + width / 2, canvas.y + y + height / 2];
            await (this.touches ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
            await this.frames();
        }
    }

    /** Presses a button that copies, and returns what went to the clipboard. For a page on plain HTTP. */
    async copies(id) {
        await this.page.evaluate(() => {
            window.copied = "";
            document.oncopy = (event) => (window.copied = event.target.value);
        });
        await this.press(id);
        return eventually(() => this.page.evaluate(() => window.copied), "something to be copied");
    }

    /** Types into the page's own text box, which stands in for a phone's keyboard, and presses Enter. */
    async answers(text) {
        await eventually(() => this.page.evaluate(() => document.activeElement.id === "prompt-text"), "the text box");
        await this.page.keyboard.insertText(text);
        await this.page.keyboard.press("Enter");
        await this.frames();
    }

    /** Opens another tab in front of this one. Needs `launchWithRealTabs`. */
    async looksAway() {
        await (await this.page.context().newPage()).bringToFront();
        await eventually(() => this.page.evaluate(() => document.hidden), "the tab to be hidden");
    }

    async hold(key, until) {
        await this.page.keyboard.down(key);
        await until();
        await this.page.keyboard.up(key);
    }

    /** Puts these fingers on the screen, or moves them. Each is [x, y] in CSS pixels. With none, lifts them all. */
    async fingers(...points) {
        this.devTools ??= await this.page.context().newCDPSession(this.page);
        const type =
            points.length === 0 ? "touchEnd" : points.length > (this.fingerCount ?? 0) ? "touchStart" : "touchMove";
        this.fingerCount = points.length;
        await this.devTools.send("Input.dispatchTouchEvent", {
            type,
            touchPoints: points.map(([x, y], id) => ({ x, y, id })),
        });
        await this.frames(2);
    }

    /** Stands still until the spiders have won, and the panel takes input. */
    async loses() {
        await this.sees("GAME OVER", 90);
        await sleep(600);
    }
}
