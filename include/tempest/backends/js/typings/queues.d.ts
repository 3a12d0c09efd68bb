export declare function removeFirst<T>(queue: T[]): T;
export declare class BitVector {
    #private;
    constructor(capacity?: number);
    get(index: number): boolean;
    set(index: number, value: boolean): void;
}
