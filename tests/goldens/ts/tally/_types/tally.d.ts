import * as temper from "@temperlang/core";

/** The score at which a game ends. */
export const target: number;

/** How many rounds have been scored. */
export let rounds: number;

/**
 * Adds a round's points to a score.
 *
 * A `bonus` counts twice, and the result is at most `limit`.
 */
export function score(points: number, bonus?: number | null, limit?: number | null): number;

export function title(): string;

/** The first item that passes the test, or `fallback`. */
export function firstOr<T>(items: readonly T[], fallback: T, passes: (arg: T) => boolean): T;

/** A function that gives a greater number at each call. */
export function counter(step: number): () => number;

/**
 * Fails unless the points divide evenly.
 * @throws {temper.Bubble} if it fails
 */
export function share(points: number, players: number): number;

export function shareOrAll(points: number, players: number): number;

export {};
