module internal Shapes.Program

open TemperLang.Core

let load () =
    Shapes.Library.load ()

[<EntryPoint>]
let main _ = Runner.Run(System.Action(load))
