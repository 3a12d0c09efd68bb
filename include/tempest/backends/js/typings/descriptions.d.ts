export declare function describe({ prototype }: {
    prototype: object;
}, name: string, properties: string[]): void;
