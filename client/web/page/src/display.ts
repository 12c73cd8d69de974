import type { Game } from "./bridge";
import { element } from "./dom";

/** Keeps the canvas the size of the window's safe area. */
export function fitToWindow(game: Game, canvas: HTMLCanvasElement): void {
    const stage = element("stage", HTMLElement);
    const touchScreen = matchMedia("(pointer: coarse)");
    const fit = (): void => {
        const area = stage.getBoundingClientRect();
        const [width, height] = game.resize(area.width, area.height, devicePixelRatio, touchScreen.matches);
        canvas.style.width = `${String(width)}px`;
        canvas.style.height = `${String(height)}px`;
    };
    // Moving to another monitor changes the pixel ratio and nothing else.
    const followPixelRatio = (): void => {
        fit();
        matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener("change", followPixelRatio, {
            once: true,
        });
    };
    new ResizeObserver(fit).observe(stage);
    touchScreen.addEventListener("change", fit);
    followPixelRatio();
}

/** A canvas that is shown smaller than it is needs filtering, or it would lose whole rows of pixels. */
export function setFiltering(canvas: HTMLCanvasElement, on: boolean): void {
    canvas.style.imageRendering = on ? "auto" : "pixelated";
}

/** `onLeft` is called if the browser refuses, and when the player leaves by the browser's own means. */
export function setFullScreen(on: boolean, onLeft: () => void): void {
    document.onfullscreenchange = () => {
        if (!document.fullscreenElement) {
            onLeft();
        }
    };
    if (on && document.fullscreenEnabled) {
        document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(onLeft);
    } else if (document.fullscreenElement) {
        void document.exitFullscreen();
    }
}
