// Usage: node build.js MODULE_FOLDER SITE_FOLDER LICENCE_FILE...
// Makes the static site from the page's sources, and the game.js and game.wasm that Emscripten wrote.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import { buildSync } from "esbuild";

const [moduleFolder, site, ...licences] = process.argv.slice(2);
const filesIn = (folder) => fs.readdirSync(folder).map((name) => path.join(folder, name));
const wasm = path.join(moduleFolder, "game.wasm");
const glue = path.join(moduleFolder, "game.js");

// Every URL carries this hash, so that no cache can pair one build's script with another's module.
const hash = createHash("sha256");
for (const file of [wasm, glue, "package-lock.json", ...["src", "workers", "static"].flatMap(filesIn)]) {
    hash.update(fs.readFileSync(file));
}
const build = hash.digest("hex").slice(0, 12);

fs.rmSync(site, { recursive: true, force: true });
fs.cpSync("static", site, { recursive: true });
fs.copyFileSync(wasm, path.join(site, "game.wasm"));
fs.chmodSync(path.join(site, "game.wasm"), 0o644);
buildSync({
    entryPoints: { page: "src/main.ts", ticker: "workers/ticker.ts", "service-worker": "workers/service_worker.ts" },
    outdir: site,
    bundle: true,
    minify: true,
    target: "es2020",
    alias: { "game-module": glue },
    define: {
        BUILD: JSON.stringify(build),
        WASM_BYTES: String(fs.statSync(wasm).size),
        "import.meta.url": "location.href",
    },
});
const notice = (file) => `==== ${path.basename(path.dirname(file))} ====\n\n${fs.readFileSync(file, "utf8")}`;
fs.writeFileSync(path.join(site, "licences.txt"), licences.map(notice).join("\n\n"));
const markup = fs.readFileSync("static/index.html", "utf8");
fs.writeFileSync(path.join(site, "index.html"), markup.replaceAll("?BUILD", `?${build}`));
