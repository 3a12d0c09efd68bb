module internal Tally.Tests.Library

open TemperLang.Core
open Tally.Library

module Testing = TemperLang.Std.Testing

/// a bonus counts twice
let internal testABonusCountsTwice () : string option =
    Testing.failureOf
        (fun (test: Testing.Test) -> test.Assert((score 1 (Some 2) None = 5), (fun () -> "the bonus was lost")))

/// a counter keeps its count
let internal testACounterKeepsItsCount () : string option =
    let callback (test: Testing.Test) : unit =
        let next = counter (shareOrAll 6 3)
        next () |> ignore
        let actual = firstOr<int> (Lists.Of<int>([| 1; 5 |])) 0 (fun (n: int) -> n > 4)
        let expected = next () + 1
        test.Assert(
            (actual = expected),
            (fun () -> "expected firstOr([1, 5], 0) { (n): Boolean => n > 4 } == (" + expected.ToText() + ") not (" + actual.ToText() + ")"))
    Testing.failureOf callback
