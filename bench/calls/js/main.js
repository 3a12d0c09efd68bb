// Usage: main.js FOLDER generated|hand|checked NAME SIZE ROUNDS
import { pathToFileURL } from "node:url";

const [folder, side, name, size, rounds] = process.argv.slice(2);
const source = side === "generated" ? pathToFileURL(`${folder}/index.js`).href : `./${side}.js`;
const { clamp, qualify, countAbove } = await import(source);

const modulus = 1_000_003;
const names = Array.from({ length: 16 }, (_, k) => `flag${k}`);
const values = Array.from({ length: 1000 }, (_, k) => (k * 7) % 1000);

const workloads = {
  numbers(calls) {
    let sum = 0;
    for (let i = 0; i < calls; i++) sum = (sum + clamp(i % 1000, 100, 900)) % modulus;
    return sum;
  },
  strings(calls) {
    let sum = 0;
    for (let i = 0; i < calls; i++) sum = (sum + qualify("checkout", names[i % 16]).length) % modulus;
    return sum;
  },
  list(calls) {
    let sum = 0;
    for (let i = 0; i < calls; i++) sum = (sum + countAbove(values, i % 1000)) % modulus;
    return sum;
  },
};

for (let round = 0; round < Number(rounds); round++) console.log(workloads[name](Number(size)));
