import * as temper from "@temperlang/core";

/** A figure in the plane. */
export abstract class Shape {
  abstract area(): number;
  describe(): string;
}

export class Rectangle extends Shape {
  #private;
  constructor(width: number, height: number);
  static new(properties: { width: number, height: number }): Rectangle;
  get width(): number;
  get height(): number;
  area(): number;
  toJSON(): { [property: string]: unknown };
}

/** Counts the shapes that it is shown. */
export class Census {
  #private;
  constructor();
  get count(): number;
  add(shape: Shape, least?: number | null): void;
  toJSON(): { [property: string]: unknown };
}

/** The first of the largest shapes, or null if there are none. */
export function largest(shapes: readonly Shape[]): Shape | null;

/**
 * Reads a size such as `3x4`.
 * @throws {temper.Bubble} if it fails
 */
export function parseRectangle(text: string): Rectangle;

export function areas(sizes: readonly string[]): readonly number[];

export {};
