// Export and import of the player's files. The game itself checks what is imported.

import { unzipSync, zipSync } from "fflate";
import type { ChosenFiles, Pending } from "./bridge";
import { element, messageOf } from "./dom";
import type { Storage } from "./storage";

/** Of what is chosen, and again of what it unpacks to. Browsers give a site about this much storage. */
const maxImportBytes = 4 * 1024 * 1024;

export function exportFiles(storage: Storage): void {
    const zip = zipSync(
        Object.fromEntries(storage.list().map((name) => [`spider-buckshot/${name}`, storage.read(name)])),
    );
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([new Uint8Array(zip)], { type: "application/zip" }));
    link.download = "spider-buckshot-files.zip";
    link.click();
}

function sizeLimit(): (bytes: number) => void {
    let total = 0;
    return (bytes) => {
        total += bytes;
        if (total > maxImportBytes) {
            throw new Error("that is more than 4 MB");
        }
    };
}

async function readFiles(chosen: File[]): Promise<ChosenFiles> {
    const files: ChosenFiles["files"] = [];
    const [countChosen, countUnpacked] = [sizeLimit(), sizeLimit()];
    for (const file of chosen) {
        try {
            countChosen(file.size);
            const bytes = new Uint8Array(await file.arrayBuffer());
            const unpacked = /\.zip$/i.test(file.name)
                ? unzipSync(bytes, {
                      filter: (entry) => {
                          const wanted = entry.name.endsWith(".toml");
                          countUnpacked(wanted ? Math.max(entry.size, entry.originalSize) : 0);
                          return wanted;
                      },
                  })
                : { [file.name]: bytes };
            files.push(...Object.entries(unpacked).map(([name, contents]) => ({ name, contents })));
        } catch (error) {
            return { files: [], error: `cannot read ${file.name}: ${messageOf(error)}` };
        }
    }
    return { files, error: "" };
}

export function chooseFiles(): Pending<ChosenFiles> {
    const request: Pending<ChosenFiles> = {};
    const input = element("files", HTMLInputElement);
    input.value = "";
    input.onchange = async () => {
        request.result = await readFiles([...(input.files ?? [])]);
    };
    input.click();
    return request;
}
