-- Usage: main.lua generated|hand|checked NAME SIZE ROUNDS

local side, name, size, rounds = ...
local library = require(side == "generated" and "calls" or side)
local clamp, qualify, countAbove = library.clamp, library.qualify, library.countAbove

local names, values = {}, {}
for k = 0, 15 do
  names[k + 1] = "flag" .. k
end
for k = 0, 999 do
  values[k + 1] = k * 7 % 1000
end

local workloads = {}

function workloads.numbers(count)
  local sum = 0
  for i = 0, count - 1 do
    sum = (sum + clamp(i % 1000, 100, 900)) % 1000003
  end
  return sum
end

function workloads.strings(count)
  local sum = 0
  for i = 0, count - 1 do
    sum = (sum + #qualify("checkout", names[i % 16 + 1])) % 1000003
  end
  return sum
end

function workloads.list(count)
  local sum = 0
  for i = 0, count - 1 do
    sum = (sum + countAbove(values, i % 1000)) % 1000003
  end
  return sum
end

for _ = 1, tonumber(rounds) do
  print(workloads[name](tonumber(size)))
end
