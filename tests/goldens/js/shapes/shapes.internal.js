import * as temper from "@temperlang/core";

/** A figure in the plane. */
export class Shape {
  /**
   * @abstract
   * @returns {number}
   */
  area() {
    throw temper.unimplemented("area");
  }

  /** @returns {string} */
  describe() {
    return `a shape of area ${temper.floatText(this.area())}`;
  }
}

export class Rectangle extends Shape {
  static { temper.describe(this, "Rectangle", ["width", "height"]); }
  /** @type {number} */
  #width;
  /** @type {number} */
  #height;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    super();
    if (typeof width !== "number") temper.checkFloat64(width, "width");
    if (typeof height !== "number") temper.checkFloat64(height, "height");
    this.#width = width;
    this.#height = height;
  }

  /**
   * @param {{ width: number, height: number }} properties
   * @returns {Rectangle}
   */
  static new(properties) {
    return new this(properties.width, properties.height);
  }

  get width() {
    return this.#width;
  }

  get height() {
    return this.#height;
  }

  /** @returns {number} */
  area() {
    return this.#width * this.#height;
  }
}

/** Counts the shapes that it is shown. */
export class Census {
  static { temper.describe(this, "Census", ["count"]); }
  /** @type {number} */
  #seen;

  constructor() {
    this.#seen = 0;
  }

  /** @returns {number} */
  get count() {
    return this.#seen;
  }

  /**
   * @param {Shape} shape
   * @param {number | null} least
   */
  add(shape, least = null) {
    if (shape == null) temper.checkObject(shape, "shape");
    if (least != null && typeof least !== "number") temper.checkFloat64(least, "least");
    least ??= 0.0;
    if (temper.compareFloats(shape.area(), least) >= 0) {
      this.#seen = (this.#seen + 1) | 0;
    }
  }
}

/**
 * The first of the largest shapes, or null if there are none.
 * @param {readonly Shape[]} shapes
 * @returns {Shape | null}
 */
export function largest(shapes) {
  shapes = temper.admit(shapes, "shapes", "List<Object>");
  let best = /** @type {Shape | null} */ (null);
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
 * @param {string} text
 * @returns {Rectangle}
 * @throws {temper.Bubble} if it fails
 */
export function parseRectangle(text) {
  if (typeof text !== "string") temper.checkString(text, "text");
  const result = parseRectangleOrNull(text);
  if (result == null) {
    throw new temper.Bubble();
  } else {
    return result;
  }
}

/**
 * Reads a size such as `3x4`.
 * @param {string} text
 * @returns {Rectangle | null}
 */
function parseRectangleOrNull(text) {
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

/**
 * @param {readonly string[]} sizes
 * @returns {readonly number[]}
 */
export function areas(sizes) {
  sizes = temper.admit(sizes, "sizes", "List<String>");
  return temper.list(sizes.map((size) => {
    const result = parseRectangleOrNull(size);
    if (result == null) {
      return 0.0;
    }
    return result.area();
  }));
}
//# sourceMappingURL=shapes.internal.js.map
