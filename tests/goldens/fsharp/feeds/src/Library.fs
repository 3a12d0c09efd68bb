[<AutoOpen>]
module Feeds.Library

open System
open System.Threading.Tasks
open TemperLang.Core

module Later = Feeds.Later
module Steps = Feeds.Steps

let private started' = obj ()

/// Runs the module's top level, unless it has run.
let load () : unit = GC.KeepAlive(started')

do Later.load ()
do Steps.load ()

/// A reading of the first number of a countdown.
let firstStep (from: int) : Task<Later.Reading> =
    let amount = Async.Builder<int>()
    let step = (Steps.countdown from).NextSafe()
    if step.HasValue then
        amount.TrySetResult(step.Value) |> ignore
    else
        amount.Break()
    Later.measure (amount.Task) "steps"
