// What build.js supplies.

/** A hash of everything in the site. */
declare const BUILD: string;
/** The size of game.wasm, uncompressed. */
declare const WASM_BYTES: number;

declare module "game-module" {
    export default function createModule(
        options: import("./bridge").ModuleOptions,
    ): Promise<import("./bridge").GameModule>;
}
