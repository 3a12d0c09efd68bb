-- What hand.lua does, with the checks that the library makes.

local checked = {}

local type = type

local function is_int(value)
  return type(value) == "number" and value % 1 == 0 and value >= -2147483648 and value <= 2147483647
end

function checked.clamp(value, low, high)
  if not (is_int(value) and is_int(low) and is_int(high)) then
    error("value, low and high must be integers", 2)
  elseif value < low then
    return low
  elseif value > high then
    return high
  end
  return value
end

function checked.qualify(scope, name)
  if type(scope) ~= "string" or type(name) ~= "string" then
    error("scope and name must be strings", 2)
  elseif scope == "" then
    return name
  end
  return scope .. "." .. name
end

function checked.countAbove(values, limit)
  if type(values) ~= "table" or not is_int(limit) then
    error("values must be a list, and limit an integer", 2)
  end
  local count = 0
  for _, value in ipairs(values) do
    if not is_int(value) then
      error("values must hold integers", 2)
    elseif value > limit then
      count = count + 1
    end
  end
  return count
end

return checked
