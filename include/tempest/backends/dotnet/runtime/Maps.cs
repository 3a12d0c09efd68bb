using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;

namespace TemperLang.Core;

/// <summary>The operations on maps. A callback walks the contents as they were.</summary>
public static class Maps
{
    /// <summary>An immutable map. The last value of a repeated key wins.</summary>
    public static IReadOnlyDictionary<TKey, TValue> Of<TKey, TValue>(IEnumerable<KeyValuePair<TKey, TValue>> entries)
        where TKey : notnull
    {
        MapBuilder<TKey, TValue> map = Copy(entries);
        map.IsReadOnly = true;
        return map;
    }

    /// <summary>A view that sees later changes.</summary>
    public static IReadOnlyDictionary<TKey, TValue> AsMapped<TKey, TValue>(this IDictionary<TKey, TValue> map)
        where TKey : notnull =>
        map as MapBuilder<TKey, TValue>
        ?? map as IReadOnlyDictionary<TKey, TValue>
        ?? new ReadOnlyDictionary<TKey, TValue>(map);

    /// <summary>Bubbles if the key is absent.</summary>
    public static TValue Get<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> map, TKey key) =>
        map.TryGetValue(key, out TValue? value) ? value : Core.Bubble<TValue>();

    /// <summary>The fallback if the key is absent.</summary>
    public static TValue GetOr<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> map, TKey key, TValue fallback) =>
        map.TryGetValue(key, out TValue? value) ? value : fallback;

    /// <summary>Null if the key is absent, so that a stored null can be told apart.</summary>
    public static KeyValuePair<TKey, TValue>? Entry<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> map, TKey key) =>
        map.TryGetValue(key, out TValue? value) ? new(key, value) : null;

    /// <summary>Removes a key and gives its value. Bubbles if it is absent.</summary>
    public static TValue Pop<TKey, TValue>(this IDictionary<TKey, TValue> map, TKey key) =>
        map.Remove(key, out TValue? value) ? value : Core.Bubble<TValue>();

    /// <summary>A copy of the entries.</summary>
    public static IReadOnlyList<KeyValuePair<TKey, TValue>> Entries<TKey, TValue>(
        this IReadOnlyDictionary<TKey, TValue> map)
        where TKey : notnull => Lists.Of(map is MapBuilder<TKey, TValue> own ? own.InOrder() : map.ToArray());

    /// <summary>A copy of the keys.</summary>
    public static IReadOnlyList<TKey> KeyList<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> map) =>
        Lists.Of(map.Keys.ToArray());

    /// <summary>A copy of the values.</summary>
    public static IReadOnlyList<TValue> ValueList<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> map) =>
        Lists.Of(map.Values.ToArray());

    /// <summary>An immutable map of the entries as they are now.</summary>
    public static IReadOnlyDictionary<TKey, TValue> Freeze<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> map)
        where TKey : notnull => map is MapBuilder<TKey, TValue> { IsReadOnly: true } ? map : Of(map);

    /// <summary>A fresh copy.</summary>
    public static IDictionary<TKey, TValue> ToBuilder<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> map)
        where TKey : notnull => Copy(map);

    /// <summary>Each entry transformed, in order.</summary>
    public static IReadOnlyList<TResult> ToListWith<TKey, TValue, TResult>(
        this IReadOnlyDictionary<TKey, TValue> map, Func<TKey, TValue, TResult> transform)
        where TKey : notnull => map.Entries().Map(entry => transform(entry.Key, entry.Value));

    /// <summary>Visits each entry, in order.</summary>
    public static void ForEach<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> map, Action<TKey, TValue> visit)
        where TKey : notnull
    {
        foreach (var (key, value) in map.Entries().Items())
        {
            visit(key, value);
        }
    }

    private static MapBuilder<TKey, TValue> Copy<TKey, TValue>(IEnumerable<KeyValuePair<TKey, TValue>> entries)
        where TKey : notnull
    {
        var map = new MapBuilder<TKey, TValue>();
        foreach (var (key, value) in entries)
        {
            map[key] = value;
        }
        return map;
    }
}
