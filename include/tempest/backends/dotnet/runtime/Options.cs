using System;
using System.Reflection;

namespace TemperLang.Core;

/// <summary>For F# code in which a type parameter may stand for an option. <c>None</c> is a null reference.</summary>
public static class Options
{
    /// <summary>Whether it is neither null nor <c>None</c>.</summary>
    public static bool HasValue<T>(T value) => value is not null;

    /// <summary>The value itself, out of any options, or null.</summary>
    public static object? Box<T>(T value) => Traits<T>.IsOption ? Unwrap(value) : value;

    /// <summary>The same value or null, held as another type holds it.</summary>
    public static TTo Convert<TFrom, TTo>(TFrom value) =>
        (TTo)(Traits<TTo>.IsOption ? Wrap(Box(value), typeof(TTo)) : Box(value))!;

    // By name, so that C# users need no FSharp.Core.
    private static PropertyInfo? ContentOf(Type type) =>
        type is { Namespace: "Microsoft.FSharp.Core", Name: "FSharpOption`1" } ? type.GetProperty("Value") : null;

    internal static object? Unwrap(object? value) =>
        value is not null && ContentOf(value.GetType()) is { } content ? Unwrap(content.GetValue(value)) : value;

    private static object? Wrap(object? value, Type type) =>
        value is not null && ContentOf(type) is { } content
            ? Activator.CreateInstance(type, [Wrap(value, content.PropertyType)])
            : value;

    private static class Traits<T>
    {
        public static readonly bool IsOption = ContentOf(typeof(T)) is not null;
    }
}
