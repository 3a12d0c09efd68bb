-- The workloads, written for Lua 5.4, with its integers and bitwise operators.

local byte, concat, floor, sqrt, sub = string.byte, table.concat, math.floor, math.sqrt, string.sub

local hand = {}

function hand.hashing(size)
  local state, hash = 88172645, 0x811C9DC5
  for i = 0, size * 1000 - 1 do
    state = state ~ (state << 13 & 0xFFFFFFFF)
    state = state ~ (state >> 17)
    state = state ~ (state << 5 & 0xFFFFFFFF)
    hash = (hash ~ (state & 255)) * 16777619 & 0xFFFFFFFF
    if i % 7 == 0 then
      hash = hash + i // 7
    end
  end
  return (hash + 0x80000000 & 0xFFFFFFFF) - 0x80000000
end

function hand.floats(size)
  local checksum = 0
  for ball = 0, size - 1 do
    local x, y = 0.0, 1.0 + ball % 50 * 0.25
    local vx, vy = 3.0 + ball % 7, 0.0
    for _ = 1, 1000 do
      local drag = 0.002 * sqrt(vx * vx + vy * vy)
      vx = vx - drag * vx * 0.01
      vy = vy - (9.81 + drag * vy) * 0.01
      x = x + vx * 0.01
      y = y + vy * 0.01
      if y < 0.0 then
        y = -y
        vy = -vy * 0.9
      end
      if x > 10.0 or x < 0.0 then
        vx = -vx
      end
    end
    checksum = (checksum + floor((x + y + 1.0) * 1000.0)) % 1000003
  end
  return checksum
end

local function class()
  local made = {}
  made.__index = made
  return made
end

local Account = class()

function Account.new(balance)
  return setmetatable({ balance = balance, transfers = 0 }, Account)
end

function Account:send(to, amount)
  if self.balance < amount then
    return false
  end
  self.balance = self.balance - amount
  to.balance = to.balance + amount
  self.transfers = self.transfers + 1
  return true
end

function hand.objects(size)
  local accounts = {}
  for i = 1, 64 do
    accounts[i] = Account.new(499 + i)
  end
  local checksum, seed = 0, 1
  for _ = 1, size * 1000 do
    seed = seed * 75 % 65537
    if not accounts[(seed & 63) + 1]:send(accounts[(seed >> 6 & 63) + 1], seed & 127) then
      checksum = checksum + 1
    end
  end
  for _, account in ipairs(accounts) do
    checksum = (checksum * 31 + account.balance + account.transfers) % 1000003
  end
  return checksum
end

local Constant, Unknown, Sum, Product = class(), class(), class(), class()

function Constant:evaluate()
  return self.value
end

function Unknown.evaluate(_, x)
  return x
end

function Sum:evaluate(x)
  return (self.left:evaluate(x) + self.right:evaluate(x)) & 0x7FFF
end

function Product:evaluate(x)
  return (self.left:evaluate(x) * self.right:evaluate(x) + 1) & 0x7FFF
end

local function grow(depth, seed)
  if depth == 0 then
    return seed & 2 == 0 and setmetatable({}, Unknown) or setmetatable({ value = seed }, Constant)
  end
  local left = grow(depth - 1, (seed * 5 + 1) & 1023)
  local right = grow(depth - 1, (seed * 3 + 2) & 1023)
  return setmetatable({ left = left, right = right }, seed & 1 == 0 and Sum or Product)
end

function hand.dispatch(size)
  local checksum = 0
  for i = 0, size - 1 do
    local term = grow(6, i & 1023)
    for x = 0, 7 do
      checksum = (checksum + term:evaluate(x)) % 1000003
    end
  end
  return checksum
end

local function escape(text)
  local parts, start = {}, 1
  for i = 1, #text do
    local c = byte(text, i)
    if c == 60 or c == 38 then
      parts[#parts + 1] = sub(text, start, i - 1)
      parts[#parts + 1] = c == 60 and "&lt;" or "&amp;"
      start = i + 1
    end
  end
  parts[#parts + 1] = sub(text, start)
  return concat(parts)
end

function hand.strings(size)
  local checksum = 0
  for round = 0, size - 1 do
    local page = {}
    for i = 0, 19 do
      page[i + 1] = "<li>café " .. round + i .. " & crème brûlée</li> "
    end
    local words = 0
    for _, c in utf8.codes(escape(concat(page))) do
      if c == 32 then
        words = words + 1
      end
      checksum = (checksum * 31 + c) & 0xFFFFF
    end
    checksum = checksum + words
  end
  return checksum
end

function hand.maps(size)
  local words = {}
  for i = 0, 1023 do
    words[i + 1] = "word" .. i * 7
  end
  local counts, last_seen = {}, {}
  local checksum, seed = 0, 1
  for i = 0, size * 500 - 1 do
    seed = seed * 75 % 65537
    local word = words[(seed & 1023) + 1]
    counts[word] = (counts[word] or 0) + 1
    local key = seed & 8191
    checksum = (checksum + i - (last_seen[key] or i)) % 1000003
    last_seen[key] = i
  end
  for _ in pairs(counts) do
    checksum = checksum + 1
  end
  return checksum + (counts.word7 or 0)
end

-- `table.sort` is not stable, so ties go by id.
local function ranks_before(a, b)
  return a.score > b.score or (a.score == b.score and a.id < b.id)
end

function hand.sorting(size)
  local checksum, seed = 0, 1
  for round = 0, size - 1 do
    local entries, kept, ids = {}, {}, {}
    for id = 0, 199 do
      seed = seed * 75 % 65537
      entries[id + 1] = { score = seed & 1023, id = id }
    end
    local least = round & 127
    for _, entry in ipairs(entries) do
      if entry.score >= least then
        kept[#kept + 1] = entry
      end
    end
    table.sort(kept, ranks_before)
    for i = 1, #kept do
      ids[i] = kept[i].id
    end
    for _, id in ipairs(ids) do
      checksum = (checksum * 31 + id) % 1000003
    end
  end
  return checksum
end

local function parse_number(text, from)
  if from > #text then
    return nil
  end
  local value = 0
  for i = from, #text do
    local digit = byte(text, i) - 48
    if digit < 0 or digit > 9 then
      return nil
    end
    value = value * 10 + digit
  end
  return value
end

local function parse_setting(line)
  local equals = line:find("=", 1, true)
  return equals and parse_number(line, equals + 1)
end

function hand.parsing(size)
  local lines = { "width=1280", "height=720", "depth", "rate=60", "gamma=2.2", "level=9", "name=", "seed=123456" }
  local checksum = 0
  for _ = 1, size * 25 do
    for _, line in ipairs(lines) do
      checksum = (checksum + (parse_setting(line) or 1)) % 1000003
    end
  end
  return checksum
end

local function collatz(n)
  return coroutine.wrap(function()
    while n ~= 1 do
      coroutine.yield(n)
      n = n & 1 == 0 and n >> 1 or 3 * n + 1
    end
  end)
end

local function odd(source)
  return coroutine.wrap(function()
    for item in source do
      if item & 1 == 1 then
        coroutine.yield(item)
      end
    end
  end)
end

function hand.generators(size)
  local checksum = 0
  for i = 0, size * 5 - 1 do
    for item in odd(collatz(2 + i % 10000)) do
      checksum = (checksum + item) % 1000003
    end
  end
  return checksum
end

return hand
