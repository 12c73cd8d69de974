// The game keeps the same files as on the desktop, in a file system in memory. This copies them to localStorage
// as they change. Unlike IndexedDB, that is synchronous, so a tab that closes at once has lost nothing.

import { strFromU8, strToU8 } from "fflate";
import type { FileSystem } from "./bridge";

/** `page_data_directory` in client/app/options.hpp. */
const dataDirectory = "/data";
/** The number is the version of this layout: one item for each file, with one character for each byte. */
const keyPrefix = "spider-buckshot/1/";

/** In milliseconds, after a file could not be stored. */
const retryInterval = 5000;

export class Storage {
    /** For each file that is stored: its inode, size and time as it was then. */
    private readonly stamps = new Map<string, string>();
    private readonly writtenHere = new Set<string>();
    private warning: string | undefined;
    private retryAt = 0;

    constructor(private readonly fs: FileSystem) {
        fs.mkdirTree(dataDirectory);
        this.attempt(() => {
            this.loadAll();
        });
        // The game reads a file again before it changes it, so two tabs keep each other's scores.
        addEventListener("storage", ({ key, newValue }) => {
            if (key?.startsWith(`${keyPrefix}saves/`) && this.writtenHere.has(key)) {
                this.warning =
                    "This campaign is being played in another tab too. Close one, as only the later save is kept.";
            }
            this.load(key ?? "", newValue);
        });
    }

    /** Stores what has changed. Returns a warning for the player, if there is a new one. */
    save(): string | undefined {
        if (performance.now() >= this.retryAt) {
            this.attempt(() => {
                this.storeChanges();
            });
        }
        const warning = this.warning;
        this.warning = undefined;
        return warning;
    }

    /** For an import. If it cannot store every change, it puts all the files back as they were, and returns false. */
    saveAllOrNothing(): boolean {
        let before: Map<string, string | null> | undefined;
        try {
            before = new Map(this.list().map((name) => [keyPrefix + name, localStorage.getItem(keyPrefix + name)]));
            this.storeChanges();
            return true;
        } catch {
            before?.forEach((_, key) => {
                localStorage.removeItem(key);
            });
            before?.forEach((contents, key) => {
                if (contents !== null) {
                    localStorage.setItem(key, contents);
                }
                // `load` deletes only a file that has a stamp, which a newly imported one may lack.
                this.stamps.set(key.slice(keyPrefix.length), "");
                this.load(key, contents);
            });
            return false;
        }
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

    private storeChanges(): void {
        const names = this.list();
        for (const name of this.stamps.keys()) {
            if (!names.includes(name)) {
                localStorage.removeItem(keyPrefix + name);
                this.stamps.delete(name);
            }
        }
        for (const name of names) {
            const stamp = this.stampOf(name);
            if (this.stamps.get(name) !== stamp) {
                localStorage.setItem(keyPrefix + name, strFromU8(this.read(name), true));
                this.stamps.set(name, stamp);
                this.writtenHere.add(keyPrefix + name);
            }
        }
    }

    private loadAll(): void {
        for (const key of Object.keys(localStorage)) {
            this.load(key, localStorage.getItem(key));
        }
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
            this.retryAt = performance.now() + retryInterval;
            this.warning =
                "This browser's storage is full or blocked, so changes last only as long as the tab. OPTIONS can export them.";
        }
    }
}
