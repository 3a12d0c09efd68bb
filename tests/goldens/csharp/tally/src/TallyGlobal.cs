namespace Tally;

using System;
using System.Collections.Generic;
using System.Threading;
using TemperLang.Core;
using Logging = Tally.Support.Logging;

public static class TallyGlobal
{
    /// <summary>The score at which a game ends.</summary>
    public static readonly int Target = 21;

    /// <summary>How many rounds have been scored.</summary>
    public static volatile int Rounds;

    internal static readonly IReadOnlyList<string> Titles;

    private static readonly Guarded<int?> LastScore_Guarded = new();

    internal static int? LastScore { get => LastScore_Guarded.Value; set => LastScore_Guarded.Value = value; }

    static TallyGlobal()
    {
        Titles = Lists.Of<string>(["none", "one", "many"]);
        LastScore = null;
        Logging.Log("playing to " + Target.ToText());
    }

    /// <summary>
    /// Adds a round's points to a score.
    ///
    /// A `bonus` counts twice, and the result is at most `limit`.
    /// </summary>
    public static int Score(int points, int? bonus = null, int? limit = null)
    {
        int bonus2 = bonus ?? 0;
        int limit2 = limit ?? Target;
        Interlocked.Add(ref Rounds, 1);
        int total = Math.Min(points + Twice(bonus2), limit2);
        LastScore = total;
        return total;
    }

    internal static int Twice(int n) => n * 2;

    public static string Title() => Titles[Math.Min(Math.Max(LastScore ?? 0, 0), 2)];

    /// <summary>The first item that passes the test, or `fallback`.</summary>
    public static T FirstOr<T>(IReadOnlyList<T> items, T fallback, Func<T, bool> passes)
    {
        foreach (T item in items.Items())
        {
            if (passes(item))
            {
                return item;
            }
        }
        return fallback;
    }

    /// <summary>A function that gives a greater number at each call.</summary>
    public static Func<int> Counter(int step)
    {
        int count = 0;
        return () =>
        {
            count += step;
            return count;
        };
    }

    /// <summary>Fails unless the points divide evenly.</summary>
    /// <exception cref="BubbleException">if it fails</exception>
    public static int Share(int points, int players) => ShareOrNull(points, players) ?? throw new BubbleException();

    /// <summary>Fails unless the points divide evenly.</summary>
    internal static int? ShareOrNull(int points, int players)
    {
        bool divides(int divisor) => divisor > 0 && (divisor != 0 ? Ints.Remainder(points, divisor) : 1) == 0;

        if (!divides(players))
        {
            return null;
        }
        if (players == 0)
        {
            return null;
        }
        return Ints.Divide(points, players);
    }

    public static int ShareOrAll(int points, int players) => ShareOrNull(points, players) ?? points;
}
