namespace Tokens.Support;

using TemperLang.Core;

internal static class TestProgram
{
    private static int Main(string[] args) => Runner.Test(
        [
            typeof(global::Tokens.TokensGlobal),
            typeof(global::Tokens.TokensTests),
        ],
        [
            new(
                "Tokens.TokensTests.TestAFullTrayDropsWhatItIsGiven",
                global::Tokens.TokensTests.TestAFullTrayDropsWhatItIsGiven),
        ],
        args.Length == 0 ? null : args[0]);
}
