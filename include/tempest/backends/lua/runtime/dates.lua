-- tempest:if dates
-- Dates, with Lua's `==`, `<`, `<=` and `tostring`.

---@class temper
local temper = require("temper-core/base")

---@class temper.Date
---@field year integer
---@field month integer
---@field day integer

temper.Date = temper.type("Date")

local MONTH_LENGTHS = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 }

---@param year integer
---@param month integer
---@param day integer
---@return temper.Date?
function temper.date(year, month, day)
  local is_leap = year % 4 == 0 and (year % 100 ~= 0 or year % 400 == 0)
  if day < 1 or day > (month == 2 and is_leap and 29 or MONTH_LENGTHS[month] or 0) then
    return nil
  end
  return setmetatable({ year = year, month = month, day = day }, temper.Date)
end

---@param year integer
---@param month integer
---@param day integer
---@return temper.Date
function temper.Date.new(year, month, day)
  return temper.checked(temper.date(year, month, day))
end

---@return temper.Date
function temper.today()
  local now = os.date("!*t") --[[@as temper.Date]]
  return temper.Date.new(now.year, now.month, now.day)
end

---@param other temper.Date
---@return integer
function temper.Date.methods:compare(other)
  local years, months = self.year - other.year, self.month - other.month
  return temper.compare(years ~= 0 and years or months ~= 0 and months or self.day - other.day, 0)
end

---@param other temper.Date
---@return boolean
function temper.Date.methods:equals(other)
  return self.year == other.year and self.month == other.month and self.day == other.day
end

---@return string
function temper.Date.methods:toString()
  return string.format("%s%04d-%02d-%02d", self.year < 0 and "-" or "", math.abs(self.year), self.month, self.day)
end

temper.define_equality(temper.Date, "equals")
temper.define_ordering(temper.Date, "compare")
