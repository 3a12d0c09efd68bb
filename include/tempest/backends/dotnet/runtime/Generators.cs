using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace TemperLang.Core;

/// <summary>What a generator gave: a value or, by default, its end.</summary>
public readonly record struct GeneratorResult<T>(T Value)
{
    /// <summary>False at the end.</summary>
    public bool HasValue { get; } = true;
}

/// <summary>Generators are sequences that can be walked once. Any other sequence is walked once on its behalf.</summary>
public static class Generators
{
    /// <summary>Calls the function for each value, until it gives the end or fails.</summary>
    public static IEnumerable<T> Of<T>(Func<GeneratorResult<T>> step) => new Generator<T>(step, null);

    /// <summary>The sequence's values, each given once, however often the result is walked.</summary>
    public static IEnumerable<T> Once<T>(IEnumerable<T> sequence) => new Generator<T>(null, sequence.GetEnumerator());

    /// <summary>The end if it has finished, failed or been closed, or is running.</summary>
    public static GeneratorResult<T> Next<T>(this IEnumerable<T> generator)
    {
        var own = Generator<T>.For(generator);
        try
        {
            return own.Advance();
        }
        catch
        {
            own.IsDone = true;
            throw;
        }
    }

    /// <summary>The same for a generator that cannot bubble. Having no handler, it can be inlined.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static GeneratorResult<T> NextSafe<T>(this IEnumerable<T> generator) => Generator<T>.For(generator).Advance();

    /// <summary>Whether it has found its end, failed or been closed.</summary>
    public static bool IsDone<T>(this IEnumerable<T> generator) => Generator<T>.For(generator).IsDone;

    /// <summary>Ends it.</summary>
    public static void Close<T>(this IEnumerable<T> generator) => Generator<T>.For(generator).IsDone = true;

    private sealed class Generator<T>(Func<GeneratorResult<T>>? step, IEnumerator<T>? items) : IEnumerable<T>
    {
        private static readonly ConditionalWeakTable<IEnumerable<T>, Generator<T>> Adapters = new();
        private bool isRunning;

        public bool IsDone { get; set; }

        public static Generator<T> For(IEnumerable<T> sequence) => sequence as Generator<T> ?? Adapt(sequence);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public GeneratorResult<T> Advance()
        {
            if (isRunning || IsDone)
            {
                return default;
            }
            isRunning = true;
            GeneratorResult<T> result = items is null ? step!() : items.MoveNext() ? new(items.Current) : default;
            isRunning = false;
            IsDone |= !result.HasValue;
            return result;
        }

        public IEnumerator<T> GetEnumerator()
        {
            while (this.Next() is { HasValue: true } result)
            {
                yield return result.Value;
            }
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private static Generator<T> Adapt(IEnumerable<T> sequence) =>
            Adapters.GetValue(sequence, each => new(null, each.GetEnumerator()));
    }
}
