-- What Temper needs of its host: a console.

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
