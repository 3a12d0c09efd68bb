using System;
using System.Diagnostics.CodeAnalysis;

namespace TemperLang.Core;

/// <summary>A failure that <c>orelse</c> catches. Each error type is below it.</summary>
public class BubbleException(string? message, Exception? innerException) : Exception(message, innerException)
{
    /// <summary>A failure with no further detail.</summary>
    public BubbleException() : this("Bubble", null) { }

    /// <summary>A failure with a message for host code.</summary>
    public BubbleException(string? message) : this(message, null) { }
}

/// <summary>A failure that Temper code cannot catch.</summary>
public sealed class PanicException(string? message, Exception? innerException) : Exception(message, innerException)
{
    /// <summary>A panic with no further detail.</summary>
    public PanicException() : this("panic", null) { }

    /// <summary>A panic that says what went wrong.</summary>
    public PanicException(string? message) : this(message, null) { }

    /// <summary>Apart from its callers, so that they stay small enough to inline.</summary>
    [DoesNotReturn]
    internal static void OutOfBounds(int index, int length) => throw Bounds(index, length);

    private static PanicException Bounds(int index, int length) =>
        new($"index {index.ToText()} out of bounds for length {length.ToText()}");
}
