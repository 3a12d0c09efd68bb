namespace Feeds;

using System.Threading.Tasks;
using TemperLang.Core;
using LaterGlobal = Feeds.Later.LaterGlobal;
using Reading = Feeds.Later.Reading;
using StepsGlobal = Feeds.Steps.StepsGlobal;

public static class FeedsGlobal
{
    static FeedsGlobal()
    {
        Core.Load(typeof(LaterGlobal));
        Core.Load(typeof(StepsGlobal));
    }

    /// <summary>A reading of the first number of a countdown.</summary>
    public static Task<Reading> FirstStep(int from)
    {
        TaskCompletionSource<int> amount = Async.Builder<int>();
        GeneratorResult<int> step = StepsGlobal.Countdown(from).NextSafe();
        if (step.HasValue)
        {
            amount.TrySetResult(step.Value);
        }
        else
        {
            amount.Break();
        }
        return LaterGlobal.Measure(amount.Task, "steps");
    }
}
