module internal Feeds.Program

open TemperLang.Core

let load () =
    Feeds.Later.load ()
    Feeds.Steps.load ()
    Feeds.Library.load ()

[<EntryPoint>]
let main _ = Runner.Run(System.Action(load))
