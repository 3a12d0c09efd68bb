export type MapOrObject<V> = ReadonlyMap<string, V> | {
    readonly [key: string]: V;
};
export declare const checkInt: (value: number, name: string) => number;
export declare const checkUInt32: (value: number, name: string) => number;
export declare const checkInt64: (value: bigint, name: string) => bigint;
export declare const checkUInt64: (value: bigint, name: string) => bigint;
export declare const checkFloat64: (value: number, name: string) => number;
export declare const checkBoolean: (value: boolean, name: string) => boolean;
export declare const checkString: (value: string, name: string) => string;
export declare const checkBytes: (value: Uint8Array, name: string) => Uint8Array;
export declare const checkFunction: <T>(value: T, name: string) => T;
export declare const checkObject: <T>(value: T, name: string) => T;
export declare const trusted: <T>(value: T) => T;
export type Check = (value: any, name: string, copies: boolean) => any;
export declare const checkList: <T>(value: T, name: string) => T;
export declare const checkMap: <T>(value: T, name: string, expected: string) => T;
export declare function admit<T>(value: T, name: string, expected: string, isTrusting?: boolean): T;
export declare function own<T>(value: T, name: string, expected: string, isTrusting?: boolean): T;
