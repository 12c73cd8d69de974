// No device can be plugged into a headless browser, so these stand in for the Gamepad API.

/** By their numbers in the standard mapping. */
export const buttons = { a: 0, rightTrigger: 7, start: 9 };

class Gamepad {
    constructor(player, index) {
        this.player = player;
        this.index = index;
    }

    /** Holds `button` and no other, and tilts the left stick. */
    async set({ button, stick = [0, 0] }) {
        await this.player.page.evaluate(
            ([index, held, tilt]) => {
                const pad = navigator.getGamepads()[index];
                pad.buttons.forEach((each, number) =>
                    Object.assign(each, { pressed: number === held, value: Number(number === held) }),
                );
                pad.axes = [...tilt, 0, 0];
                ++pad.timestamp;
            },
            [this.index, button, stick],
        );
        await this.player.frames();
    }

    /** Tilts the stick in steps, since SDL takes an axis's first value for its resting place. */
    async runAndFire(way) {
        for (const tilt of [0.05, 0.5, 1]) {
            await this.set({ button: buttons.rightTrigger, stick: way.map((axis) => axis * tilt) });
        }
    }
}

export async function plugInGamepads(player, count) {
    await player.page.evaluate((length) => {
        const pads = Array.from({ length }, (_, index) => ({
            id: "Pad (STANDARD GAMEPAD)",
            index,
            connected: true,
            mapping: "standard",
            timestamp: 1,
            axes: [0, 0, 0, 0],
            buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
        }));
        navigator.getGamepads = () => pads;
        pads.forEach((gamepad) => dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad })));
    }, count);
    await player.frames();
    return Array.from({ length: count }, (_, index) => new Gamepad(player, index));
}
