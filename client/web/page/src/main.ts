// Loads the game, and gives it what only a page can do.

import createModule from "game-module";
import { AudioQueue } from "./audio";
import type { Game, PageServer, Shell } from "./bridge";
import { copy, requestClipboard } from "./clipboard";
import { fitToWindow, setFiltering, setFullScreen } from "./display";
import { element, messageOf, showMessage } from "./dom";
import { downloadModule, findServer } from "./download";
import { chooseFiles, exportFiles } from "./files";
import { measureText, rasteriseText } from "./fonts";
import { filterInput, placeTyping, setTyping } from "./input";
import { runLoop } from "./loop";
import { closePrompt, openPrompt } from "./prompt";
import { Storage } from "./storage";
import { DataChannelTransport } from "./webrtc";
import { WebSocketTransport } from "./websocket";

let game: Game | undefined;
let storage: Storage | undefined;

function makeShell(server: PageServer | undefined): Shell {
    return {
        siteUrl: location.origin + location.pathname,
        server,
        openWebSocket: () => new WebSocketTransport(),
        openWebRtc: (stunUrls) => new DataChannelTransport(stunUrls),
        copy,
        requestClipboard,
        showKeyboard: (label, text, maxLength, masked) => {
            openPrompt({
                label,
                text,
                maxLength,
                masked,
                onInput: (typed) => game?.replaceText(typed),
                onEnd: (accepted) => game?.finishText(accepted),
            });
        },
        hideKeyboard: closePrompt,
        setTyping,
        placeTyping,
        canGoFullScreen: "requestFullscreen" in document.documentElement && document.fullscreenEnabled,
        setFiltering: (on) => {
            setFiltering(element("canvas", HTMLCanvasElement), on);
        },
        setFullScreen: (on) => {
            setFullScreen(on, () => game?.leftFullScreen());
        },
        canShare: "share" in navigator,
        // It is rejected when the player closes the sheet, which needs no message.
        share: (text) => void navigator.share({ text }).catch(() => undefined),
        openLink: (url) => {
            location.assign(url);
        },
        reload: () => {
            if (storage?.saveAllOrNothing()) {
                location.replace(location.pathname);
            } else {
                game?.warn("Nothing was imported, as this browser's storage is full or blocked.");
            }
        },
        exportFiles: () => {
            if (storage) {
                exportFiles(storage);
            }
        },
        chooseFiles,
        measureText,
        rasteriseText,
    };
}

/** Makes any failure of `work` into an error that opens with `explanation`. */
async function explained<Result>(explanation: string, work: () => Result | Promise<Result>): Promise<Result> {
    try {
        return await work();
    } catch (error) {
        throw new Error(`${explanation} (${messageOf(error)})`, { cause: error });
    }
}

async function start(): Promise<void> {
    if (location.protocol === "file:") {
        throw new Error("This page must come from a web server, as a browser will not load the game from a file.");
    }
    if (!("WebAssembly" in window)) {
        throw new Error("This browser has WebAssembly switched off, or is too old for it. The game needs it.");
    }
    const progress = element("progress", HTMLProgressElement);
    const [wasmBinary, server] = await Promise.all([
        explained("The game could not be downloaded. Check the connection.", () =>
            downloadModule((fraction) => (progress.value = fraction)),
        ),
        findServer(),
    ]);
    const canvas = element("canvas", HTMLCanvasElement);
    const audio = "AudioContext" in window ? new AudioQueue() : undefined;
    const module = await explained("This browser cannot run the game. It needs one from 2023 or later.", () =>
        createModule({ wasmBinary, canvas, shell: makeShell(server), SDL2: { audioContext: audio?.context } }),
    );
    const files = (storage = new Storage(module.FS));
    filterInput(() => game);
    const stun = document.querySelector<HTMLMetaElement>("meta[name=stun]")?.content ?? "";
    const started = (game = await explained(
        "The game cannot start from this link.",
        () => new module.Game([...new URLSearchParams(location.search)], decodeFragment(), stun),
    ));
    fitToWindow(started, canvas);
    element("cover", HTMLElement).hidden = true;
    runLoop(started, () => {
        audio?.fill();
        const warning = files.save();
        if (warning) {
            started.warn(warning);
        }
    });
    Object.assign(window, {
        spiderBuckshot: {
            report: (): unknown => JSON.parse(started.report()),
            screen: (): unknown => JSON.parse(started.describeScreen()),
        },
    });
    if ("serviceWorker" in navigator) {
        navigator.serviceWorker.register("service-worker.js").catch(console.warn);
    }
}

/** A chat that wraps a long link may put line breaks in it, which arrive percent-encoded. */
function decodeFragment(): string {
    return [...new URLSearchParams(location.hash.slice(1))].flat().join(" ");
}

element("stalled", HTMLElement).remove();
// Another link to this page differs only in its fragment, so the browser would not load it afresh.
addEventListener("hashchange", () => {
    location.reload();
});
start().catch((error: unknown) => {
    showMessage(messageOf(error));
});
