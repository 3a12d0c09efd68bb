-- tempest:if net
-- One HTTP request through LuaSocket. It is loaded at the first request.
--
-- `http.request` would take `103 Early Hints` for the reply and drop the body of a 408, so this uses its steps.

local is_installed, http = pcall(require, "socket.http")
if not is_installed then
  error("std/net needs LuaSocket, or a client given to temper.set_net_client", 0)
end

local ltn12 = require("ltn12")
local socket = require("socket")
local urls = require("socket.url")
local inflate = require("temper-core/inflate")
local secure = require("temper-core/tls")

---Stands for a socket whose calls must all end by `deadline`.
---@param connection any
---@param deadline number
---@return table
local function limited(connection, deadline)
  local wrapper = { settimeout = function() return 1 end }
  for _, name in ipairs({ "connect", "send", "receive" }) do
    wrapper[name] = function(_, ...)
      local left = deadline - socket.gettime()
      if left <= 0 then
        return nil, "timeout"
      end
      connection:settimeout(left, "t")
      return connection[name](connection, ...)
    end
  end
  function wrapper.secure(host)
    connection = secure(connection, host, math.max(deadline - socket.gettime(), 0))
  end
  function wrapper.close()
    return connection:close()
  end
  return wrapper
end

---Leaves a coding that it does not know for std/net to refuse.
---@param content string
---@param codings string
---@return string
local function decoded(content, codings)
  local earlier, last = codings:match("^(.*),(.*)$")
  local coding = (last or codings):lower():match("%S+")
  if coding == "gzip" or coding == "x-gzip" then
    content = inflate.gzip(content)
  elseif coding == "deflate" then
    content = inflate.deflate(content)
  end
  return earlier and decoded(content, earlier) or content
end

---Raises an error if no reply comes.
---@param request temper.HttpRequest
---@param connection table
---@return temper.HttpAnswer
local function exchange(request, connection)
  local scheme, authority, path = request.url:match("^(https?)://([^/]+)([^#]*)")
  local server = urls.parse(scheme .. "://" .. authority, { port = scheme == "https" and 443 or 80 })
  local target = path == "" and "/" or path
  if http.PROXY and scheme == "http" then
    server = urls.parse(http.PROXY, { port = 3128 })
    target = scheme .. "://" .. authority .. target
  end
  local steps = http.open(server.host, server.port, function() return connection end)
  if scheme == "https" then
    connection.secure(server.host)
  end
  local sent = {
    ["host"] = authority,
    ["user-agent"] = "temper",
    ["accept"] = "*/*",
    ["accept-encoding"] = "gzip, deflate",
    ["connection"] = "close",
    ["content-type"] = request.content_type,
    ["content-length"] = request.body and #request.body,
  }
  steps:sendrequestline(request.method, target)
  steps:sendheaders(sent)
  assert(connection:send(request.body or ""))
  local status, headers
  repeat
    status = assert(steps:receivestatusline())
    headers = steps:receiveheaders()
  until status >= 200
  local pieces = {}
  if request.method ~= "HEAD" and status ~= 204 and status ~= 304 then
    steps:receivebody(headers, (ltn12.sink.table(pieces)))
  end
  local body = decoded(table.concat(pieces), headers["content-encoding"] or "")
  return { status = status, content_type = headers["content-type"], headers = headers, body = body }
end

---@param request temper.HttpRequest
---@return temper.HttpAnswer?
return function(request)
  local plain = socket.tcp()
  if not plain then
    return nil
  end
  local connection = limited(plain, socket.gettime() + request.seconds)
  local is_answered, answer = pcall(exchange, request, connection)
  pcall(connection.close)
  return is_answered and answer or nil
end
