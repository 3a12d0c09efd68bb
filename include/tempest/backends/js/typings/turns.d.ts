export type Block = Generator<import("./values.js").Empty, void>;
export declare class PromiseBuilder<T> {
    #private;
    readonly promise: Promise<T>;
    constructor();
    complete(value: T): void;
    breakPromise(): void;
}
export declare function setScheduler(replacement: (run: () => void) => unknown): void;
export declare function drain(): void;
export declare function abandonBlocks(): boolean;
export declare function launch(makeBlock: () => Block): void;
export declare function waitFor(promise: Promise<unknown>): void;
export declare function resultOf<T>(promise: Promise<T>): T;
export declare function wait<T>(promise: Promise<T>): Generator<import("./values.js").Empty, T>;
