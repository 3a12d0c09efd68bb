import "../index.js";
import "./tokens.test.js";
