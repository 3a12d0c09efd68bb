using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace TemperLang.Core;

/// <summary>The text of an object whose class has no <c>toString</c> in Temper.</summary>
public static class DebugForms
{
    /// <summary>Beyond these, objects and collections are shown as dots.</summary>
    private const int Deepest = 32, MostShown = 10_000;

    [ThreadStatic]
    private static HashSet<object>? underWay;

    [ThreadStatic]
    private static int shown;

    /// <summary>As a record's. <paramref name="properties"/> has each name and then its value.</summary>
    public static string Of(object value, params object?[] properties)
    {
        string name = value.GetType().Name.Split('`')[0];
        var parts = properties.Chunk(2).Select(property => $" {property[0]} = {Show(property[1])}");
        return $"{name} {{{Joined(value, parts, ",") ?? " ..."} }}";
    }

    /// <summary>Null for a value that is within itself, or beyond the limits. Only this call evaluates the parts.</summary>
    private static string? Joined(object value, IEnumerable<string> parts, string separator)
    {
        underWay ??= new(ReferenceEqualityComparer.Instance);
        shown = underWay.Count == 0 ? 0 : shown + 1;
        if (underWay.Count == Deepest || shown > MostShown || !underWay.Add(value))
        {
            return null;
        }
        try
        {
            return string.Join(separator, parts);
        }
        finally
        {
            underWay.Remove(value);
        }
    }

    private static string Show(object? held) => Options.Unwrap(held is IOptional optional ? optional.Boxed : held) switch
    {
        null => "null",
        string text => $"\"{text}\"",
        double number => number.ToText(),
        DateTime day => day.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture),
        IFormattable value => value.ToString(null, CultureInfo.InvariantCulture),
        // A generator is a sequence too, but to walk it would use it up.
        IEnumerable items when items.GetType().GetInterfaces().Any(IsCollection) =>
            $"[{Joined(items, items.Cast<object?>().Select(Show), ", ") ?? "..."}]",
        var pair when IsInstance(pair.GetType(), typeof(KeyValuePair<,>)) =>
            $"{Show(Read(pair, "Key"))}: {Show(Read(pair, "Value"))}",
        var other => other.ToString() ?? "",
    };

    private static bool IsCollection(Type type) => IsInstance(type, typeof(IReadOnlyCollection<>));

    private static bool IsInstance(Type type, Type generic) =>
        type.IsGenericType && type.GetGenericTypeDefinition() == generic;

    private static object? Read(object value, string property) => value.GetType().GetProperty(property)!.GetValue(value);
}
