module internal Tokens.Tests.Library

open TemperLang.Core
open Tokens.Library

module Testing = TemperLang.Std.Testing

/// a full tray drops what it is given
let internal testAFullTrayDropsWhatItIsGiven () : string option =
    let callback (test: Testing.Test) : unit =
        let tray = Tray<IToken>(None)
        tray.Limit <- 1
        (tray :> IHolder<IToken>).PutBoth((Digits(4) :> IToken), (Sign.Of(true) :> IToken))
        let actual = tray.Size
        test.Assert(
            (actual = 1),
            (fun () -> "expected tray.size == (" + (1).ToText() + ") not (" + actual.ToText() + ")"))
        let actual = spell (unbox<Sign> Sign'Plus)
        test.Assert((actual = "+"), (fun () -> "expected spell(Sign.plus) == (+) not (" + actual + ")"))
    Testing.failureOf callback
