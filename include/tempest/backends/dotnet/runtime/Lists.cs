using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;
using System.Runtime.InteropServices;

namespace TemperLang.Core;

/// <summary>The operations on lists, queues and bit vectors. A callback walks the contents as they were.</summary>
public static class Lists
{
    private const int ShortRun = 6;

    /// <summary>An immutable list, which takes the array over.</summary>
    public static IReadOnlyList<T> Of<T>(T[] items) => new FrozenList<T>(items);

    /// <summary>An immutable list of nothing.</summary>
    public static IReadOnlyList<T> Empty<T>() => FrozenList<T>.Empty;

    /// <summary>A view that sees later changes.</summary>
    public static IReadOnlyList<T> AsListed<T>(this IList<T> list) =>
        list as ListBuilder<T> ?? list as IReadOnlyList<T> ?? new ReadOnlyCollection<T>(list);

    /// <summary>The items of a list that does not change while they are in use.</summary>
    public static ReadOnlySpan<T> Items<T>(this IReadOnlyList<T> list) =>
        list is FrozenList<T> frozen ? frozen.Span : HostItems(list);

    /// <summary>The fallback if the index is out of bounds.</summary>
    public static T GetOr<T>(this IReadOnlyList<T> list, int index, T fallback) =>
        (uint)index < (uint)list.Count ? list[index] : fallback;

    /// <summary>Both ends clamp.</summary>
    public static IReadOnlyList<T> Slice<T>(this IReadOnlyList<T> list, int begin, int end)
    {
        end = Math.Clamp(end, 0, list.Count);
        begin = Math.Clamp(begin, 0, end);
        var items = new T[end - begin];
        for (int index = 0; index < items.Length; index++)
        {
            items[index] = list[begin + index];
        }
        return Of(items);
    }

    /// <summary>An immutable list of the items as they are now.</summary>
    public static IReadOnlyList<T> Freeze<T>(this IReadOnlyList<T> list) => list as FrozenList<T> ?? Of(Copy(list));

    /// <summary>A fresh copy.</summary>
    public static IList<T> ToBuilder<T>(this IReadOnlyList<T> list) => new ListBuilder<T>(Copy(list));

    /// <summary>Each item transformed, in order.</summary>
    public static IReadOnlyList<TResult> Map<T, TResult>(this IReadOnlyList<T> list, Func<T, TResult> transform)
    {
        ReadOnlySpan<T> items = list.Snapshot();
        var results = new TResult[items.Length];
        for (int index = 0; index < results.Length; index++)
        {
            results[index] = transform(items[index]);
        }
        return Of(results);
    }

    /// <summary>The items that pass the test.</summary>
    public static IReadOnlyList<T> Filter<T>(this IReadOnlyList<T> list, Func<T, bool> predicate)
    {
        var kept = new ListBuilder<T>();
        foreach (T item in list.Snapshot())
        {
            if (predicate(item))
            {
                kept.Add(item);
            }
        }
        return kept.Freeze();
    }

    /// <summary>Folds from the first item, and panics without one.</summary>
    public static T Reduce<T>(this IReadOnlyList<T> list, Func<T, T, T> accumulate) =>
        list.ReduceFrom(list[Checked(0, list.Count)], 1, accumulate);

    /// <summary>Folds from an index, and panics if that is negative.</summary>
    public static TResult ReduceFrom<T, TResult>(
        this IReadOnlyList<T> list, TResult initial, int index, Func<TResult, T, TResult> accumulate)
    {
        ReadOnlySpan<T> items = list.Snapshot();
        for (; index < items.Length; index++)
        {
            initial = accumulate(initial, items[Checked(index, items.Length)]);
        }
        return initial;
    }

    /// <summary>The items' texts, with the separator between them.</summary>
    public static string Join<T>(this IReadOnlyList<T> list, string separator, Func<T, string> stringify) =>
        string.Join(separator, Copy(list.Map(stringify)));

    /// <summary>A stable sort.</summary>
    public static IReadOnlyList<T> Sorted<T>(this IReadOnlyList<T> list, Func<T, T, int> compare)
    {
        T[] items = Copy(list);
        MergeSort<T>(items, items.Length > ShortRun ? new T[items.Length / 2] : [], compare);
        return Of(items);
    }

    /// <summary>A stable sort, which panics if the comparison changes the length.</summary>
    public static void Sort<T>(this IList<T> list, Func<T, T, int> compare)
    {
        IReadOnlyList<T> sorted = list.AsListed().Sorted(compare);
        if (sorted.Count != list.Count)
        {
            throw new PanicException("list changed while sorting");
        }
        Replace(list, 0, list.Count, sorted.Snapshot());
    }

    /// <summary>Panics unless the index is from 0 to the length.</summary>
    public static void AddAt<T>(this IList<T> list, T item, int index) => list.Insert(CheckedGap(index, list.Count), item);

