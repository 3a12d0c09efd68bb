export declare function dateOf(year: number, month: number, day: number): Date;
export declare function today(): Date;
