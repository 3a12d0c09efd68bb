export declare function test(title: string, run: () => string | null): void;
