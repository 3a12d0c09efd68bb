export declare class Bubble extends Error {
}
export declare function isBubble(thrown: unknown): thrown is Bubble;
export declare function causeOf(error: Bubble): any;
export declare function setCause(error: Bubble, cause: Bubble): void;
export declare function bubble(message?: string): never;
export declare function outOfBounds(index: number, length: number): never;
export declare function unimplemented(member: string): TypeError;
