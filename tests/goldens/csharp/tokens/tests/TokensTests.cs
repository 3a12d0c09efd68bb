namespace Tokens;

using TemperLang.Core;
using TestingGlobal = TemperLang.Std.Testing.TestingGlobal;

internal static class TokensTests
{
    /// <summary>a full tray drops what it is given</summary>
    internal static string? TestAFullTrayDropsWhatItIsGiven()
    {
        return TestingGlobal.FailureOf(test =>
        {
            Tray<IToken> tray = new();
            tray.Limit = 1;
            tray.PutBoth(new Digits(4), Sign.Of(true));
            int actual = tray.Size;
            test.Assert(
                actual == 1,
                () => "expected tray.size == (" + (1).ToText() + ") not (" + actual.ToText() + ")");
            string actual2 = TokensGlobal.Spell(Sign.Plus);
            test.Assert(actual2 == "+", () => $"expected spell(Sign.plus) == (+) not ({actual2})");
        });
    }
}
