using System;
using System.Collections.Generic;
using System.Linq;

namespace TemperLang.Core;

/// <summary>
/// Copies the lists and maps that a library keeps, so that its caller's later changes do not reach them. The runtime's
/// own cannot change, and are not copied.
/// </summary>
public static class OwnCopies
{
    /// <summary>An immutable list of the same items.</summary>
    public static IReadOnlyList<T> List<T>(IReadOnlyList<T> list) => list is IFrozenList ? list : list.Freeze();

    /// <summary>The same, where each item is a list or a map too.</summary>
    public static IReadOnlyList<T> List<T>(IReadOnlyList<T> list, Func<T, T> copyItem) =>
        list is IFrozenList ? list : list.Map(copyItem);

    /// <summary>An immutable map of the same entries.</summary>
    public static IReadOnlyDictionary<TKey, TValue> Map<TKey, TValue>(IReadOnlyDictionary<TKey, TValue> map)
        where TKey : notnull => map.Freeze();

    /// <summary>The same, where each value is a list or a map too.</summary>
    public static IReadOnlyDictionary<TKey, TValue> Map<TKey, TValue>(
        IReadOnlyDictionary<TKey, TValue> map, Func<TValue, TValue> copyValue)
        where TKey : notnull => map is MapBuilder<TKey, TValue> { IsReadOnly: true } ? map : Copy(map, copyValue);

    private static IReadOnlyDictionary<TKey, TValue> Copy<TKey, TValue>(
        IReadOnlyDictionary<TKey, TValue> map, Func<TValue, TValue> copyValue)
        where TKey : notnull => Maps.Of(map.Select(entry => KeyValuePair.Create(entry.Key, copyValue(entry.Value))));
}
