// SDL listens for keys, the mouse, touches and gamepads by itself. This decides what the browser keeps.

import type { Game } from "./bridge";
import { element } from "./dom";
import { cancelPrompt, isPromptOpen } from "./prompt";

/** SDL would swallow these too. During a run Ctrl may be one of the player's own keys. */
function isForBrowser(event: KeyboardEvent, playing: boolean): boolean {
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey && (!playing || event.code === "KeyV"));
    return (
        ["F5", "F12"].includes(event.key) ||
        (event.shiftKey && event.key === "Insert") ||
        (shortcut && /^(Key|Digit)/.test(event.code))
    );
}

/** Dead keys and input methods work only in a text box, so an unseen one has the focus while the player types. */
const composer = element("composer", HTMLInputElement);

export function setTyping(on: boolean): void {
    if (on) {
        composer.focus();
    } else {
        composer.blur();
    }
}

/** An input method puts its own window by the text box. The arguments are fractions of the canvas. */
export function placeTyping(left: number, top: number, height: number): void {
    const canvas = element("canvas", HTMLCanvasElement).getBoundingClientRect();
    composer.style.left = `${(canvas.left + left * canvas.width).toFixed()}px`;
    composer.style.top = `${(canvas.top + top * canvas.height).toFixed()}px`;
    composer.style.height = `${(height * canvas.height).toFixed()}px`;
}

/** Call before the game starts, so that these listeners come before SDL's. */
export function filterInput(currentGame: () => Game | undefined): void {
    for (const type of ["keydown", "keypress"] as const) {
        addEventListener(type, (event) => {
            const covered = isPromptOpen() || !element("cover", HTMLElement).hidden;
            if (covered || event.isComposing || isForBrowser(event, currentGame()?.playing() ?? false)) {
                event.stopImmediatePropagation();
            }
            if (event.key === "Escape" && isPromptOpen()) {
                cancelPrompt();
            }
        });
    }
    addEventListener("paste", (event) => {
        if (!isPromptOpen()) {
            event.preventDefault();
            currentGame()?.paste(event.clipboardData?.getData("text").trim().slice(0, 16384) ?? "");
        }
    });
    // SDL takes plain key presses, so only composed text reaches the box.
    const takeComposed = (event: Event): void => {
        if (composer.value && !(event instanceof InputEvent && event.isComposing)) {
            currentGame()?.paste(composer.value);
            composer.value = "";
        }
    };
    composer.addEventListener("input", takeComposed);
    composer.addEventListener("compositionupdate", (event) => {
        currentGame()?.compose(event.data);
    });
    composer.addEventListener("compositionend", (event) => {
        currentGame()?.compose("");
        takeComposed(event);
    });
    // Safari zooms on a pinch whatever the style sheet says, unless its own gesture event is cancelled.
    for (const type of ["contextmenu", "gesturestart"]) {
        addEventListener(type, (event) => {
            if (event.target instanceof HTMLCanvasElement) {
                event.preventDefault();
            }
        });
    }
}
