export declare function programArguments(): string[];
export declare function readLine(): Uint8Array;
export declare function readRest(): Uint8Array;
export declare function exit(status: number): void;
