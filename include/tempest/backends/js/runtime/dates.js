// tempest:if dates
// std/temporal's Date: a Date at midnight in UTC.
import { bubble } from "./failures.js";

/**
 * @param {number} year
 * @param {number} month From 1.
 * @param {number} day
 * @returns {Date}
 */
export function dateOf(year, month, day) {
  // `Date.UTC` would add 1900 to a year below 100.
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date : bubble("no such date");
}

/** @returns {Date} */
export function today() {
  const date = new Date();
  date.setUTCHours(0, 0, 0, 0);
  return date;
}
