// Games that are hosted from a page. These ask STUN and send to other machines, so they run only in the closed
// network that run_in_lab.py makes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { chromium } from "playwright-core";
import { chromiumArguments, launchWithRealTabs } from "../support/browsers.js";
import { Player } from "../support/player.js";
import { eventually, sleep } from "../support/programs.js";

assert.ok(process.env.BUCKSHOT_LAB, "run this with ./run test-web");
const lab = JSON.parse(process.env.BUCKSHOT_LAB);
const args = [...chromiumArguments, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 11.0.0.*, EXCLUDE *.local"];
const run = ([file, ...rest]) => execFileSync(file, rest);

async function startHost(t) {
    const host = await Player.openIn(t, await launchWithRealTabs(t, args), `${lab.site}?name=Host&practice`);
    await host.press("coop", "host_a_game", "host", "link");
    await host.sees("Send each friend a link");
    return host;
}

/** Opens `link` on another computer, and copies the reply that it shows. */
async function startGuest(t, computer, link, name) {
    const browser = await chromium.launch({ executablePath: computer.chromium, args });
    t.after(() => browser.close());
    const guest = await Player.openIn(
        t,
        await browser.newContext({ viewport: { width: 480, height: 270 } }),
        link.replace("#", `?name=${name}#`),
    );
    guest.reply = await guest.copies("copy_reply");
    return guest;
}

async function paste(host, text) {
    await host.press("paste_reply");
    await host.answers(text);
}

describe("a page that hosts", { concurrency: true }, () => {
    test("takes two pages across NATs two minutes late, and plays on with its tab hidden", async (t) => {
        const host = await startHost(t);
        const ann = await startGuest(t, lab.elsewhere[0], await host.copies("copy_link"), "Ann");
        const bo = await startGuest(t, lab.elsewhere[1], await host.copies("copy_link"), "Bo");
        await Promise.all([host, ann, bo].map((player) => player.waits(120)));

        for (const [guest, name] of [
            [ann, "Ann"],
            [bo, "Bo"],
        ]) {
            assert.equal((await guest.report()).joined, false);
            await paste(host, `Here you are:\n"${guest.reply.toLowerCase()}"`);
            const pasted = Date.now();
            assert.equal((await guest.reports((report) => report.joined)).route, "webrtc");
            t.diagnostic(`${name} was in ${Date.now() - pasted} ms after the paste`);
            await guest.press("ready");
        }
        await host.press("back", "ready");
        await Promise.all([host, ann, bo].map((player) => player.inRun()));

        await host.looksAway();
        run(lab.elsewhere[1].cutOff);
        const [before, boBefore] = await Promise.all([ann.report(), bo.report()]);
        await ann.hold("KeyD", () => ann.reports((report) => report.x > before.x + 100));
        await ann.hold("Space", () => ann.reports((report) => report.shots >= 2));
        await sleep(15_000);
        // A tab whose timers were throttled would have sent a snapshot or two each second, and lost its guests.
        const after = await ann.report();
        assert.ok(after.snapshots - before.snapshots > 200, `${after.snapshots - before.snapshots} snapshots`);
        assert.equal(after.rejoins, 0);

        await bo.sees("CONNECTION LOST");
        run(lab.elsewhere[1].reconnect);
        assert.equal((await bo.reports((report) => report.rejoins === 1, 60)).player_id, boBefore.player_id);
        assert.ok(await host.page.evaluate(() => document.hidden));
    });

    test("takes a page on its own network, refuses a used link, and names a symmetric NAT", async (t) => {
        const host = await startHost(t);
        const link = await host.copies("copy_link");
        const first = await startGuest(t, lab.sameHome, link, "Cy");
        const second = await startGuest(t, lab.symmetric, link, "Di");
        await second.sees("symmetric NAT");

        await paste(host, link);
        await host.sees("That is a link");
        await paste(host, first.reply);
        await first.reports((report) => report.joined);
        await paste(host, second.reply);
        await host.sees("Cy has used that link");
        await second.page.close();

        await host.press("back", "leave", "yes");
        await first.sees("The host left.");
        await eventually(async () => "start" in (await host.screen()).widgets, "the title");
    });
});
