using System;
using System.Collections.Generic;

namespace TemperLang.Core;

/// <summary>
/// Builds a list whose length is likely known, and then leaves no garbage. Keep it in one local, and never copy it.
/// </summary>
public struct CountedList<T>(int expected)
{
    /// <summary>The expected length may come from input, and the loop that fills it may end early.</summary>
    private const int MostReserved = 1024;

    private T[] items = new T[Math.Clamp(expected, 0, MostReserved)];
    private int count;

    /// <summary>Adds an item at the end.</summary>
    public void Add(T item)
    {
        if (count == items.Length)
        {
            items = Grown(items);
        }
        items[count++] = item;
    }

    /// <summary>The items as they are now. A full array can be shared, since the next item moves to a new one.</summary>
    public readonly IReadOnlyList<T> Freeze() => Lists.Of(count == items.Length ? items : items[..count]);

    private static T[] Grown(T[] full)
    {
        Array.Resize(ref full, (int)Math.Clamp(full.Length * 2L, 8, Array.MaxLength));
        return full;
    }
}
