export declare class BytesBuilder {
    #private;
    get length(): number;
    add(value: number): void;
    add16(value: number, isBigEndian: boolean): void;
    add32(value: number, isBigEndian: boolean): void;
    add64(value: bigint, isBigEndian: boolean): void;
    addFloat32(value: number, isBigEndian: boolean): void;
    addFloat64(value: number, isBigEndian: boolean): void;
    addAll(data: Uint8Array): void;
    set(offset: number, value: number): void;
    toBytes(): Uint8Array;
}
