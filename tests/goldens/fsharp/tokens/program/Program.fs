module internal Tokens.Program

open TemperLang.Core

let load () =
    Tokens.Library.load ()

[<EntryPoint>]
let main _ = Runner.Run(System.Action(load))
