// Joining a server that gives out the page, beside native players.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as net from "node:net";
import { after, describe, test } from "node:test";
import { insecureHost, launchChromium, phones } from "./support/browsers.js";
import { Player } from "./support/player.js";
import {
    Program,
    checkout,
    eventually,
    listen,
    site,
    sleep,
    startNative,
    startServer,
    temporaryFolder,
} from "./support/programs.js";

const browser = await launchChromium();
after(() => browser.close());
const small = { viewport: { width: 640, height: 360 } };
const withQuery = (link, query) => link.replace("#", `?${query}#`);

/** Has a native bot join, and checks that it and `player`, who is on autoplay, each get the other's kills. */
async function sharesRunWithNativePlayer(t, server, player) {
    const native = startNative(t, "spider-buckshot", [
        "--connect",
        `127.0.0.1:${server.port}`,
        "--password",
        "open sesame",
        "--name",
        "Native",
        "--autoplay",
        "--window",
        "480x270",
    ]);
    // The table at the end of a run has everyone's kills. The page starts another run 3 s after it shows that, so it
    // watches for the table itself: on a busy machine, asking it twice can take longer.
    const seen = await player.page.evaluate(async () => {
        const killers = () => window.spiderBuckshot.screen().players.filter(({ kills }) => kills > 0);
        for (const deadline = Date.now() + 90_000; killers().length !== 2;) {
            if (Date.now() > deadline) {
                throw new Error("waited in vain for a run in which both kill");
            }
            await new Promise((resolve) => setTimeout(resolve, 100));
        }
        return window.spiderBuckshot.report();
    });
    const report = await native.finish();
    assert.deepEqual([seen.route, report.route], ["websocket", "ipv4"]);
    assert.ok(report.kills > 0 && seen.kills > 0, JSON.stringify([report, seen]));
    assert.equal(report.score, seen.score, "the score is the sum of what both have killed");
}

/** nginx with TLS, and the `location` block from the manual. Returns the game's address there. */
async function startNginx(t, server) {
    const folder = temporaryFolder();
    const probe = net.createServer();
    const port = await listen(probe);
    probe.close();
    execFileSync(
        "openssl",
        [
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-subj",
            `/CN=${insecureHost}`,
            "-keyout",
            `${folder}/key.pem`,
            "-out",
            `${folder}/cert.pem`,
        ],
        { stdio: "ignore" },
    );
    const location = fs.readFileSync(`${checkout}/docs/hosts/web.md`, "utf8").match(/```nginx\n(.*?)```/s)[1];
    const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
        (name) => `${name}_temp_path ${folder};`,
    );
    fs.writeFileSync(
        `${folder}/nginx.conf`,
        `daemon off; master_process off; pid ${folder}/pid; error_log stderr notice; events {}
        http { access_log off; ${temporaryPaths.join(" ")}
            server { listen 127.0.0.1:${port} ssl; ssl_certificate ${folder}/cert.pem; ssl_certificate_key ${folder}/key.pem;
                ${location.replace("27616", server.port)} } }`,
    );
    await new Program(t, "nginx", ["-e", "stderr", "-c", `${folder}/nginx.conf`]).waitFor(/getrlimit/);
    return `https://${insecureHost}:${port}/buckshot/`;
}

/** A TCP relay that can be cut. While it is, it passes nothing and reports nothing, like a lost signal. */
async function startRelay(t, server) {
    const relay = { cut: false };
    const sockets = [];
    const listener = net.createServer((inner) => {
        const outer = net.connect(server.port, "127.0.0.1");
        let lost = false;
        for (const [from, to] of [
            [inner, outer],
            [outer, inner],
        ]) {
            sockets.push(from.setNoDelay());
            from.on("data", (bytes) => (lost ||= relay.cut) || to.write(bytes));
            from.on("close", () => (lost ||= relay.cut) || to.end());
            from.on("error", () => {});
        }
    });
    t.after(() => [listener.close(), ...sockets.map((socket) => socket.destroy())]);
    relay.link = server.link.replace(server.port, await listen(listener));
    return relay;
}

