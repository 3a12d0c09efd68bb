import "../index.js";
import "./tally.test.js";
