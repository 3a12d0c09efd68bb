using System;

namespace TemperLang.Core;

internal interface IOptional
{
    bool HasValue { get; }

    object? Boxed { get; }

    /// <summary>An optional of the same type that holds this value.</summary>
    object With(object? value);
}

/// <summary>A <typeparamref name="T"/> or null. The default is null, as is one made from a null.</summary>
public readonly record struct Optional<T> : IOptional
{
    /// <summary>Holds the value, unless that is null.</summary>
    public Optional(T? value)
    {
        OrDefault = value;
        HasValue = !Optional.IsNull(value);
    }

    /// <summary>Whether it is not null.</summary>
    public bool HasValue { get; }

    /// <summary>The value, or else the default of its type.</summary>
    public T? OrDefault { get; }

    /// <summary>The value, which must be there.</summary>
    public T Value => HasValue ? OrDefault! : throw new InvalidOperationException("The optional is null.");

    object? IOptional.Boxed => HasValue ? Optional.Box(OrDefault) : null;

    /// <summary>Holds the value, unless that is null.</summary>
    public static implicit operator Optional<T>(T? value) => new(value);

    /// <summary>The value's text, or <c>null</c>.</summary>
    public override string ToString() => (HasValue ? OrDefault?.ToString() : null) ?? "null";

    object IOptional.With(object? value) => value is null ? default : new Optional<T>(Optional.Unbox<T>(value));
}

/// <summary>Converts among the ways to hold a null: a reference, a nullable value and an optional.</summary>
public static class Optional
{
    /// <summary>Whether it is a null of any kind.</summary>
    public static bool IsNull<T>(T value) =>
        value is null || (Traits<T>.IsOptional && !((IOptional)value).HasValue);

    /// <summary>The same value or null, as an optional.</summary>
    public static Optional<T> ToOptional<T>(this T? value)
        where T : struct => value.HasValue ? new(value.GetValueOrDefault()) : default;

    /// <summary>The same value or null, as a nullable value.</summary>
    public static T? ToNullable<T>(this Optional<T> value)
        where T : struct => value.HasValue ? value.OrDefault : null;

    /// <summary>The value itself, out of any optional, or null.</summary>
    public static object? Box<T>(T value) => Traits<T>.IsOptional ? ((IOptional)value!).Boxed : value;

    /// <summary>The same value or null, held as another type holds it.</summary>
    public static TTo Convert<TFrom, TTo>(TFrom value) => Unbox<TTo>(Box(value));

    internal static T Unbox<T>(object? value) =>
        (T)(Traits<T>.IsOptional ? ((IOptional)default(T)!).With(value) : value)!;

    private static class Traits<T>
    {
        private static readonly bool IsOptionalStruct = default(T) is IOptional;

        // The first test spares code that is shared among reference types a look-up.
        public static bool IsOptional => default(T) is not null && IsOptionalStruct;
    }
}
