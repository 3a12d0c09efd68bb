namespace Feeds.Steps;

using System.Collections.Generic;
using TemperLang.Core;

public static class StepsGlobal
{
    /// <summary>The numbers from `first` down to 1.</summary>
    public static IEnumerable<int> Countdown(int first)
    {
        return Generators.Once(steps());

        IEnumerable<int> steps()
        {
            for (int n = first; n > 0; n--)
            {
                yield return n;
            }
        }
    }
}
