// Usage: main.js FOLDER generated|hand NAME SIZE ROUNDS
import { pathToFileURL } from "node:url";

const [folder, side, name, size, rounds] = process.argv.slice(2);
const run =
  side === "hand" ? (await import("./hand.js"))[name] : (await import(pathToFileURL(`${folder}/${name}.js`).href)).run;
for (let round = 0; round < Number(rounds); round++) console.log(run(Number(size)));
