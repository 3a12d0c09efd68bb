using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace TemperLang.Core;

/// <summary><c>==</c> on values of any type.</summary>
public static class Equality
{
    private static readonly ConditionalWeakTable<object, object> Identities = new();

    private static readonly Func<object, object> Copy = typeof(object)
        .GetMethod(nameof(MemberwiseClone), BindingFlags.Instance | BindingFlags.NonPublic)!
        .CreateDelegate<Func<object, object>>();

    /// <summary>
    /// Compares structs, strings, bytes, lists and maps by value, and the rest by identity.
    /// </summary>
    public static bool AreEqual<T>(T left, T right) =>
        typeof(T) == typeof(int) || typeof(T) == typeof(long) || typeof(T) == typeof(bool)
            ? EqualityComparer<T>.Default.Equals(left, right)
            : AreSame(Options.Box(left), Options.Box(right));

    /// <summary>A copy of a function, which <see cref="AreEqual"/> takes for <paramref name="identity"/>.</summary>
    public static T Alias<T>(T function, object? identity)
    {
        ArgumentNullException.ThrowIfNull(function);
        ArgumentNullException.ThrowIfNull(identity);
        object copy = Copy(function);
        Identities.Add(copy, IdentityOf(identity));
        return (T)copy;
    }

    /// <summary>The argument of <see cref="IComparable.CompareTo"/>, which must be of this type.</summary>
    public static T Comparand<T>(object obj) =>
        obj is T other ? other : throw new ArgumentException($"Object must be of type {typeof(T).Name}.", nameof(obj));

    private static object IdentityOf(object value) => Identities.TryGetValue(value, out object? found) ? found : value;

    private static bool AreSame(object? left, object? right)
    {
        left = left is IOptional first ? first.Boxed : left;
        right = right is IOptional second ? second.Boxed : right;
        if (left is null || right is null || ReferenceEquals(left, right))
        {
            return ReferenceEquals(left, right);
        }
        if (left is string or bool or DateTime)
        {
            return left.Equals(right);
        }
        if (left is byte[] bytes)
        {
            return right is byte[] otherBytes && bytes.AsSpan().SequenceEqual(otherBytes);
        }
        if (left is float single)
        {
            return right is float otherSingle && Floats.Equal(single, otherSingle);
        }
        if (left is ILoggingConsole)
        {
            return right is ILoggingConsole;
        }
        if (left is int or long or double)
        {
            return Rank(left).Equals(Rank(right));
        }
        if (ContentsOf(left) is var (kind, parts))
        {
            return ContentsOf(right) is var (otherKind, others)
                && kind == otherKind
                && parts.Length == others.Length
                && parts.Zip(others).All(both => AreSame(Options.Unwrap(both.First), Options.Unwrap(both.Second)));
        }
        if (left is ValueType)
        {
            return left.Equals(right);
        }
        object identity = IdentityOf(left);
        return identity is string ? identity.Equals(IdentityOf(right)) : ReferenceEquals(identity, IdentityOf(right));
    }

    /// <summary>A number as a <c>long</c>, if it equals one, and else as it is. -0.0 equals none.</summary>
    private static object Rank(object number) => number switch
    {
        int small => (long)small,
        double real when real >= long.MinValue && real < -(double)long.MinValue && Floats.Equal((long)real, real) =>
            (long)real,
        _ => number,
    };

    /// <summary>The generic type of a value and what it holds, if it is compared by those.</summary>
    private static (Type Kind, object?[] Parts)? ContentsOf(object value)
    {
        Type type = value.GetType();
        if (!type.IsGenericType)
        {
            return null;
        }
        Type kind = type.GetGenericTypeDefinition();
        object? Read(string property) => type.GetProperty(property)!.GetValue(value);
        if (kind == typeof(FrozenList<>) || (kind == typeof(MapBuilder<,>) && Read("IsReadOnly") is true))
        {
            return (kind, ((IEnumerable)value).Cast<object?>().ToArray());
        }
        if (kind == typeof(GeneratorResult<>))
        {
            return (kind, Read("HasValue") is true ? [Read("Value")] : []);
        }
        return kind == typeof(KeyValuePair<,>) ? (kind, [Read("Key"), Read("Value")]) : null;
    }
}
