// The game keeps the same files as on the desktop, in a file system in memory. This copies them to localStorage
// as they change. Unlike IndexedDB, that is synchronous, so a tab that closes at once has lost nothing.

import { strFromU8, strToU8 } from "fflate";
import type { FileSystem } from "./bridge";

/** `page_data_directory` in client/app/options.hpp. */
const dataDirectory = "/data";
/** The number is the version of this layout: one item for each file, with one character for each byte. */
const keyPrefix = "spider-buckshot/1/";

export class Storage {
    /** For each file that is stored: its inode, size and time as it was then. */
    private readonly stamps = new Map<string, string>();
    private fault: string | undefined;

    constructor(private readonly fs: FileSystem) {
        fs.mkdirTree(dataDirectory);
        this.attempt(() => {
            for (const key of Object.keys(localStorage)) {
                this.load(key, localStorage.getItem(key));
            }
        });
        // The game reads a file again before it changes it, so two tabs keep each other's scores.
        addEventListener("storage", (event) => {
            this.load(event.key ?? "", event.newValue);
        });
    }

    /** Stores what has changed. Returns a warning for the player if that, or the first load, failed. */
    save(): string | undefined {
        const names = this.list();
        for (const name of names) {
            const stamp = this.stampOf(name);
            if (this.stamps.get(name) !== stamp) {
                this.stamps.set(name, stamp);
                this.attempt(() => {
                    localStorage.setItem(keyPrefix + name, strFromU8(this.read(name), true));
                });
            }
        }
        for (const name of this.stamps.keys()) {
            if (!names.includes(name)) {
                this.stamps.delete(name);
                this.attempt(() => {
                    localStorage.removeItem(keyPrefix + name);
                });
            }
        }
        const fault = this.fault;
        this.fault = undefined;
        return fault;
    }

    /** The files' names, relative to the data directory. Locks are left out, as they end with the tab. */
    list(folder = ""): string[] {
        return this.fs
            .readdir(`${dataDirectory}/${folder}`)
            .filter((name) => !name.startsWith(".") && !name.endsWith(".lock"))
            .map((name) => folder + name)
            .flatMap((name) =>
                this.fs.isDir(this.fs.stat(`${dataDirectory}/${name}`).mode) ? this.list(`${name}/`) : [name],
            );
    }

    read(name: string): Uint8Array {
        return this.fs.readFile(`${dataDirectory}/${name}`);
    }

    private load(key: string, contents: string | null): void {
        if (!key.startsWith(keyPrefix)) {
            return;
        }
        const name = key.slice(keyPrefix.length);
        const path = `${dataDirectory}/${name}`;
        if (contents !== null) {
            this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            this.fs.writeFile(path, strToU8(contents, true));
            this.stamps.set(name, this.stampOf(name));
        } else if (this.stamps.delete(name)) {
            this.fs.unlink(path);
        }
    }

    private stampOf(name: string): string {
        const { ino, size, mtime } = this.fs.stat(`${dataDirectory}/${name}`);
        return [ino, size, mtime.getTime()].join();
    }

    private attempt(work: () => void): void {
        try {
            work();
        } catch {
            this.fault =
                "This browser's storage is full or blocked, so changes last only as long as the tab. OPTIONS can export them.";
        }
    }
}
