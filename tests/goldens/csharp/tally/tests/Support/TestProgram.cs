namespace Tally.Support;

using TemperLang.Core;

internal static class TestProgram
{
    private static int Main(string[] args) => Runner.Test(
        [
            typeof(global::Tally.TallyGlobal),
            typeof(global::Tally.TallyTests),
        ],
        [
            new("Tally.TallyTests.TestABonusCountsTwice", global::Tally.TallyTests.TestABonusCountsTwice),
            new("Tally.TallyTests.TestACounterKeepsItsCount", global::Tally.TallyTests.TestACounterKeepsItsCount),
        ],
        args.Length == 0 ? null : args[0]);
}
