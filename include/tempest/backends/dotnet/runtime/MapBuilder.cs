using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Runtime.InteropServices;

namespace TemperLang.Core;

/// <summary>A dictionary in the order in which its keys were added.</summary>
public sealed class MapBuilder<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
    where TKey : notnull
{
    private readonly Dictionary<TKey, (TValue Value, long Serial)> entries = [];
    private long added;

    /// <inheritdoc/>
    public int Count => entries.Count;

    /// <inheritdoc/>
    public bool IsReadOnly { get; internal set; }

    /// <inheritdoc/>
    public ICollection<TKey> Keys => Array.ConvertAll(InOrder(), entry => entry.Key);

    /// <inheritdoc/>
    public ICollection<TValue> Values => Array.ConvertAll(InOrder(), entry => entry.Value);

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    private Dictionary<TKey, (TValue Value, long Serial)> Writable =>
        IsReadOnly ? throw new NotSupportedException("The map is immutable.") : entries;

    /// <inheritdoc/>
    public TValue this[TKey key]
    {
        get => entries[key].Value;
        set
        {
            ref var entry = ref CollectionsMarshal.GetValueRefOrAddDefault(Writable, key, out bool exists);
            entry = (value, exists ? entry.Serial : added++);
        }
    }

    /// <inheritdoc/>
    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        bool found = entries.TryGetValue(key, out var entry);
        value = entry.Value;
        return found;
    }

    /// <inheritdoc/>
    public bool ContainsKey(TKey key) => entries.ContainsKey(key);

    /// <inheritdoc/>
    public bool Contains(KeyValuePair<TKey, TValue> item) =>
        TryGetValue(item.Key, out TValue? value) && EqualityComparer<TValue>.Default.Equals(value, item.Value);

    /// <inheritdoc/>
    public void Add(TKey key, TValue value) => Writable.Add(key, (value, added++));

    /// <inheritdoc/>
    public void Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);

    /// <inheritdoc/>
    public bool Remove(TKey key) => Writable.Remove(key);

    /// <inheritdoc/>
    public bool Remove(KeyValuePair<TKey, TValue> item) => Contains(item) && Remove(item.Key);

    /// <inheritdoc/>
    public void Clear() => Writable.Clear();

    /// <inheritdoc/>
    public void CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) => InOrder().CopyTo(array, arrayIndex);

    /// <inheritdoc/>
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => InOrder().AsEnumerable().GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal KeyValuePair<TKey, TValue>[] InOrder()
    {
        var pairs = new KeyValuePair<TKey, TValue>[Count];
        var serials = new long[Count];
        int index = 0;
        bool isOrdered = true;
        foreach (var (key, entry) in entries)
        {
            isOrdered &= index == 0 || serials[index - 1] < entry.Serial;
            serials[index] = entry.Serial;
            pairs[index++] = new(key, entry.Value);
        }
        if (!isOrdered)
        {
            Array.Sort(serials, pairs);
        }
        return pairs;
    }
}
