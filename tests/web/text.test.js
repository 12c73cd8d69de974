// Scripts that the game's own font lacks, which the browser's fonts draw.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, launchChromium } from "./support/browsers.js";
import { Player } from "./support/player.js";
import { startStaticHost } from "./support/programs.js";

const browser = await launchChromium();
after(() => browser.close());

/** Runs in the page. Notes each text that is drawn on a 2D canvas, and whether it left a mark there. */
function recordDrawnText() {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        fillText.call(this, text, x, y);
        const { data } = this.getImageData(0, 0, this.canvas.width, this.canvas.height);
        window.drawn.push({ text, visible: data.some((value) => value !== 0) });
    };
}

test("the browser's fonts draw only what the game's font lacks, and each word once", async (t) => {
    const context = await browser.newContext(desktop);
    t.after(() => context.close());
    await context.addInitScript(recordDrawnText);
    const player = await Player.openIn(t, context, (await startStaticHost(t)).url);
    await player.press("options", "name");
    await player.page.keyboard.press("Control+Backspace");
    await player.frames();
    // A key press cannot type these letters, so they are pasted.
    await player.page.evaluate(() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "Żółć שלום");
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await player.sees("Żółć שלום");
    await player.frames(10);
    assert.deepEqual(await player.page.evaluate(() => window.drawn), [{ text: "שלום", visible: true }]);
});
