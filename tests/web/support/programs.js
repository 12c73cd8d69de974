// The native programs and web servers that the tests run. Everything listens on loopback only.

import { spawn } from "node:child_process";
import * as fs from "node:fs";
import * as http from "node:http";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export { sleep };
export const checkout = path.resolve(import.meta.dirname, "../../..");
export const site = path.join(checkout, "build/web/site");

/** Returns the first truthy result of `done`. `what` may be a function, to describe a failure when it happens. */
export async function eventually(done, what, seconds = 30) {
    for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(40)) {
        const result = await done();
        if (result) {
            return result;
        }
    }
    throw new Error(`waited ${seconds} s in vain for ${typeof what === "function" ? await what() : what}`);
}

const folders = [];
process.on("exit", () => folders.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

export function temporaryFolder() {
    folders.push(fs.mkdtempSync(path.join(tmpdir(), "buckshot-web-")));
    return folders.at(-1);
}

/** A program that runs until the test `t` ends, with its stdout and stderr collected together. */
export class Program {
    output = "";

    constructor(t, file, args, env = {}) {
        this.process = spawn(file, args.map(String), { env: { ...process.env, ...env } });
        this.exited = new Promise((resolve) => this.process.on("close", resolve));
        for (const stream of [this.process.stdout, this.process.stderr]) {
            stream.on("data", (text) => (this.output += text));
        }
        t.after(() => this.stop());
    }

    /** Returns the match's first group. */
    async waitFor(pattern) {
        return (
            await eventually(
                () => this.output.match(pattern),
                () => `${pattern} in:\n${this.output}`,
            )
        )[1];
    }

    type(line) {
        this.process.stdin.write(`${line}\n`);
    }

    stop() {
        this.process.kill();
        return this.exited;
    }
}

/** Runs one of the game's programs on loopback. `finish` stops it, and returns its report. */
export function startNative(t, name, args) {
    const folder = temporaryFolder();
    const report = path.join(folder, "report.json");
    const program = new Program(
        t,
        path.join(checkout, "build/bin", name),
        ["--bind", "127.0.0.1", "--data-dir", folder, "--report", report, ...args],
        { SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" },
    );
    program.finish = async () => {
        await program.stop();
        return JSON.parse(fs.readFileSync(report, "utf8"));
    };
    return program;
}

/** A dedicated server with --web. Its `link` is the one that it prints. */
export async function startServer(t, ...args) {
    const server = startNative(t, "spider-buckshot-server", ["--web", "--port", 0, ...args]);
    server.link = await server.waitFor(/link: (\S+)\s/);
    server.port = Number(new URL(server.link).port);
    return server;
}

export async function listen(server) {
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    return server.address().port;
}

/**
 * The plainest static host: it serves `folder` under a sub-path, with no special headers. `replace` maps a file's
 * name to a function that answers for it.
 */
export async function startStaticHost(t, { folder = site, replace = {} } = {}) {
    const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
    const server = http.createServer((request, response) => {
        const name = new URL(request.url, "http://host").pathname.replace("/games/buckshot/", "") || "index.html";
        if (replace[name]) {
            replace[name](response);
        } else if (fs.readdirSync(folder).includes(name)) {
            response.setHeader("Content-Type", types[path.extname(name)] ?? "application/octet-stream");
            response.end(fs.readFileSync(path.join(folder, name)));
        } else {
            response.writeHead(404).end();
        }
    });
    const stop = () => server.close().closeAllConnections();
    t.after(stop);
    return { url: `http://127.0.0.1:${await listen(server)}/games/buckshot/`, stop };
}
