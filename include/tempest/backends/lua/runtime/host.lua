-- What Temper needs of its host: a console, dates and HTTP.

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

---@class temper.HttpRequest
---@field url string
---@field method string
---@field body string?
---@field content_type string?

---@class temper.HttpReply
---@field status integer
---@field body any A string, or null.
---@field content_type any A string, or null.

temper.HttpReply = temper.type("HttpReply")

---@param request temper.HttpRequest
---@return temper.HttpReply?
local function send_by_luasocket(request)
  local is_installed, http = pcall(require, "socket.http")
  if not is_installed then
    error("std/net needs LuaSocket, or a client given to temper.set_net_client", 0)
  end
  local ltn12, body, pieces = require("ltn12"), request.body, {}
  local ok, was_sent, status, headers = pcall(http.request, {
    url = request.url,
    method = request.method,
    headers = { ["content-type"] = request.content_type, ["content-length"] = body and #body },
    source = body and ltn12.source.string(body),
    sink = ltn12.sink.table(pieces),
  })
  if not (ok and was_sent) then
    return nil
  end
  return { status = status, content_type = headers and headers["content-type"], body = table.concat(pieces) }
end

local client = send_by_luasocket

---Replaces LuaSocket. The client makes one request, and gives `nil` if no reply comes.
---@param send fun(request: temper.HttpRequest): temper.HttpReply?
function temper.set_net_client(send)
  client = send
end

---@param value any
---@return string?
local function given(value)
  return value ~= temper.null and value or nil
end

---@param bytes any
---@return any
local function text_or_null(bytes)
  return given(bytes) and temper.is_utf8(bytes) and bytes or temper.null
end

---@param url string
---@param method string
---@param body any
---@param content_type any
---@return temper.Promise
function temper.http_send(url, method, body, content_type)
  local builder = temper.new_promise_builder()
  local request = { url = url, method = method, body = given(body), content_type = given(content_type) }
  temper.when_idle(function()
    -- A line break would start a header of its own.
    local reply = not (url .. (request.content_type or "")):find("[\r\n]") and client(request)
    if not reply then
      return builder:breakPromise()
    end
    local text, text_type = text_or_null(reply.body), text_or_null(reply.content_type)
    builder:complete(setmetatable({ status = reply.status, body = text, content_type = text_type }, temper.HttpReply))
  end)
  return builder.promise
end
