-- Uses the installed packages as a Lua programmer would. Its argument names the runtime, if that is bundled.

local depot = require("depot")
local hosted = require("hosted")
local orders = require("orders")
local temper = require((...) or "temper-core")

local function expect(actual, wanted)
  if actual ~= wanted then
    error("expected " .. tostring(wanted) .. ", not " .. tostring(actual), 2)
  end
end

local function failure_of(...)
  local ok, problem = pcall(...)
  expect(ok, false)
  return problem
end

-- Classes.
local tea = depot.Item("tea", 250)
expect(tea.name .. tea.cents, "tea250")
expect(tea.note, temper.null)
expect(tostring(tea), "tea at 250")
tea.note = "green"
expect(tea.note, "green")

-- Interfaces and optional arguments.
local Voucher = temper.type("client.Voucher", depot.Priced)

function Voucher:constructor(worth)
  self.worth = worth
end

function Voucher.get:cents()
  return -self.worth
end

local goods = { tea, Voucher(30) }
expect(goods[1]:label() .. ", " .. goods[2]:label(), "250 cents, -30 cents")
expect(temper.is(goods[2], depot.Priced), true)
expect(temper.is(goods[2], depot.Item), false)
expect(orders.total(goods), 220)
expect(orders.total(goods, 20), 200)
expect(orders.total(goods, temper.null), 220)

-- Callbacks, nulls, lists, failures and variables.
local shelf, before = depot.Shelf(), depot.stocked
shelf:add(tea, 2)
shelf:add(depot.Item("salt", 80))
expect(table.concat(shelf:names(function(item) return item.cents > 100 end), " "), "tea tea")
expect(temper.is_null(shelf:find("rice")), true)
expect(orders.pick(shelf, { "tea" })[1], tea)
expect(failure_of(orders.pick, shelf, { "tea", "rice" }), temper.BUBBLE)
expect(depot.stocked, before + 3)
expect(orders.stockedSoFar(), before + 3)

-- Std.
expect(orders.toJson(depot.Item("thé", 250)), '{"thé":250}')

-- Promises.
local kept, lost = depot.Delivery(), depot.Delivery()
local receipt, refusal = orders.receipt(kept), orders.receipt(lost)
kept:arrive(tea)
lost:cancel()
expect(receipt:await(), "250 cents")
expect(failure_of(refusal.await, refusal), temper.BUBBLE)

-- Host code.
expect(hosted.echo("ab") .. " " .. hosted.echo("ab", 3), "abab ababab")
expect(hosted.tallyOf({ 1, 2 }), 103)
expect(hosted.Tally(5):total(), 5)

-- Only exports are public.
local names = {}
for name in pairs(depot) do
  names[#names + 1] = name
end
table.sort(names)
expect(table.concat(names, " "), "Delivery Item Priced Shelf stocked")

print("done")
