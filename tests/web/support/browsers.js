// Debian's own browsers, set up to look up no host name.

import { execFileSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";
import { Program, temporaryFolder } from "./programs.js";

export const findProgram = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** A page at this name is on loopback, and yet is not a secure context, just as one from a friend's server. */
export const insecureHost = "friend.test";

export const chromiumArguments = [
    // With no GPU, WebGL would run on the processor and only slow things down.
    "--disable-gpu",
    "--disable-3d-apis",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
];
const loopbackOnly = `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;

export const chromiumOptions = { executablePath: findProgram("chromium"), args: [...chromiumArguments, loopbackOnly] };

/** The headless shell has no toolbar or tab strip, which cost the whole browser a second for each new profile. */
export const launchChromium = () =>
    chromium.launch({ ...chromiumOptions, executablePath: findProgram("chromium-headless-shell") });

/**
 * A Chromium whose tabs are hidden and throttled as a user's are. One that Playwright launches has every tab believe
 * that it is in front. Returns its one profile.
 */
export async function launchWithRealTabs(t, args = chromiumOptions.args) {
    const sandbox = process.getuid() === 0 ? ["--no-sandbox"] : [];
    const program = new Program(t, chromiumOptions.executablePath, [
        ...args,
        ...sandbox,
        "--headless",
        "--window-size=640,500",
        "--remote-debugging-port=0",
        `--user-data-dir=${temporaryFolder()}`,
        "about:blank",
    ]);
    const browser = await chromium.connectOverCDP(await program.waitFor(/listening on (ws:\S+)\s/), {
        noDefaults: true,
    });
    return browser.contexts()[0];
}

/** Playwright drives an unpatched Firefox by WebDriver BiDi. */
export const launchFirefox = () =>
    firefox.launch({
        channel: "moz-firefox",
        executablePath: findProgram("firefox-esr"),
        firefoxUserPrefs: { "network.dns.disabled": true },
    });

export const desktop = { viewport: { width: 1280, height: 720 } };
const phone = { deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const phones = {
    portrait: { ...phone, viewport: { width: 390, height: 664 } },
    landscape: { ...phone, viewport: { width: 844, height: 390 } },
};
