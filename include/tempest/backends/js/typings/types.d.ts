export type InstanceOfAll<Classes extends readonly unknown[]> = Classes extends readonly [{
    prototype: infer First;
}, ...infer Rest] ? First & InstanceOfAll<Rest> : unknown;
export declare function type<Interfaces extends readonly (abstract new () => object)[]>(...interfaces: Interfaces): abstract new () => InstanceOfAll<Interfaces>;
export declare function implement(object: object, name: string, value: unknown): void;
