export type Empty = Readonly<Record<string, never>>;
export declare function empty(): Empty;
export declare class Cell<T> {
    value: T;
    constructor(value?: T);
}
export type Console = {
    log(message: string): void;
};
export declare const consoleNamed: (name: string) => Console;
