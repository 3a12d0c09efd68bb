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
  value = temper.SMALL_INTS[value] or temper.admit_int(value, "value")
  return setmetatable({ value = value }, Digits)
end

Digits.__shown = { "value" }

---@class tokens.Sign: tokens.Token
---@field text string

local Sign = temper.type("tokens.Sign", Token)
exports.Sign = Sign

---@param text string
---@return tokens.Sign
function Sign.new(text)
  if type(text) ~= "string" then
    text = temper.admit(text, "text", "String")
  end
  return Sign.new_unchecked(text)
end

---@param text string
---@return tokens.Sign
function Sign.new_unchecked(text)
  return setmetatable({ text = text }, Sign)
end

---@param negative boolean
---@return tokens.Sign
function Sign.of(negative)
  if type(negative) ~= "boolean" then
    negative = temper.admit(negative, "negative", "Boolean")
  end
  return negative and Sign.new_unchecked("-") or Sign.plus
end

Sign.__shown = { "text" }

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
---@field _own_label string # For generated code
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
  limit = temper.SMALL_INTS[limit] or temper.admit(limit, "limit", "Int?")
  limit = limit ~= temper.null and limit or 2
  return setmetatable({ _items = temper.new_list_builder(), _room = limit, _own_label = "tray" }, Tray)
end

--- What the tray is called.
function Tray.get:label()
  return self._own_label
end

function Tray.set:label(label)
  if type(label) ~= "string" then
    label = temper.admit(label, "label", "String")
  end
  self._own_label = label
end

function Tray.get:size()
  return #self._items
end

--- The most items that the tray takes. It is never less than `size`.
function Tray.get:limit()
  return self._room
end

function Tray.set:limit(wanted)
  wanted = temper.SMALL_INTS[wanted] or temper.admit_int(wanted, "wanted")
  self._room = math.max(wanted, self.size)
end

function Tray.methods:put(item)
  if Tray.methods._hasRoom(self) then
    self._items[#self._items + 1] = temper.or_null(item)
  end
end

function Tray.methods:_hasRoom()
  return self.size < self._room
end

Tray.__shown = { "label", "size", "limit" }

Token.__cases = { Digits, Sign }

---@param token tokens.Token
---@return string
function exports.spell(token)
  if temper.NULLS[token or temper.null] then
    temper.admit(token, "token", "Object")
  end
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
Sign.plus = Sign.new_unchecked("+")

return exports
