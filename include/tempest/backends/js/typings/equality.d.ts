export declare function functionAlias<F extends Function>(converted: F, identity: unknown): F;
export declare function same(left: unknown, right: unknown): boolean;
