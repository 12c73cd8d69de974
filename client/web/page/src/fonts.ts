// Draws the scripts that the game's own font lacks, in the browser's fonts.

let context: CanvasRenderingContext2D | null | undefined;

/** A canvas that is never shown, set up for a line of this size, or null if the browser gives none. */
function contextFor(width: number, height: number): CanvasRenderingContext2D | null {
    context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    // Resizing a canvas is slow, and resets its font.
    if (context && (context.canvas.width < width || context.canvas.height !== height)) {
        Object.assign(context.canvas, { width: Math.max(width, context.canvas.width), height });
        context.font = `${String(height - 1)}px sans-serif`;
        context.fillStyle = "white";
    }
    return context;
}

/** The game draws text in one colour, so the darker parts of an emoji become fainter, which keeps its features. */
function toOpacities(rgba: Uint8ClampedArray): Uint8Array {
    const pixels = Array.from({ length: rgba.length / 4 }, (_, index) => {
        const channel = (offset: number): number => rgba[4 * index + offset] ?? 0;
        return { brightness: 1 + 3 * channel(0) + 6 * channel(1) + channel(2), alpha: channel(3) };
    });
    const brightest = pixels.reduce((most, pixel) => (pixel.alpha > 0 ? Math.max(most, pixel.brightness) : most), 1);
    return Uint8Array.from(pixels, ({ brightness, alpha }) => (alpha * brightness) / brightest);
}

export function measureText(text: string, height: number): number {
    return Math.ceil(contextFor(0, height)?.measureText(text).width ?? 0);
}

/** The opacity of each pixel of `text`, row by row. A row is as long as `measureText` says. */
export function rasteriseText(text: string, height: number): Uint8Array {
    const width = measureText(text, height);
    const line = contextFor(width, height);
    if (!line || width === 0) {
        return new Uint8Array();
    }
    // Text stands on the game's baseline where it can. If it would be cut off it is moved, and then squeezed.
    const metrics = line.measureText(text);
    const above = Math.round(metrics.actualBoundingBoxAscent);
    const below = Math.round(metrics.actualBoundingBoxDescent);
    const room = Math.max(height, above + below);
    line.clearRect(0, 0, width, height);
    line.scale(1, height / room);
    line.fillText(text, 0, Math.min(Math.max(Math.round((height * 5) / 6), above), room - below));
    line.resetTransform();
    return toOpacities(line.getImageData(0, 0, width, height).data);
}
