namespace Feeds.Later;

using System;
using System.Threading.Tasks;
using TemperLang.Core;

public static class LaterGlobal
{
    /// <summary>Gives a reading once its amount is known, and breaks if that promise does.</summary>
    public static Task<Reading> Measure(Task<int> amount, string unit)
    {
        TaskCompletionSource<Reading> result = Async.Builder<Reading>();
        Async.Start(() =>
        {
            int state = 0;
            return Generators.Of<Tuple<object?>>(() =>
            {
                while (true)
                {
                    switch (state)
                    {
                        case 0:
                            Async.Await(amount);
                            state = 1;
                            return new GeneratorResult<Tuple<object?>>(Core.Empty);
                        case 1:
                            try
                            {
                                result.TrySetResult(new Reading(Async.ResultOf(amount), unit));
                                return default(GeneratorResult<Tuple<object?>>);
                            }
                            catch (BubbleException)
                            {
                                state = 2;
                            }
                            break;
                        case 2:
                            result.Break();
                            return default(GeneratorResult<Tuple<object?>>);
                        default:
                            return default(GeneratorResult<Tuple<object?>>);
                    }
                }
            });
        });
        return result.Task;
    }
}
