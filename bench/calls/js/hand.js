export function clamp(value, low, high) {
  return value < low ? low : value > high ? high : value;
}

export function qualify(scope, name) {
  return scope === "" ? name : `${scope}.${name}`;
}

export function countAbove(values, limit) {
  let count = 0;
  for (const value of values) {
    if (value > limit) count++;
  }
  return count;
}