    /// <summary>Adds at the end.</summary>
    public static void AddAll<T>(this IList<T> list, IReadOnlyList<T> items) => list.AddAll(items, list.Count);

    /// <summary>Panics unless the index is from 0 to the length.</summary>
    public static void AddAll<T>(this IList<T> list, IReadOnlyList<T> items, int index) =>
        Replace(list, CheckedGap(index, list.Count), 0, items.Snapshot());

    /// <summary>Panics if there is none.</summary>
    public static T RemoveLast<T>(this IList<T> list)
    {
        int index = Checked(list.Count - 1, list.Count);
        T last = list[index];
        list.RemoveAt(index);
        return last;
    }

    /// <summary>Reverses the list itself.</summary>
    public static void ReverseInPlace<T>(this IList<T> list)
    {
        for (int low = 0, high = list.Count - 1; low < high; low++, high--)
        {
            (list[low], list[high]) = (list[high], list[low]);
        }
    }

    /// <summary>Replaces a range, which clamps, and gives what was there.</summary>
    public static IReadOnlyList<T> Splice<T>(this IList<T> list, int index, int count, IReadOnlyList<T> items)
    {
        index = Math.Clamp(index, 0, list.Count);
        IReadOnlyList<T> removed = list.AsListed().Slice(index, index + Math.Clamp(count, 0, list.Count - index));
        Replace(list, index, removed.Count, items.Snapshot());
        return removed;
    }

    /// <summary>Panics if there is none.</summary>
    public static T RemoveFirst<T>(this Queue<T> queue)
    {
        Checked(0, queue.Count);
        return queue.Dequeue();
    }

    /// <summary>All false. The capacity is only a hint.</summary>
    public static BitArray Bits(int capacity) => new(Math.Clamp(capacity, 0, 1 << 20));

    /// <summary>False if it was never set.</summary>
    public static bool GetBit(this BitArray bits, int index) => (uint)index < (uint)bits.Length && bits[index];

    /// <summary>Grows as needed, and panics if the index is negative.</summary>
    public static void SetBit(this BitArray bits, int index, bool value)
    {
        if (index < 0)
        {
            PanicException.OutOfBounds(index, 0);
        }
        if (value && index >= bits.Length)
        {
            bits.Length = (int)Math.Min((index * 2L) + 1, int.MaxValue);
        }
        if (value || index < bits.Length)
        {
            bits[index] = value;
        }
    }

    internal static int Checked(int index, int length)
    {
        if ((uint)index >= (uint)length)
        {
            PanicException.OutOfBounds(index, length);
        }
        return index;
    }

    internal static int CheckedGap(int index, int length) => index == length ? index : Checked(index, length);

    /// <summary>The items as they are now, of a list that may be a builder's view.</summary>
    private static ReadOnlySpan<T> Snapshot<T>(this IReadOnlyList<T> list) =>
        list is FrozenList<T> frozen ? frozen.Span : Copy(list);

    private static ReadOnlySpan<T> HostItems<T>(IReadOnlyList<T> list) =>
        list is List<T> growable ? CollectionsMarshal.AsSpan(growable) : list as T[] ?? Copy(list);

    private static T[] Copy<T>(IReadOnlyList<T> list) => list switch
    {
        FrozenList<T> frozen => frozen.Span.ToArray(),
        ListBuilder<T> builder => builder.Span.ToArray(),
        _ => list.ToArray(),
    };

    private static void MergeSort<T>(Span<T> items, Span<T> spare, Func<T, T, int> compare)
    {
        if (items.Length <= ShortRun)
        {
            InsertionSort(items, compare);
            return;
        }
        int right = items.Length / 2, left = 0, at = 0;
        MergeSort(items[..right], spare, compare);
        MergeSort(items[right..], spare, compare);
        spare = spare[..right];
        items[..right].CopyTo(spare);
        while (left < spare.Length && right < items.Length)
        {
            items[at++] = compare(spare[left], items[right]) <= 0 ? spare[left++] : items[right++];
        }
        spare[left..].CopyTo(items[at..]);
    }

    private static void InsertionSort<T>(Span<T> items, Func<T, T, int> compare)
    {
        for (int next = 1; next < items.Length; next++)
        {
            T item = items[next];
            int at = next;
            for (; at > 0 && compare(items[at - 1], item) > 0; at--)
            {
                items[at] = items[at - 1];
            }
            items[at] = item;
        }
    }

    private static void Replace<T>(IList<T> list, int index, int removed, ReadOnlySpan<T> added)
    {
        if (list is ListBuilder<T> builder)
        {
            builder.Replace(index, removed, added);
            return;
        }
        while (removed > 0)
        {
            list.RemoveAt(index + --removed);
        }
        foreach (T item in added)
        {
            list.Insert(index++, item);
        }
    }
}
