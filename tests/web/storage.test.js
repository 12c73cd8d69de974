// What the page keeps, and how it moves to and from the desktop game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, describe, test } from "node:test";
import { chromium } from "playwright-core";
import { chromiumOptions, launchChromium, phones } from "./support/browsers.js";
import { Player } from "./support/player.js";
import { checkout, eventually, startNative, startStaticHost, temporaryFolder } from "./support/programs.js";

const browser = await launchChromium();
after(() => browser.close());
const small = { viewport: { width: 640, height: 360 } };
const samples = path.join(checkout, "tests/client/profile/version-1");

async function rename(player, name) {
    await player.press("options", "name");
    await player.page.keyboard.press("Control+Backspace");
    await player.page.keyboard.type(name);
    await player.page.keyboard.press("Enter");
    await player.frames();
}

async function choose(player, files) {
    const chooser = player.page.waitForEvent("filechooser");
    await player.press("import");
    await (await chooser).setFiles(files);
}

describe("the page's files", { concurrency: 3 }, () => {
    test("keep settings, a score and a campaign when the tab is killed and the browser closed", async (t) => {
        const { url } = await startStaticHost(t);
        const profile = temporaryFolder();
        const launch = async () => {
            const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions, ...small });
            t.after(() => context.close());
            return context;
        };
        const context = await launch();
        const player = await Player.openIn(t, context, url);
        await rename(player, "Zoë");
        await player.go(`${url}?start&mode=horde&seed=1`);
        await player.inRun();
        await player.frames();
        await player.hold("Space", () => player.reports((report) => report.score > 0));
        await player.loses();
        await player.sees("HIGH SCORE: NUMBER 1");
        await player.go(`${url}?start&mode=campaign&difficulty=hard`);
        await eventually(
            () => player.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes("saves/"))),
            "a save",
        );
        // A crashed tab runs no handler on its way out, like one that a phone discards.
        const crashed = player.page.waitForEvent("crash");
        (await context.newCDPSession(player.page)).send("Page.crash").catch(() => {});
        await crashed;
        await context.close();

        const again = await Player.openIn(t, await launch(), `${url}?mode=horde`);
        await again.press("high_scores");
        await again.sees("Zoë");
        await again.press("back", "options");
        await again.sees("Zoë");
        await again.press("back", "continue");
        await again.sees("WAVE 1 hard");
        await again.page.keyboard.press("Enter");
        await again.inRun();
    });

    test("are not written on every frame of a run", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url + "?start&practice", small);
        await player.inRun();
        await player.page.evaluate(() => {
            const { setItem } = Storage.prototype;
            window.writes = 0;
            Storage.prototype.setItem = function (key, value) {
                window.writes += 1;
                setItem.call(this, key, value);
            };
        });
        await player.frames(90);
        // Meeting a new monster saves the journal.
        assert.ok((await player.page.evaluate(() => window.writes)) <= 3);
    });

    test("are exported as the desktop game reads them", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, small);
        await rename(player, "Traveller");
        await player.press("your_files");
        const download = player.page.waitForEvent("download");
        await player.press("export");
        const folder = temporaryFolder();
        execFileSync("unzip", ["-q", await (await download).path(), "-d", folder]);

        const game = startNative(t, "spider-buckshot", [
            "--host",
            "--port",
            0,
            "--data-dir",
            `${folder}/spider-buckshot`,
        ]);
        await game.waitFor(/invite: /);
        await game.finish();
        assert.doesNotMatch(game.output, /spider-buckshot:/);
        assert.match(fs.readFileSync(`${folder}/spider-buckshot/settings.toml`, "utf8"), /name = .Traveller/);

        const other = await Player.open(t, browser, player.page.url(), small);
        await other.press("options", "your_files");
        await choose(other, {
            name: "files.zip",
            mimeType: "application/zip",
            buffer: fs.readFileSync(await (await download).path()),
        });
        await other.sees("identity.toml");
        await Promise.all([other.page.waitForEvent("load"), other.press("yes").catch(() => {})]);
        await other.go(other.page.url());
        await other.press("options");
        await other.sees("Traveller");
    });

    test("take the first release's, and refuse a damaged one", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, small);
        await player.press("options", "your_files");
        const stored = () => player.page.evaluate(() => JSON.stringify({ ...localStorage }));
        const before = await stored();
        await choose(player, { name: "scores.toml", mimeType: "text/plain", buffer: Buffer.from("[[score") });
        await player.sees("Nothing was imported. scores.toml");
        await choose(player, { name: "files.zip", mimeType: "application/zip", buffer: Buffer.from("not a zip") });
        await player.sees("Cannot read files.zip");
        assert.equal(await stored(), before);

        await choose(
            player,
            ["scores.toml", "settings.toml"].map((name) => path.join(samples, name)),
        );
        await player.sees("IMPORT THESE?");
        await Promise.all([player.page.waitForEvent("load"), player.press("yes").catch(() => {})]);
        await player.go(player.page.url());
        await player.press("high_scores");
        await player.sees(fs.readFileSync(path.join(samples, "scores.toml"), "utf8").match(/name = ["'](.*?)["']/)[1]);
    });

    test("take text from a phone's own keyboard", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, phones.portrait);
        await player.press("options", "name");
        await player.answers("Émile");
        await player.go(player.page.url());
        await player.press("options");
        await player.sees("Émile");
    });

    test("say so when the browser will not keep them", async (t) => {
        const player = await Player.open(t, browser, (await startStaticHost(t)).url, small);
        await player.page.evaluate(() => {
            for (let size = 1 << 22, count = 0; size > 0;) {
                try {
                    localStorage.setItem(`filler${count++}`, "x".repeat(size));
                } catch {
                    size >>= 1;
                }
            }
        });
        const stored = () =>
            player.page.evaluate(() =>
                JSON.stringify(
                    Object.entries(localStorage)
                        .filter(([key]) => key.startsWith("spider"))
                        .sort(),
                ),
            );
        const before = await stored();
        await player.press("options", "your_files");
        await choose(
            player,
            ["scores.toml", "settings.toml"].map((name) => path.join(samples, name)),
        );
        await player.press("yes");
        await player.sees("Nothing was imported");
        assert.equal(await stored(), before);

        await player.press("back", "back");
        await rename(player, "Unlucky");
        await player.sees("changes last only as long as the tab");
        await player.page.evaluate(() => localStorage.removeItem("filler0"));
        await eventually(async () => (await stored()).includes("Unlucky"), "the save to be tried again");
    });
});
