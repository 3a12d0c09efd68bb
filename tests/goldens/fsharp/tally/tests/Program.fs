module internal Tally.Program

open TemperLang.Core

let load () =
    Tally.Library.load ()

let tests: TestCase array =
    [|
        TestCase("Tally.Tests.Library.testABonusCountsTwice", fun () -> Option.toObj (Tally.Tests.Library.testABonusCountsTwice ()))
        TestCase("Tally.Tests.Library.testACounterKeepsItsCount", fun () -> Option.toObj (Tally.Tests.Library.testACounterKeepsItsCount ()))
    |]

[<EntryPoint>]
let main arguments =
    Runner.Test(System.Action(load), tests, Option.toObj (Array.tryHead arguments))
