using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace TemperLang.Core;

/// <summary>A growable list that panics when an index is out of bounds.</summary>
public sealed class ListBuilder<T> : IList<T>, IReadOnlyList<T>
{
    private T[] items;

    /// <summary>An empty one.</summary>
    public ListBuilder() => items = [];

    internal ListBuilder(T[] owned) => (items, Count) = (owned, owned.Length);

    /// <inheritdoc/>
    public int Count { get; private set; }

    /// <inheritdoc/>
    public bool IsReadOnly => false;

    internal Span<T> Span => items.AsSpan(0, Count);

    /// <inheritdoc/>
    public T this[int index]
    {
        get => items[Lists.Checked(index, Count)];
        set => items[Lists.Checked(index, Count)] = value;
    }

    /// <inheritdoc/>
    public void Add(T item)
    {
        T[] all = items;
        int count = Count;
        if ((uint)count < (uint)all.Length)
        {
            Count = count + 1;
            all[count] = item;
        }
        else
        {
            GrowAndAdd(item);
        }
    }

    /// <inheritdoc/>
    public void Insert(int index, T item) => Replace(Lists.CheckedGap(index, Count), 0, new ReadOnlySpan<T>(in item));

    /// <inheritdoc/>
    public void RemoveAt(int index)
    {
        if (Lists.Checked(index, Count) == Count - 1)
        {
            items[--Count] = default!;
        }
        else
        {
            Replace(index, 1, []);
        }
    }

    /// <inheritdoc/>
    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0)
        {
            RemoveAt(index);
        }
        return index >= 0;
    }

    /// <inheritdoc/>
    public void Clear() => Replace(0, Count, []);

    /// <inheritdoc/>
    public int IndexOf(T item) => Array.IndexOf(items, item, 0, Count);

    /// <inheritdoc/>
    public bool Contains(T item) => IndexOf(item) >= 0;

    /// <inheritdoc/>
    public void CopyTo(T[] array, int arrayIndex) => Array.Copy(items, 0, array, arrayIndex, Count);

    /// <inheritdoc/>
    public IEnumerator<T> GetEnumerator()
    {
        for (int index = 0; index < Count; index++)
        {
            yield return items[index];
        }
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>What is added must not be a view of this list.</summary>
    internal void Replace(int index, int removed, ReadOnlySpan<T> added)
    {
        int count = Count - removed + added.Length;
        Reserve(count);
        Array.Copy(items, index + removed, items, index + added.Length, Count - index - removed);
        added.CopyTo(items.AsSpan(index));
        Array.Clear(items, count, Math.Max(Count - count, 0));
        Count = count;
    }

    /// <summary>It takes the item so that callers need not keep that across the call, in memory.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    private void GrowAndAdd(T item)
    {
        Reserve(Count + 1);
        items[Count++] = item;
    }

    private void Reserve(int count)
    {
        if (count > items.Length)
        {
            Array.Resize(ref items, Math.Max(count, (int)Math.Clamp(items.Length * 2L, 8, Array.MaxLength)));
        }
    }
}

/// <summary>Tells a <see cref="FrozenList{T}"/> of any item type, since a list of circles is one of shapes.</summary>
internal interface IFrozenList;

/// <summary>Temper's immutable list.</summary>
internal sealed class FrozenList<T>(T[] items) : IReadOnlyList<T>, IFrozenList
{
    public static FrozenList<T> Empty { get; } = new([]);

    public int Count => items.Length;

    public ReadOnlySpan<T> Span => items;

    public T this[int index]
    {
        get
        {
            // The JIT drops its own check only after this very test of a local array.
            T[] all = items;
            if ((uint)index >= (uint)all.Length)
            {
                PanicException.OutOfBounds(index, all.Length);
            }
            return all[index];
        }
    }

    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)items).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
