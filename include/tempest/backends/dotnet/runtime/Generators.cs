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
    public static IEnumerable<T> Of<T>(Func<GeneratorResult<T>> step) => new Generator<T>(step);

    /// <summary>The end if it has finished, failed or been closed, or is running.</summary>
    public static GeneratorResult<T> Next<T>(this IEnumerable<T> generator) => Generator<T>.For(generator).Advance();

    /// <summary>Whether it has found its end, failed or been closed.</summary>
    public static bool IsDone<T>(this IEnumerable<T> generator) => Generator<T>.For(generator).Step is null;

    /// <summary>Ends it.</summary>
    public static void Close<T>(this IEnumerable<T> generator) => Generator<T>.For(generator).Step = null;

    private sealed class Generator<T>(Func<GeneratorResult<T>> step) : IEnumerable<T>
    {
        private static readonly ConditionalWeakTable<IEnumerable<T>, Generator<T>> Adapters = new();
        private bool isRunning;

        public Func<GeneratorResult<T>>? Step { get; set; } = step;

        public static Generator<T> For(IEnumerable<T> sequence) =>
            sequence as Generator<T> ?? Adapters.GetValue(sequence, Adapt);

        public GeneratorResult<T> Advance()
        {
            if (isRunning || Step is null)
            {
                return default;
            }
            GeneratorResult<T> result = default;
            isRunning = true;
            try
            {
                return result = Step();
            }
            finally
            {
                isRunning = false;
                if (!result.HasValue)
                {
                    Step = null;
                }
            }
        }

        public IEnumerator<T> GetEnumerator()
        {
            while (Advance() is { HasValue: true } result)
            {
                yield return result.Value;
            }
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private static Generator<T> Adapt(IEnumerable<T> sequence)
        {
            IEnumerator<T> items = sequence.GetEnumerator();
            return new(() => items.MoveNext() ? new(items.Current) : default);
        }
    }
}
