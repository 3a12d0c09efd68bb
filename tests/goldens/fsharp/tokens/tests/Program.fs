module internal Tokens.Program

open TemperLang.Core

let load () =
    Tokens.Library.load ()

let tests: TestCase array =
    [|
        TestCase("Tokens.Tests.Library.testAFullTrayDropsWhatItIsGiven", fun () -> Option.toObj (Tokens.Tests.Library.testAFullTrayDropsWhatItIsGiven ()))
    |]

[<EntryPoint>]
let main arguments =
    Runner.Test(System.Action(load), tests, Option.toObj (Array.tryHead arguments))
