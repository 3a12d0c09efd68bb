module internal Shapes.Tests.Library

open TemperLang.Core
open Shapes.Library

module Testing = TemperLang.Std.Testing

/// a size that cannot be read has no area
let internal testASizeThatCannotBeReadHasNoArea () : string option =
    let callback (test: Testing.Test) : unit =
        let found = areas (Lists.Of<string>([| "3x4"; "wide" |]))
        let actual = found[0]
        test.Assert(
            (actual = 12.0),
            (fun () -> "expected found[0] == (" + (12.0).ToText() + ") not (" + actual.ToText() + ")"))
        let actual = found[1]
        test.Assert(
            Floats.Equal(actual, 0.0),
            (fun () -> "expected found[1] == (" + (0.0).ToText() + ") not (" + actual.ToText() + ")"))
    Testing.failureOf callback
