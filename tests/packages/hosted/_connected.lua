local _connected = {}

function _connected.echo(text, times)
  return text:rep(times)
end

_connected.Tally = temper.type("Tally")

function _connected.Tally:constructor(start)
  self.sum = start
end

function _connected.Tally.methods:add(amount)
  self.sum = self.sum + amount
end

function _connected.Tally.methods:total()
  return self.sum
end
