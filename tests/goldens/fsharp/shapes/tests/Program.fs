module internal Shapes.Program

open TemperLang.Core

let load () =
    Shapes.Library.load ()

let tests: TestCase array =
    [|
        TestCase("Shapes.Tests.Library.testASizeThatCannotBeReadHasNoArea", fun () -> Option.toObj (Shapes.Tests.Library.testASizeThatCannotBeReadHasNoArea ()))
    |]

[<EntryPoint>]
let main arguments =
    Runner.Test(System.Action(load), tests, Option.toObj (Array.tryHead arguments))
