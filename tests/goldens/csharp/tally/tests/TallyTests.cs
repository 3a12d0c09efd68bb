namespace Tally;

using System;
using TemperLang.Core;
using TestingGlobal = TemperLang.Std.Testing.TestingGlobal;

internal static class TallyTests
{
    /// <summary>a bonus counts twice</summary>
    internal static string? TestABonusCountsTwice()
    {
        return TestingGlobal.FailureOf(test => test.Assert(TallyGlobal.Score(1, 2) == 5, () => "the bonus was lost"));
    }

    /// <summary>a counter keeps its count</summary>
    internal static string? TestACounterKeepsItsCount()
    {
        return TestingGlobal.FailureOf(test =>
        {
            Func<int> next = TallyGlobal.Counter(TallyGlobal.ShareOrAll(6, 3));
            next();
            int actual = TallyGlobal.FirstOr<int>(Lists.Of<int>([1, 5]), 0, n => n > 4);
            int expected = next() + 1;
            test.Assert(
                actual == expected,
                () => "expected firstOr([1, 5], 0) { (n): Boolean => n > 4 } == (" + expected.ToText() + ") not ("
                    + actual.ToText() + ")");
        });
    }
}
