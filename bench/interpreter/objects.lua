-- Allocation and interface dispatch.
local Leaf, Fork = {}, {}
Leaf.__index, Fork.__index = Leaf, Fork

---@return integer
function Leaf:sum() return self.weight end

---@return integer
function Fork:sum() return self.left:sum() + self.right:sum() end

---@param depth integer
---@return table
local function grow(depth)
  if depth == 0 then return setmetatable({ weight = 1 }, Leaf) end
  return setmetatable({ left = grow(depth - 1), right = grow(depth - 1) }, Fork)
end

local total = 0
for _ = 1, 100 do total = total + grow(14):sum() end
print(total)
