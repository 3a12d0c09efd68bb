-- Integer loops over a list.
---@param limit integer
---@return integer
local function sum_of_primes(limit)
  local composite = {}
  for i = 1, limit do composite[i] = false end
  local total = 0
  for i = 2, limit - 1 do
    if not composite[i] then
      total = (total + i) % 1000003
      for j = i + i, limit - 1, i do composite[j] = true end
    end
  end
  return total
end

local total = 0
for round = 0, 99 do total = total + sum_of_primes(50000 + round) end
print(total)
