-- What Temper needs of its host: a console and dates.

---@class temper
local temper = require("temper-core/base")

---@type fun(line: string)
local logger = function(line) io.stdout:write(line, "\n") end

---Sends `console.log` elsewhere than to the standard output.
---@param write fun(line: string)
function temper.set_logger(write)
  logger = write
end

---@param line string
function temper.log(line)
  logger(line)
end

temper.Console = temper.type("Console")

---@param line string
function temper.Console.methods.log(_, line)
  logger(line)
end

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
