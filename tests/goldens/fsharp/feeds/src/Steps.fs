module Feeds.Steps

open TemperLang.Core

/// Runs the module's top level, unless it has run.
let load () : unit = ()

let internal start (make: unit -> seq<int>) : seq<int> = make ()

/// The numbers from `first` down to 1.
let countdown (first: int) : seq<int> =
    let callback () : seq<int> =
        let state = ref 0
        let n = ref Unchecked.defaultof<int>
        let callback () : GeneratorResult<int> =
            let mutable returned = false
            let mutable result = Unchecked.defaultof<GeneratorResult<int>>
            while not returned do
                match state.Value with
                | 0 ->
                    n.Value <- first
                    state.Value <- 1
                | 1 ->
                    if n.Value <= 0 then
                        result <- GeneratorResult<int>()
                        returned <- true
                    else
                        state.Value <- 2
                        result <- GeneratorResult<int>(n.Value)
                        returned <- true
                | 2 ->
                    n.Value <- n.Value - 1
                    state.Value <- 1
                | _ ->
                    result <- GeneratorResult<int>()
                    returned <- true
            result
        Generators.Of<int>(callback)
    start callback
