// A page that came over plain HTTP has no navigator.clipboard, and one that has it may be refused. Either way, the
// player is then given a text box to copy from or paste into.

import type { Pending } from "./bridge";
import { closePrompt, openPrompt } from "./prompt";

function copyFromTextBox(text: string): void {
    openPrompt({ label: "Copy this", text });
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is the only way that works over plain HTTP.
    if (document.execCommand("copy")) {
        closePrompt();
    }
}

export function copy(text: string): void {
    if (isSecureContext) {
        navigator.clipboard.writeText(text).catch(() => {
            copyFromTextBox(text);
        });
    } else {
        copyFromTextBox(text);
    }
}

export function requestClipboard(label: string): Pending<string> {
    const request: Pending<string> = {};
    const ask = (): void => {
        openPrompt({ label, onEnd: (accepted, text) => (request.result = accepted ? text : undefined) });
    };
    if (isSecureContext && "readText" in navigator.clipboard) {
        navigator.clipboard.readText().then((text) => (request.result = text), ask);
    } else {
        ask();
    }
    return request;
}
