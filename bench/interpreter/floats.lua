-- Float arithmetic: points of the Mandelbrot set.
---@param size integer
---@param step number
---@return integer
local function count_inside(size, step)
  local inside = 0
  for row = 0, size - 1 do
    for column = 0, size - 1 do
      local re, im = column * step - 1.5, row * step - 1.0
      local x, y, turns = 0.0, 0.0, 0
      while turns < 100 and x * x + y * y <= 4.0 do
        x, y = x * x - y * y + re, 2.0 * x * y + im
        turns = turns + 1
      end
      if turns == 100 then inside = inside + 1 end
    end
  end
  return inside
end

print(count_inside(400, 0.005))
