export { Token, Digits, Sign, spell, Holder, Tray } from "./tokens.internal.js";
