import type { Game } from "./bridge";
import { messageOf, showMessage } from "./dom";

/** In milliseconds. After this long with no animation frame, the ticker drives a networked game. */
const stallTime = 50;

/** Steps the game for as long as it runs. `afterStep` follows every call that may have changed its sound or files. */
export function runLoop(game: Game, afterStep: () => void): void {
    const ticker = new Worker(`ticker.js?${BUILD}`);
    let ticking = false;
    let running = true;
    let lastFrame = 0;

    const stop = (message: string): void => {
        running = false;
        ticker.terminate();
        showMessage(message);
    };
    const call = (work: () => void): void => {
        if (!running) {
            return;
        }
        try {
            work();
            afterStep();
        } catch (error) {
            console.error(error);
            stop(`The game was stopped by an error: ${messageOf(error)}`);
        }
    };
    const shutDown = (): void => {
        game.shutDown();
        stop("The game has ended.");
    };
    const step = (draws: boolean): void => {
        call(() => {
            if (!game.step(draws)) {
                shutDown();
            } else if (ticking !== game.networked()) {
                ticking = !ticking;
                ticker.postMessage(ticking);
            }
        });
    };
    const frame = (): void => {
        step(true);
        lastFrame = performance.now();
        if (running) {
            requestAnimationFrame(frame);
        }
    };

    ticker.onmessage = () => {
        if (document.hidden || performance.now() - lastFrame > stallTime) {
            step(false);
        }
    };
    // Safari allows the keyboard, the clipboard and full screen only from within an input's own handler. These
    // listeners come after SDL's, so the step sees the press.
    for (const type of ["touchend", "mouseup"]) {
        addEventListener(type, () => {
            if (running && !game.playing()) {
                step(false);
                step(false);
            }
        });
    }
    document.addEventListener("visibilitychange", () => {
        if (document.hidden) {
            call(() => {
                game.interrupt();
            });
        }
    });
    addEventListener("beforeunload", (event) => {
        if (running && game.hasGuests()) {
            event.preventDefault();
        }
    });
    addEventListener("pagehide", () => {
        call(shutDown);
    });
    addEventListener("pageshow", (event) => {
        if (event.persisted) {
            location.reload();
        }
    });
    frame();
}
