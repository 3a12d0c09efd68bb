module Feeds.Later

open System
open System.Threading.Tasks
open TemperLang.Core

/// Runs the module's top level, unless it has run.
let load () : unit = ()

/// A number and what it counts.
[<Sealed>]
type Reading(amount: int, unit: string) =
    member val Amount: int = amount
    member val Unit: string = unit

    override this.ToString() : string = DebugForms.Of(this, "Amount", this.Amount, "Unit", this.Unit)

/// Gives a reading once its amount is known, and breaks if that promise does.
let measure (amount: Task<int>) (unit: string) : Task<Reading> =
    let result = Async.Builder<Reading>()
    let callback () : seq<Tuple<obj>> =
        let state = ref 0
        let callback () : GeneratorResult<Tuple<obj>> =
            let mutable returned = false
            let mutable result2 = Unchecked.defaultof<GeneratorResult<Tuple<obj>>>
            while not returned do
                match state.Value with
                | 0 ->
                    Async.Await(amount)
                    state.Value <- 1
                    result2 <- GeneratorResult<Tuple<obj>>(Core.Empty)
                    returned <- true
                | 1 ->
                    try
                        result.TrySetResult(Reading(Async.ResultOf(amount), unit)) |> ignore
                        result2 <- GeneratorResult<Tuple<obj>>()
                        returned <- true
                    with :? BubbleException ->
                        state.Value <- 2
                | 2 ->
                    result.Break()
                    result2 <- GeneratorResult<Tuple<obj>>()
                    returned <- true
                | _ ->
                    result2 <- GeneratorResult<Tuple<obj>>()
                    returned <- true
            result2
        Generators.Of<Tuple<obj>>(callback)
    Async.Start(callback)
    result.Task
