export {
  target,
  rounds,
  score,
  title,
  firstOr,
  counter,
  share,
  shareOrAll,
} from "./tally.internal.js";