describe("a page from a server", { concurrency: 3 }, () => {
    test("comes back as the same player after 15 s cut off", async (t) => {
        const relay = await startRelay(t, await startServer(t, "--practice"));
        const player = await Player.open(t, browser, withQuery(relay.link, "start"), small);
        const before = await player.inRun();
        relay.cut = true;
        await sleep(15_000);
        await player.sees("CONNECTION LOST");
        relay.cut = false;
        const back = await player.reports((report) => report.rejoins === 1);
        assert.equal(back.player_id, before.player_id);
        await player.reports((report) => report.snapshots > back.snapshots + 10);
    });

    test("asks for the password over plain HTTP, and shares a run with a native player", async (t) => {
        const server = await startServer(t, "--password", "open sesame", "--wave", 60);
        const player = await Player.open(
            t,
            browser,
            `http://${insecureHost}:${server.port}/?autoplay`,
            phones.portrait,
        );
        assert.equal(await player.page.evaluate(() => isSecureContext), false);
        await player.press("password");
        await player.answers("guess");
        await player.sees("Wrong password.");
        await player.press("back", "password");
        await player.answers("open sesame");
        await sharesRunWithNativePlayer(t, server, player);
    });

    test("does the same by its link, through nginx with TLS under a sub-path", async (t) => {
        const server = await startServer(t, "--password", "open sesame", "--wave", 60, "--trusted-proxy", "127.0.0.1");
        const link = `${await startNginx(t, server)}?autoplay${new URL(server.link).hash}`;
        await sharesRunWithNativePlayer(
            t,
            server,
            await Player.open(t, browser, link, { ...small, ignoreHTTPSErrors: true }),
        );
    });

    test("gets in past 200 idle connections and a stalled reader, which are timed out", async (t) => {
        const server = await startServer(t, "--practice");
        const connect = () => net.connect(server.port, "127.0.0.1").on("error", () => {});
        const stalled = connect().pause();
        stalled.write("GET /game.wasm HTTP/1.1\r\nHost: game\r\n\r\n");
        await sleep(1000);
        const idle = Array.from({ length: 200 }, () => connect().resume());
        const player = await Player.open(t, browser, withQuery(server.link, "start"), small);
        await player.inRun();
        await Promise.all([
            eventually(() => idle.every((socket) => socket.destroyed), "the idle ones to be closed"),
            sleep(17_000),
        ]);
        stalled.resume();
        await eventually(() => stalled.destroyed, "the stalled one to be closed");
        assert.ok(stalled.bytesRead > 0 && stalled.bytesRead < fs.statSync(`${site}/game.wasm`).size);
        assert.equal((await player.report()).rejoins, 0);
    });

    test("joins a hosting game by the link that it prints", async (t) => {
        const game = startNative(t, "spider-buckshot", [
            "--host",
            "--web",
            "--port",
            0,
            "--name",
            "Ann",
            "--window",
            "480x270",
        ]);
        const player = await Player.open(t, browser, await game.waitFor(/link: (\S+)\s/), phones.landscape);
        await player.sees("Ann's game");
        await game.finish();
        await player.sees("The host left.");
    });

    test("rejoins after the phone has frozen it", async (t) => {
        const player = await Player.open(
            t,
            browser,
            withQuery((await startServer(t, "--practice")).link, "start"),
            small,
        );
        const before = await player.inRun();
        const devTools = await player.page.context().newCDPSession(player.page);
        await devTools.send("Debugger.enable");
        await devTools.send("Debugger.pause");
        await sleep(11_000);
        await devTools.send("Debugger.resume");
        assert.equal((await player.reports((report) => report.rejoins === 1)).player_id, before.player_id);
    });

    test("watches when it is full, and takes the place that comes free", async (t) => {
        const server = await startServer(t, "--max-players", 1, "--practice");
        const bot = startNative(t, "spider-buckshot-bot", ["--connect", `127.0.0.1:${server.port}`, "--name", "Ann"]);
        await server.waitFor(/(Ann joined)/);
        const player = await Player.open(t, browser, server.link, phones.landscape);
        await player.press("watch");
        await player.sees("WATCHING Ann");
        await bot.finish();
        await player.press("take_place");
        await player.reports((report) => report.joined && !report.spectating);
    });

    test("keeps markup in names and chat as text", async (t) => {
        const markup = "<img src=x>";
        const server = await startServer(t, "--name", markup, "--motd", `<script>window.ran=1</script>`);
        const player = await Player.open(
            t,
            browser,
            withQuery(server.link, `name=${encodeURIComponent("<b>Bo</b>")}`),
            phones.portrait,
        );
        await player.sees("<script>window.ran=1</script>");
        await player.sees("<b>Bo</b>");
        await player.sees(markup);
        await player.press("say");
        await player.answers("<i onclick=1>hi</i>");
        await server.waitFor(/<i onclick=1>hi<\/i>/);
        await player.sees("<i onclick=1>hi</i>");
        assert.equal(await player.page.locator("b, i, img[src=x], body script").count(), 0);
    });

    test("gives both versions when the server has another protocol", async (t) => {
        const server = await startServer(t);
        const context = await browser.newContext({ ...small, serviceWorkers: "block" });
        t.after(() => context.close());
        await context.route("**/server.json", (route) =>
            route.fulfill({ json: { version: "9.9.9", protocol: 999, name: "Newer" } }),
        );
        const player = await Player.openIn(t, context, server.link);
        await player.sees("COULD NOT JOIN");
        assert.match(
            await player.text(),
            /version 9\.9\.9 \(protocol 999\), and this page is version [\d.]+ \(protocol \d+\)/,
        );
    });
});
