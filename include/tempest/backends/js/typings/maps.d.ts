export declare class Pair<K, V> {
    readonly key: K;
    readonly value: V;
    constructor(key: K, value: V);
}
export declare function lockMap<K, V>(entries: Map<K, V>): ReadonlyMap<K, V>;
export declare function mapOf<K, V>(pairs: readonly Pair<K, V>[]): ReadonlyMap<K, V>;
export declare const lockedMapOf: typeof mapOf;
export declare function toMap<K, V>(entries: ReadonlyMap<K, V>): ReadonlyMap<K, V>;
export declare const toLockedMap: typeof toMap;
export declare function get<K, V>(entries: ReadonlyMap<K, V>, key: K): V;
export declare function getOr<K, V>(entries: ReadonlyMap<K, V>, key: K, fallback: V): V;
export declare function remove<K, V>(entries: Map<K, V>, key: K): V;
export declare function pairsOf<K, V>(entries: ReadonlyMap<K, V>): Pair<K, V>[];
export declare function mapEntries<K, V, T>(entries: ReadonlyMap<K, V>, combine: (key: K, value: V) => T): T[];
export declare function forEachEntry<K, V>(entries: ReadonlyMap<K, V>, visit: (key: K, value: V) => void): void;
