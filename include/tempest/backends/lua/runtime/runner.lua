-- Runs a library as a program, or its tests.
--
--     lua temper-core/runner.lua MODULE... [--report FILE TEST_MODULE... | -- ARGUMENT...]

local temper = require("temper-core")

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

---@param text string
---@return string
local function as_xml(text)
  return (text:gsub('[%z\1-\31&<>"]', function(letter)
    return ENTITIES[letter] or string.format(letter:find("[\t\r\n]") and "&#%d;" or "[0x%x]", letter:byte())
  end))
end

---@param test fun(): any Gives the text of its failure, or null.
---@return string? failure
local function failure_of(test)
  local ok, failure = pcall(function()
    local result = test()
    -- tempest:if async net
    temper.run_async()
    -- tempest:end
    return result
  end)
  return not (ok and temper.is_null(failure)) and tostring(failure) or nil
end

---@param module string
---@return { name: string, run: function }[] tests In the order of their text.
local function tests_of(module)
  local tests = {}
  for name, run in pairs(require(module)) do
    tests[#tests + 1] = { name = name, run = run, line = debug.getinfo(run, "S").linedefined }
  end
  table.sort(tests, function(left, right) return left.line < right.line end)
  return tests
end

---Writes JUnit XML.
---@param path string
---@param modules string[] Each gives a table of its tests.
---@return boolean has_passed
local function run_tests(path, modules)
  local cases, failures = {}, 0
  for _, module in ipairs(modules) do
    for _, test in ipairs(tests_of(module)) do
      local failure = failure_of(test.run)
      local detail = ""
      if failure then
        failures, detail = failures + 1, '<failure message="' .. as_xml(failure) .. '"/>'
        io.stderr:write(module, ".", test.name, ": ", failure, "\n")
      end
      local names = 'classname="' .. as_xml(module) .. '" name="' .. as_xml(test.name) .. '"'
      cases[#cases + 1] = "<testcase " .. names .. ">" .. detail .. "</testcase>\n"
    end
  end
  local report = assert(io.open(path, "wb"))
  assert(report:write(
    '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n',
    '<testsuite name="tests" tests="' .. #cases .. '" failures="' .. failures .. '">\n',
    table.concat(cases),
    "</testsuite>\n</testsuites>\n"
  ))
  assert(report:close())
  return failures == 0
end

---Lua 5.1 would not show an error that is a table.
---@param failure any
---@return string
local function report_of(failure)
  return temper.is_bubble(failure) and tostring(failure) or debug.traceback(tostring(failure), 2)
end

local words, modules = { ... }, {}
while words[1] and words[1] ~= "--report" and words[1] ~= "--" do
  modules[#modules + 1] = table.remove(words, 1)
end
local option = table.remove(words, 1)
-- tempest:if process
temper.set_arguments(option == "--" and words or {})
-- tempest:end

local function run_modules()
  for _, module in ipairs(modules) do
    require(module)
  end
  -- tempest:if async net
  temper.run_async()
  -- tempest:end
end

io.stdout:setvbuf("line")
local has_run, report = xpcall(run_modules, report_of)
if not has_run then
  io.stderr:write(tostring(report), "\n")
  os.exit(1)
end
if option == "--report" and not run_tests(words[1], temper.list_slice(words, 1, #words)) then
  os.exit(1)
end
