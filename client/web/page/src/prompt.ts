// One line of text in a real input element. Only that brings up a phone's keyboard, or its menu for pasting.

import { element } from "./dom";

export interface Prompt {
    label: string;
    text?: string;
    maxLength?: number;
    masked?: boolean;
    onInput?: (text: string) => void;
    onEnd?: (accepted: boolean, text: string) => void;
}

const form = element("prompt", HTMLFormElement);
const input = element("prompt-text", HTMLInputElement);

export function isPromptOpen(): boolean {
    return !form.hidden;
}

export function closePrompt(): void {
    form.hidden = true;
    input.value = "";
    input.blur();
}

export function openPrompt(prompt: Prompt): void {
    const end = (accepted: boolean): void => {
        const text = input.value;
        closePrompt();
        prompt.onEnd?.(accepted, text);
    };
    element("prompt-label", HTMLElement).textContent = prompt.label;
    input.type = prompt.masked ? "password" : "text";
    input.maxLength = prompt.maxLength ?? 16384;
    input.value = prompt.text ?? "";
    input.oninput = () => prompt.onInput?.(input.value);
    form.onsubmit = (event) => {
        event.preventDefault();
        end(true);
    };
    element("prompt-cancel", HTMLElement).onclick = () => {
        end(false);
    };
    form.hidden = false;
    input.focus();
    input.select();
}

export function cancelPrompt(): void {
    element("prompt-cancel", HTMLElement).click();
}
