/** The element of index.html that has this id and type. */
export function element<Type extends HTMLElement>(id: string, type: new () => Type): Type {
    const found = document.getElementById(id);
    if (!(found instanceof type)) {
        throw new Error(`index.html has no #${id}`);
    }
    return found;
}

export function messageOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}

/** Covers the game with a message, which is set as text and never as markup. */
export function showMessage(message: string): void {
    element("message", HTMLElement).textContent = message;
    element("progress", HTMLElement).hidden = true;
    element("again", HTMLElement).hidden = false;
    element("cover", HTMLElement).hidden = false;
}
