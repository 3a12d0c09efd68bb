local temper = require("temper-core")

local exports = {}

--- A piece of a sum.
---@class tokens.Token

local Token = temper.type("tokens.Token")
exports.Token = Token

---@class tokens.Digits: tokens.Token
---@field value integer

local Digits = temper.type("tokens.Digits", Token)
exports.Digits = Digits

---@param value integer
---@return tokens.Digits
function Digits.new(value)
  return setmetatable({ value = value }, Digits)
end

---@class tokens.Sign: tokens.Token
---@field text string

local Sign = temper.type("tokens.Sign", Token)
exports.Sign = Sign

---@param text string
---@return tokens.Sign
function Sign.new(text)
  return setmetatable({ text = text }, Sign)
end

---@param negative boolean
---@return tokens.Sign
function Sign.of(negative)
  return negative and Sign.new("-") or Sign.plus
end

--- Something that holds items.
---@class tokens.Holder
---@field size integer
---@field isEmpty boolean
---@field put fun(self, item: any)
---@field putBoth fun(self, first: any, second: any)

local Holder = temper.type("tokens.Holder")
exports.Holder = Holder

function Holder.get:isEmpty()
  return self.size == 0
end

function Holder.methods:putBoth(first, second)
  self:put(first)
  self:put(second)
end

--- Holds items up to a limit, and drops the rest.
---@class tokens.Tray: tokens.Holder
---@field package _items any[]
---@field package _room integer
---@field label string
---@field size integer
---@field limit integer
---@field put fun(self, item: any)
---@field package _hasRoom fun(self): boolean

local Tray = temper.type("tokens.Tray", Holder)
exports.Tray = Tray

---@param limit? integer|temper.Null
---@return tokens.Tray
function Tray.new(limit)
  limit = limit ~= temper.null and limit or 2
  return setmetatable({ _items = temper.new_list_builder(), _room = limit, label = "tray" }, Tray)
end

function Tray.get:size()
  return #self._items
end

--- The most items that the tray takes. It is never less than `size`.
function Tray.get:limit()
  return self._room
end

function Tray.set:limit(wanted)
  self._room = math.max(wanted, self.size)
end

function Tray.methods:put(item)
  if self:_hasRoom() then
    self._items[#self._items + 1] = temper.or_null(item)
  end
end

function Tray.methods:_hasRoom()
  return self.size < self._room
end

---@param token tokens.Token
---@return string
function exports.spell(token)
  ---@cast token +tokens.Digits, +tokens.Sign
  if getmetatable(token) == Digits then
    return tostring(token.value)
  elseif getmetatable(token) == Sign then
    return token.text
  else
    error("no case matched")
  end
end

--- The sign of addition.
Sign.plus = Sign.new("+")

return exports
