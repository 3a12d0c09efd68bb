export declare function floatToBits(value: number): bigint;
export declare function floatFromBits(bits: bigint): number;
export declare function floatToBits32(value: number): number;
export declare function floatFromBits32(bits: number): number;
