module internal Tally.Program

open TemperLang.Core

let load () =
    Tally.Library.load ()

[<EntryPoint>]
let main _ = Runner.Run(System.Action(load))
