-- Sorting with a closure.
---@param count integer
---@param mask integer
---@return integer
local function median(count, mask)
  local items, seed = {}, 1
  for i = 1, count do
    seed = seed * 75 % 65537
    items[i] = seed
  end
  table.sort(items, function(a, b) return a ~ mask < b ~ mask end)
  return items[count // 2 + 1]
end

local total = 0
for round = 0, 9 do total = total + median(50000, round * 999) end
print(total)
