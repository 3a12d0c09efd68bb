import "../index.js";
import "./shapes.test.js";
