export { Shape, Rectangle, Census, largest, parseRectangle, areas } from "./shapes.internal.js";
