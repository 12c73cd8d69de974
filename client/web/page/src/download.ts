import type { PageServer } from "./bridge";

/** Fetches game.wasm, and reports the fraction that has come. */
export async function downloadModule(onProgress: (fraction: number) => void): Promise<ArrayBuffer> {
    const response = await fetch(`game.wasm?${BUILD}`);
    if (!response.ok || !response.body) {
        throw new Error(`the server answered ${String(response.status)}`);
    }
    // Content-Length is of no use here, as it counts compressed bytes.
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, output) {
            received += chunk.length;
            onProgress(received / WASM_BYTES);
            output.enqueue(chunk);
        },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** A game server answers for server.json itself. On a static host that file says `null`. */
export async function findServer(): Promise<PageServer | undefined> {
    const status = await fetch("server.json", { cache: "no-store" })
        .then((response) => response.json() as Promise<Record<string, unknown> | null>)
        .catch(() => undefined);
    // With no answer, this page is the stored copy. It can play alone, but has no server for an invite.
    if (status === undefined && /SBINV/i.test(location.hash)) {
        throw new Error("The host's game does not answer. It may have stopped, or you may be offline.");
    }
    if (typeof status?.protocol !== "number") {
        return undefined;
    }
    return {
        host: location.hostname.replace(/[[\]]/g, ""),
        port: Number(location.port || (location.protocol === "https:" ? 443 : 80)),
        name: String(status.name),
        version: String(status.version),
        protocol: status.protocol,
    };
}
