-- Usage: main.lua generated|hand NAME SIZE ROUNDS

local side, name, size, rounds = ...
local run = side == "hand" and require("hand")[name] or require("workloads/" .. name).run
for _ = 1, tonumber(rounds) do
  print(run(tonumber(size)))
end
