local hand = {}

function hand.clamp(value, low, high)
  if value < low then
    return low
  elseif value > high then
    return high
  end
  return value
end

function hand.qualify(scope, name)
  if scope == "" then
    return name
  end
  return scope .. "." .. name
end

function hand.countAbove(values, limit)
  local count = 0
  for _, value in ipairs(values) do
    if value > limit then
      count = count + 1
    end
  end
  return count
end

return hand
