-- tempest:if net
-- The requests of std/net, through LuaSocket or the host's own client.

---@class temper
local temper = require("temper-core/base")

---Exactly one request: std/net follows redirects itself.
---@class temper.HttpRequest
---@field url string
---@field method string
---@field body string?
---@field content_type string?
---@field seconds number How long the whole reply may take.

---What a client gives.
---@class temper.HttpAnswer
---@field status integer
---@field body string? Its bytes, with any gzip or deflate coding undone.
---@field content_type string?
---@field headers table<string, string>? A redirect needs its `location` here.

---@class temper.HttpReply
---@field status integer
---@field body any A string, or null unless the content is UTF-8.
---@field content_type any A string, or null.
---@field headers string
---@field content string

temper.HttpReply = temper.type("HttpReply")

---@type fun(request: temper.HttpRequest): temper.HttpAnswer?
local client = function(request) return require("temper-core/http")(request) end

---Replaces LuaSocket. The client makes one request, and gives `nil` if no reply comes.
---@param send fun(request: temper.HttpRequest): temper.HttpAnswer?
function temper.set_net_client(send)
  client = send
end

---@param value any
---@return string?
local function given(value)
  return value ~= temper.null and value or nil
end

---@param bytes string?
---@return any
local function text_or_null(bytes)
  return bytes and temper.is_utf8(bytes) and bytes or temper.null
end

---@type table<string, string>
local LATIN1 = {}
for byte = 0x80, 0xFF do
  LATIN1[string.char(byte)] = string.char(0xC0 + math.floor(byte / 64), 0x80 + byte % 64)
end

---@param bytes string
---@return string
local function from_latin1(bytes)
  return (bytes:gsub("[\128-\255]", LATIN1))
end

---@param reply temper.HttpReply
---@return string text One code point for each byte of the body.
function temper.http_bytes(reply)
  return from_latin1(reply.content)
end

---@param answer temper.HttpAnswer
---@return temper.HttpReply
local function reply_of(answer)
  local lines = {}
  for name, value in pairs(answer.headers or {}) do
    lines[#lines + 1] = name .. ": " .. value .. "\n"
  end
  return setmetatable({
    status = answer.status,
    body = text_or_null(given(answer.body)),
    content_type = text_or_null(given(answer.content_type)),
    headers = from_latin1(table.concat(lines)),
    content = given(answer.body) or "",
  }, temper.HttpReply)
end

---@param url string
---@param method string
---@param body any
---@param content_type any
---@param milliseconds integer
---@return temper.Promise
function temper.http_send(url, method, body, content_type, milliseconds)
  local builder = temper.new_promise_builder()
  local request = {
    url = url,
    method = method,
    body = given(body),
    content_type = given(content_type),
    seconds = milliseconds / 1000,
  }
  temper.when_idle(function()
    -- A line break would start a header of its own.
    local answer = not (url .. (request.content_type or "")):find("[\r\n]") and client(request)
    if not answer then
      return builder:breakPromise()
    end
    builder:complete(reply_of(answer))
  end)
  return builder.promise
end
