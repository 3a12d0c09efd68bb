-- A match on the cases of a sealed interface, which lists them in `__cases`.

---@class temper
local temper = require("temper-core/base")

---@param wanted temper.Type
---@param handlers table<temper.Type, function>
---@return temper.Type? case One at or below `wanted` that has no handler.
local function find_unhandled(wanted, handlers)
  if handlers[wanted] then
    return nil
  end
  for _, case in ipairs(wanted.__cases or {}) do
    local unhandled = find_unhandled(case, handlers)
    if unhandled then
      return unhandled
    end
  end
  return not wanted.__cases and wanted or nil
end

---@param wanted temper.Type
---@param handlers table<temper.Type, function>
---@param value any
---@return function? handler Of the value's lowest type that has one.
local function find_handler(wanted, handlers, value)
  for _, case in ipairs(wanted.__cases or {}) do
    local handler = temper.is(value, case) and find_handler(case, handlers, value)
    if handler then
      return handler
    end
  end
  return handlers[wanted]
end

---Makes a function that calls the handler for its first argument's case. It raises an error at once if a case has
---none. A handler for the interface itself takes the cases that are left.
---@param sealed temper.Type
---@param handlers table<temper.Type, function>
---@return fun(value: any, ...: any): any
function temper.matcher(sealed, handlers)
  local unhandled = find_unhandled(sealed, handlers)
  if unhandled then
    error("no handler for " .. unhandled.__name, 2)
  end
  return function(value, ...)
    local handler = temper.is(value, sealed) and find_handler(sealed, handlers, value)
    if not handler then
      error(temper.describe(value) .. " is not a case of " .. sealed.__name, 2)
    end
    return handler(value, ...)
  end
end
