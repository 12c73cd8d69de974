// Everything that passes between this script and the C++ game. The other side is client/web/main.cpp and
// client/web/bridge, and the headers named here say what each function must do.

/** client/web/bridge/web_game.hpp */
export interface Game {
    resize(width: number, height: number, pixelRatio: number, touchScreen: boolean): [number, number];
    step(draws: boolean): boolean;
    interrupt(): void;
    leftFullScreen(): void;
    shutDown(): void;
    paste(text: string): void;
    compose(text: string): void;
    replaceText(text: string): void;
    finishText(accepted: boolean): void;
    warn(warning: string): void;
    playing(): boolean;
    networked(): boolean;
    hasGuests(): boolean;
    report(): string;
    describeScreen(): string;
}

/** common/net/transport.hpp */
export enum Channel {
    reliable,
    unreliable,
}
export enum EventKind {
    connected,
    received,
    closed,
}

export interface NetEvent {
    kind: EventKind;
    peer: number;
    /** Tells one guest's connections from another's, as an address would. */
    source: number;
    channel: Channel;
    bytes: Uint8Array;
}

export interface Transport {
    connect(): number;
    poll(): NetEvent | undefined;
    /** `bytes` is the game's own memory, and is good only during the call. */
    send(peer: number, channel: Channel, bytes: Uint8Array): void;
    flush(): void;
    close(peer: number): void;
    dispose(): void;
}

/** common/net/page/page_network.hpp */
export enum PeerConnectionState {
    gathering,
    waiting,
    connected,
    failed,
}

export interface WebRtcTransport extends Transport {
    offer(): number;
    answer(offer: string): number;
    accept(id: number, answer: string): void;
    discard(id: number): void;
    state(id: number): PeerConnectionState;
    localDescription(id: number): string;
}

export interface PageServer {
    host: string;
    port: number;
    name: string;
    version: string;
    protocol: number;
}

/** Something that the game has asked for. It looks for the result in every frame. */
export interface Pending<Result> {
    result?: Result;
}

/** client/session/page.hpp */
export interface ChosenFiles {
    files: { name: string; contents: Uint8Array }[];
    error: string;
}

export interface Shell {
    siteUrl: string;
    server: PageServer | undefined;
    openWebSocket(): Transport;
    openWebRtc(stunUrls: string[]): WebRtcTransport;

    copy(text: string): void;
    requestClipboard(prompt: string): Pending<string>;
    showKeyboard(label: string, text: string, maxLength: number, masked: boolean): void;
    hideKeyboard(): void;
    setTyping(on: boolean): void;
    /** Where the text is being entered, in fractions of the canvas. */
    placeTyping(left: number, top: number, height: number): void;

    canGoFullScreen: boolean;
    setFullScreen(on: boolean): void;
    setFiltering(on: boolean): void;
    canShare: boolean;
    share(text: string): void;
    openLink(url: string): void;
    reload(): void;
    exportFiles(): void;
    chooseFiles(): Pending<ChosenFiles>;

    /** client/gfx/text/glyphs/fallback_font.hpp */
    measureText(text: string, height: number): number;
    rasteriseText(text: string, height: number): Uint8Array;
}

/** The part of Emscripten's in-memory file system that the page uses. */
export interface FileSystem {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
    isDir(mode: number): boolean;
    readFile(path: string): Uint8Array;
    writeFile(path: string, contents: Uint8Array): void;
    unlink(path: string): void;
}

export interface ModuleOptions {
    wasmBinary: ArrayBuffer;
    canvas: HTMLCanvasElement;
    shell: Shell;
    SDL2: { audioContext: AudioContext | undefined };
}

export interface GameModule {
    Game: new (parameters: [string, string][], fragment: string, stunServers: string) => Game;
    FS: FileSystem;
}
