-- Building and scanning a string, and counting in a map.
---@param count integer
---@return integer
local function count_words(count)
  local parts = {}
  for i = 0, count - 1 do parts[i + 1] = "w" .. i * 31 % 5003 .. " " end
  local text = table.concat(parts)
  local seen, hash, byte = {}, 0, string.byte
  for word in (text .. " "):gmatch("([^ ]*) ") do
    local before = seen[word]
    if not before then hash = hash + 1 end
    seen[word] = (before or 0) + 1
  end
  for i = 1, #text do hash = (hash * 31 + byte(text, i)) & 0xFFFFF end
  return hash
end

local total = 0
for round = 0, 19 do total = total + count_words(50000 + round) end
print(total)
