local temper = require("temper-core")

local exports = {}
local _unlisted = temper.unlisted(exports)
local largestUnchecked, parseRectangleOrNull, areasUnchecked

--- A figure in the plane.
---@class shapes.Shape
---@field area fun(self): number
---@field describe fun(self): string

local Shape = temper.type("shapes.Shape")
exports.Shape = Shape

function Shape.methods:describe()
  return "a shape of area " .. temper.float_text(self:area())
end

---@class shapes.Rectangle: shapes.Shape
---@field width number
---@field height number
---@field area fun(self): number

local Rectangle = temper.type("shapes.Rectangle", Shape)
exports.Rectangle = Rectangle

---@param width number
---@param height number
---@return shapes.Rectangle
function Rectangle.new(width, height)
  width = type(width) == "number" and width * 1.0 or temper.admit(width, "width", "Float64")
  height = type(height) == "number" and height * 1.0 or temper.admit(height, "height", "Float64")
  return Rectangle.new_unchecked(width, height)
end

---@param width number
---@param height number
---@return shapes.Rectangle
function Rectangle.new_unchecked(width, height)
  return setmetatable({ width = width, height = height }, Rectangle)
end

function Rectangle.methods:area()
  return self.width * self.height
end

Rectangle.__shown = { "width", "height" }

--- Counts the shapes that it is shown.
---@class shapes.Census
---@field package _seen integer
---@field count integer
---@field add fun(self, shape: shapes.Shape, least?: (number|temper.Null))

local Census = temper.type("shapes.Census")
exports.Census = Census

---@return shapes.Census
function Census.new()
  return setmetatable({ _seen = 0 }, Census)
end

function Census.get:count()
  return self._seen
end

function Census.methods:add(shape, least)
  if temper.NULLS[shape or temper.null] then
    temper.admit(shape, "shape", "Object")
  end
  least = type(least) == "number" and least * 1.0 or temper.admit(least, "least", "Float64?")
  least = least ~= temper.null and least or 0.0
  if not temper.float_lt(shape:area(), least) then
    self._seen = (self._seen + 1 + 0x80000000) % 0x100000000 - 0x80000000
  end
end

Census.__shown = { "count" }

--- The first of the largest shapes, or null if there are none.
---@param shapes shapes.Shape[]
---@return shapes.Shape|temper.Null
function exports.largest(shapes)
  shapes = temper.admit(shapes, "shapes", "List<Object>")
  return largestUnchecked(shapes)
end

---@param shapes shapes.Shape[]
---@return shapes.Shape|temper.Null
function largestUnchecked(shapes)
  local best = temper.null
  local bestArea = -1.0
  for _, shape in ipairs(shapes) do
    local area = shape:area()
    if area > bestArea or (area == bestArea or area ~= area) and temper.float_gt(area, bestArea) then
      best = shape
      bestArea = area
    end
  end
  return best
end
_unlisted.largestUnchecked = largestUnchecked

--- Reads a size such as `3x4`.
---@param text string
---@return shapes.Rectangle
---@throws temper.Bubble # if it fails
function exports.parseRectangle(text)
  if type(text) ~= "string" then
    text = temper.admit(text, "text", "String")
  end
  local result = parseRectangleOrNull(text)
  if temper.is_null(result) then
    error(temper.BUBBLE)
  else
    return result
  end
end

--- Reads a size such as `3x4`.
function parseRectangleOrNull(text)
  local sides = temper.split(text, "x")
  if #sides ~= 2 then
    return temper.null
  end
  local operand = sides[1] or temper.list_get(sides, 0)
  local value = temper.parse_float(operand)
  if value == nil then
    return temper.null
  end
  local operand2 = sides[2] or temper.list_get(sides, 1)
  local value2 = temper.parse_float(operand2)
  if value2 == nil then
    return temper.null
  end
  return Rectangle.new_unchecked(value, value2)
end

---@param sizes string[]
---@return number[]
function exports.areas(sizes)
  sizes = temper.admit(sizes, "sizes", "List<String>")
  return temper.copy(areasUnchecked(sizes), "List<Float64>")
end

---@param sizes string[]
---@return number[]
function areasUnchecked(sizes)
  return temper.list_map(sizes, function(size)
    local result = parseRectangleOrNull(size)
    if result == temper.null or result == nil then
      return 0.0
    end
    return result:area()
  end)
end
_unlisted.areasUnchecked = areasUnchecked

return exports
