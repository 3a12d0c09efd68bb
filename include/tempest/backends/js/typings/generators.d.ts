declare const state: unique symbol;
export type Tracked<T> = Generator<T, void> & {
    [state]?: number;
};
export declare function doneResult(): IteratorReturnResult<void>;
export declare function valueResult<T>(value: T): IteratorYieldResult<T>;
export declare function generatorOf<T>(step: () => IteratorResult<T, void>): Generator<T, void>;
export declare function next<T>(generator: Generator<T, void>): IteratorResult<T, void>;
export declare function isDone(generator: Generator<unknown, void>): boolean;
export declare function close(generator: Generator<unknown, void>): void;
export {};
