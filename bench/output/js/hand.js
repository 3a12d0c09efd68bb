// The workloads, written in JavaScript.

export function hashing(size) {
  let state = 88172645;
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < size * 1000; i++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    hash = Math.imul(hash ^ (state & 255), 16777619);
    if (i % 7 === 0) hash = (hash + ((i / 7) | 0)) | 0;
  }
  return hash;
}

export function floats(size) {
  let checksum = 0;
  for (let ball = 0; ball < size; ball++) {
    let x = 0;
    let y = 1 + (ball % 50) * 0.25;
    let vx = 3 + (ball % 7);
    let vy = 0;
    for (let step = 0; step < 1000; step++) {
      const drag = 0.002 * Math.sqrt(vx * vx + vy * vy);
      vx -= drag * vx * 0.01;
      vy -= (9.81 + drag * vy) * 0.01;
      x += vx * 0.01;
      y += vy * 0.01;
      if (y < 0) {
        y = -y;
        vy = -vy * 0.9;
      }
      if (x > 10 || x < 0) vx = -vx;
    }
    checksum = (checksum + Math.trunc((x + y + 1) * 1000)) % 1000003;
  }
  return checksum;
}

class Account {
  constructor(balance) {
    this.balance = balance;
    this.transfers = 0;
  }

  send(to, amount) {
    if (this.balance < amount) return false;
    this.balance -= amount;
    to.balance += amount;
    this.transfers++;
    return true;
  }
}

export function objects(size) {
  const accounts = Array.from({ length: 64 }, (_, i) => new Account(500 + i));
  let checksum = 0;
  let seed = 1;
  for (let i = 0; i < size * 1000; i++) {
    seed = (seed * 75) % 65537;
    if (!accounts[seed & 63].send(accounts[(seed >> 6) & 63], seed & 127)) checksum++;
  }
  for (const account of accounts) checksum = (checksum * 31 + account.balance + account.transfers) % 1000003;
  return checksum;
}

class Constant {
  constructor(value) {
    this.value = value;
  }

  evaluate() {
    return this.value;
  }
}

class Unknown {
  evaluate(x) {
    return x;
  }
}

class Sum {
  constructor(left, right) {
    this.left = left;
    this.right = right;
  }

  evaluate(x) {
    return (this.left.evaluate(x) + this.right.evaluate(x)) & 0x7fff;
  }
}

class Product {
  constructor(left, right) {
    this.left = left;
    this.right = right;
  }

  evaluate(x) {
    return (this.left.evaluate(x) * this.right.evaluate(x) + 1) & 0x7fff;
  }
}

function grow(depth, seed) {
  if (depth === 0) return seed & 2 ? new Constant(seed) : new Unknown();
  const left = grow(depth - 1, (seed * 5 + 1) & 1023);
  const right = grow(depth - 1, (seed * 3 + 2) & 1023);
  return seed & 1 ? new Product(left, right) : new Sum(left, right);
}

export function dispatch(size) {
  let checksum = 0;
  for (let i = 0; i < size; i++) {
    const term = grow(6, i & 1023);
    for (let x = 0; x < 8; x++) checksum = (checksum + term.evaluate(x)) % 1000003;
  }
  return checksum;
}

function escape(text) {
  let escaped = "";
  let start = 0;
  for (let i = 0; i < text.length; i++) {
    const c = text.charCodeAt(i);
    if (c === 60 || c === 38) {
      escaped += text.slice(start, i) + (c === 60 ? "&lt;" : "&amp;");
      start = i + 1;
    }
  }
  return escaped + text.slice(start);
}

export function strings(size) {
  let checksum = 0;
  for (let round = 0; round < size; round++) {
    let page = "";
    for (let i = 0; i < 20; i++) page += `<li>café ${round + i} & crème brûlée</li> `;
    const text = escape(page);
    let words = 0;
    for (let i = 0; i < text.length; i++) {
      const c = text.codePointAt(i);
      if (c > 0xffff) i++;
      if (c === 32) words++;
      checksum = (checksum * 31 + c) & 0xfffff;
    }
    checksum += words;
  }
  return checksum;
}

export function maps(size) {
  const words = Array.from({ length: 1024 }, (_, i) => `word${i * 7}`);
  const counts = new Map();
  const lastSeen = new Map();
  let checksum = 0;
  let seed = 1;
  for (let i = 0; i < size * 500; i++) {
    seed = (seed * 75) % 65537;
    const word = words[seed & 1023];
    counts.set(word, (counts.get(word) ?? 0) + 1);
    const key = seed & 8191;
    checksum = (checksum + i - (lastSeen.get(key) ?? i)) % 1000003;
    lastSeen.set(key, i);
  }
  return checksum + counts.size + (counts.get("word7") ?? 0);
}

export function sorting(size) {
  let checksum = 0;
  let seed = 1;
  for (let round = 0; round < size; round++) {
    const entries = [];
    for (let id = 0; id < 200; id++) {
      seed = (seed * 75) % 65537;
      entries.push({ score: seed & 1023, id });
    }
    const floor = round & 127;
    const ids = entries
      .filter((entry) => entry.score >= floor)
      .sort((a, b) => b.score - a.score)
      .map((entry) => entry.id);
    for (const id of ids) checksum = (checksum * 31 + id) % 1000003;
  }
  return checksum;
}

function parseNumber(text, begin) {
  if (begin >= text.length) return null;
  let value = 0;
  for (let i = begin; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return null;
    value = value * 10 + digit;
  }
  return value;
}

function parseSetting(line) {
  const equals = line.indexOf("=");
  return equals < 0 ? null : parseNumber(line, equals + 1);
}

export function parsing(size) {
  const lines = ["width=1280", "height=720", "depth", "rate=60", "gamma=2.2", "level=9", "name=", "seed=123456"];
  let checksum = 0;
  for (let round = 0; round < size * 25; round++) {
    for (const line of lines) checksum = (checksum + (parseSetting(line) ?? 1)) % 1000003;
  }
  return checksum;
}

function* collatz(first) {
  for (let n = first; n !== 1; n = n & 1 ? 3 * n + 1 : n >> 1) yield n;
}

function* odd(source) {
  for (const item of source) {
    if (item & 1) yield item;
  }
}

export function generators(size) {
  let checksum = 0;
  for (let i = 0; i < size * 5; i++) {
    for (const item of odd(collatz(2 + (i % 10000)))) checksum = (checksum + item) % 1000003;
  }
  return checksum;
}

export function json(size) {
  const item = (_, i) => `{"id": ${i * 37}, "name": "item\\n${i}", "tags": [true, null, 1.5]}`;
  const document = `[${Array.from({ length: 20 }, item).join(", ")}]`;
  let checksum = 0;
  for (let round = 0; round < size; round++) {
    checksum = (checksum + JSON.parse(document).reduce((sum, { id }) => sum + id, 0)) % 1000003;
  }
  return checksum;
}

export function regex(size) {
  const pattern = /\d+-\d+-\d+ (?:WARN|ERROR) \w+/u;
  const lines = [
    "node-7 2024-03-15 INFO started in 35 ms",
    "node-7 2024-03-15 WARN disk is nearly full",
    "a line without any date in it at all",
    "node-12 2024-03-16 ERROR timeout after 30 s",
  ];
  let found = 0;
  for (let round = 0; round < size * 5; round++) {
    for (const line of lines) {
      if (pattern.test(line)) found++;
    }
  }
  return found;
}
