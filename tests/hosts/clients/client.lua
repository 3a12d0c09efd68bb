-- Uses `flags` and `rollout` as a Lua programmer would.

local flags = require("flags")
local json = require("acme-std/json")
local rollout = require("rollout")
local temper = require("acme-runtime")

local function expect(actual, wanted)
  if actual ~= wanted then
    error("expected " .. tostring(wanted) .. ", not " .. tostring(actual), 2)
  end
end

---@return any
local function failure_of(...)
  local ok, problem = pcall(...)
  expect(ok, false)
  return problem
end

local function expect_refusal(message, ...)
  expect(failure_of(...):match("^.-:%d+: (.*)$") or failure_of(...), message)
end

-- Equality, order and text.
local versions = { flags.Version(2, 0), flags.Version(1, 10, "-rc"), flags.Version(1, 9) }
table.sort(versions)
expect(("%s %s %s"):format(tostring(versions[1]), tostring(versions[2]), tostring(versions[3])), "1.9 1.10-rc 2.0")
expect(flags.Version(1, 10) == versions[2] and versions[2] <= flags.Version(1, 10), true)
expect(temper.describe(versions[2]), 'Version(major = 1, minor = 10, label = "-rc")')

local ada = flags.User("ada", nil, 0.75)
expect(ada, flags.User("ada", temper.null, 0.75))
expect(ada == flags.User("ada", "core", 0.75) or ada == versions[1] or ada == temper.null or ada == {}, false)
expect(tostring(ada), 'User(name = "ada", team = null, score = 0.75, isHigh = true)')
expect(failure_of(function() return versions[1] < ada end):match("attempt to compare"), "attempt to compare")

local pro = flags.Both(flags.Everyone(), flags.HasTrait("plan", "pro"))
expect(pro, flags.Both(flags.Everyone(), flags.HasTrait("plan", "pro")))
expect(flags.Percent(5) == flags.Everyone(), false)

-- A match that lacks a case is refused.
local explain
explain = temper.matcher(flags.Rule, {
  [flags.Everyone] = function() return "all" end,
  [flags.Percent] = function(rule) return rule.share .. "%" end,
  [flags.HasTrait] = function(rule) return rule.key .. "=" .. rule.wanted end,
  [flags.Both] = function(rule) return explain(rule.left) .. " and " .. explain(rule.right) end,
})
expect(explain(pro), "all and plan=pro")
expect_refusal("no handler for flags.Percent", temper.matcher, flags.Rule, { [flags.Everyone] = print })
expect_refusal("flags.Rule is sealed, so Mine cannot implement it", temper.type, "Mine", flags.Rule)

-- Plain tables and closures, an interface, and errors.
local heard = {}
local listener = { prefix = "> ", heard = function(_, message) heard[#heard + 1] = message end }
local tags = { "ui" }
local dark = flags.Flag("dark", pro, tags)
local registry = flags.Registry({ dark, flags.Flag("beta", flags.Percent(0)) }, listener)
expect(registry:isOn("dark", ada, { plan = "pro" }), true)
expect(registry:isOn("dark", ada, temper.Map({ plan = "free" })), false)
expect(table.concat(heard, ", "), "> dark true, > dark false")
expect(table.concat(registry:names(function(flag) return #flag.tags == 0 end)), "beta")
expect(flags.keysOf({ b = "", a = "", C = "" }), "C,a,b")
expect(flags.keysOf(temper.Map({ { key = "b", value = "" }, { key = "a", value = "" } })), "b,a")

local unknown = failure_of(registry.isOn, registry, "none", ada, {})
expect(temper.is(unknown, flags.UnknownFlag) and unknown.flag, "none")
expect(flags.attempt(temper.bubble, 7), 7)
expect(failure_of(flags.attempt, function() error("mine", 0) end, 7), "mine")

-- The library's lists and maps are its own.
tags[1] = "changed"
dark.tags[1] = "changed"
table.remove(registry.flags)
expect(dark.tags[1] .. #registry.flags, "ui2")
local owners = { web = { "ada" } }
dark.owners = owners
owners.web[1] = "changed"
dark.owners.by_key.web[1] = "changed"
dark.replacement = dark
expect(tostring(dark), 'Flag(name = "dark", rule = ' .. tostring(pro)
  .. ', tags = {"ui"}, owners = {["web"] = {"ada"}}, weight = 1, replacement = Flag(...))')

-- Numbers are converted, and mistakes are refused.
expect(tostring(flags.add(3.0, 70000.0)) .. " " .. tostring(flags.total({ 1.0, 2 })), "70003 3")
expect(flags.User("ada", nil, 3).score .. "", 3.0 .. "")
expect_refusal("left must be an integer, not 1.5", flags.add, 1.5, 1)
expect_refusal("right must be from -2147483648 to 2147483647, not 2147483648", flags.add, 1, 2147483648)
expect_refusal("value must be a number, not string", flags.half, "1")
expect_refusal("name must be a string, not nil", flags.greet, nil)
expect_refusal("weights[2] must be an integer, not string", flags.total, { 1, "2" })
expect_refusal("weights must be a list, not table", flags.total, { heavy = 1 })
expect_refusal("an item of weights must be an integer, not 0.5", flags.first, { 0.5 })
expect_refusal('traits["plan"] must be a string, not 1', flags.keysOf, { plan = 1 })
expect_refusal("traits has a key that must be a string, not 1", flags.keysOf, { "plan" })
expect_refusal("rule must not be null", flags.Flag, "x", temper.null)
expect_refusal("weight must be an integer, not 0.5", function() dark.weight = 0.5 end)
expect(failure_of(function() flags.add(0.5, 1) end):match("client%.lua"), "client.lua")

-- Values pass between the libraries and std.
local step = rollout.widen(dark, { 10, 15 }, flags.launchDay())
expect(step.flag.rule, flags.Percent(25))
expect(step.day == temper.Date(2024, 2, 29) and step.day < temper.Date(2024, 3, 1) and tostring(step.day), "2024-02-29")
expect(rollout.compact(flags.settings("[1, 2]")) .. rollout.compact(json.parseJson("{ }")), "[1,2]{}")
expect(flags.Probe().seen, 1)

print("done")
