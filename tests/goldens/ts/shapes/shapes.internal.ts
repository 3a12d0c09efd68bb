import * as temper from "@temperlang/core";

/** A figure in the plane. */
export abstract class Shape {
  abstract area(): number;

  describe(): string {
    return `a shape of area ${temper.floatText(this.area())}`;
  }
}

export class Rectangle extends Shape {
  static { temper.describe(this, "Rectangle", ["width", "height"]); }
  readonly #width: number;
  readonly #height: number;

  constructor(width: number, height: number) {
    super();
    if (typeof width !== "number") temper.checkFloat64(width, "width");
    if (typeof height !== "number") temper.checkFloat64(height, "height");
    this.#width = width;
    this.#height = height;
  }

  static new(properties: { width: number, height: number }): Rectangle {
    return new this(properties.width, properties.height);
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  area(): number {
    return this.#width * this.#height;
  }
}

/** Counts the shapes that it is shown. */
export class Census {
  static { temper.describe(this, "Census", ["count"]); }
  #seen: number;

  constructor() {
    this.#seen = 0;
  }

  get count(): number {
    return this.#seen;
  }

  add(shape: Shape, least: number | null = null): void {
    if (shape == null) temper.checkObject(shape, "shape");
    if (least != null && typeof least !== "number") temper.checkFloat64(least, "least");
    least ??= 0.0;
    if (temper.compareFloats(shape.area(), least) >= 0) {
      this.#seen = (this.#seen + 1) | 0;
    }
  }
}

/** The first of the largest shapes, or null if there are none. */
export function largest(shapes: readonly Shape[]): Shape | null {
  shapes = temper.admit(shapes, "shapes", "List<Object>");
  let best = null as Shape | null;
  let bestArea = -1.0;
  for (const shape of shapes) {
    const area = shape.area();
    if (temper.compareFloats(area, bestArea) > 0) {
      best = shape;
      bestArea = area;
    }
  }
  return best;
}

/**
 * Reads a size such as `3x4`.
 * @throws {temper.Bubble} if it fails
 */
export function parseRectangle(text: string): Rectangle {
  if (typeof text !== "string") temper.checkString(text, "text");
  const result = parseRectangleOrNull(text);
  if (result == null) {
    throw new temper.Bubble();
  } else {
    return result;
  }
}

/** Reads a size such as `3x4`. */
function parseRectangleOrNull(text: string): Rectangle | null {
  const sides = temper.split(text, "x");
  if (sides.length !== 2) {
    return null;
  }
  const operand = sides[0] ?? temper.at(sides, 0);
  const value = temper.parseFloat64OrNull(operand);
  if (value == null) {
    return null;
  }
  const operand2 = sides[1] ?? temper.at(sides, 1);
  const value2 = temper.parseFloat64OrNull(operand2);
  if (value2 == null) {
    return null;
  }
  return new Rectangle(value, value2);
}

export function areas(sizes: readonly string[]): readonly number[] {
  sizes = temper.admit(sizes, "sizes", "List<String>");
  return temper.list(sizes.map((size) => {
    const result = parseRectangleOrNull(size);
    if (result == null) {
      return 0.0;
    }
    return result.area();
  }));
}
