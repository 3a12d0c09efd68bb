using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using System.Threading;

namespace TemperLang.Core;

/// <summary>Failures, module loading, and the operations that belong to no one type.</summary>
public static class Core
{
    [ThreadStatic]
    private static StrongBox<Action?>? postponed;

    /// <summary>The one value of Temper's <c>Empty</c>.</summary>
    public static Tuple<object?> Empty { get; } = new(null);

    /// <summary>Fails in the way that <c>orelse</c> catches.</summary>
    [DoesNotReturn]
    public static void Bubble() => throw new BubbleException();

    /// <summary>Fails in the way that <c>orelse</c> catches, where a value is wanted.</summary>
    [DoesNotReturn]
    public static T Bubble<T>() => throw new BubbleException();

    /// <summary>Makes one error the <c>InnerException</c> of another, which has already been constructed.</summary>
    public static void SetCause(BubbleException failure, BubbleException cause) => InnerExceptionOf(failure) = cause;

    /// <summary>What to throw for null, or for a class that host code has put below a sealed interface.</summary>
    public static ArgumentException UnknownCase(object? value) =>
        new($"{value?.GetType().Name ?? "null"} is not a case of this sealed interface.", nameof(value));

    /// <summary>Sends the logs of libraries that have no factory to standard output, as UTF-8.</summary>
    public static void InitSimpleLogging() => LoggingConsole.UseStandardOutput();

    /// <summary>Runs a module's top level, unless it has run.</summary>
    public static void Load(Type module) => Load(module, null);

    /// <summary>Runs the part of a top level that follows its last variable.</summary>
    /// <remarks>
    /// Until a static constructor returns, .NET checks each use of its class, slowly. So a program, which has
    /// only one thread, runs this part just after the constructor.
    /// </remarks>
    public static void TopLevel(Action rest)
    {
        ArgumentNullException.ThrowIfNull(rest);
        if (postponed is null)
        {
            rest();
        }
        else
        {
            postponed.Value = rest;
        }
    }

    /// <summary>Adds to a variable atomically.</summary>
    public static void Add(ref double variable, double amount)
    {
        double before;
        do
        {
            before = Volatile.Read(ref variable);
        }
        while (!Floats.Equal(Interlocked.CompareExchange(ref variable, before + amount, before), before));
    }

    /// <summary>Gives its operand, which the compiler then does not take for a constant.</summary>
    public static T Evaluate<T>(T value) => value;

    /// <summary>Midnight UTC on that day. Bubbles unless it exists, in the years 1 to 9999.</summary>
    public static DateTime Date(int year, int month, int day) =>
        year is >= 1 and <= 9999 && month is >= 1 and <= 12 && day >= 1 && day <= DateTime.DaysInMonth(year, month)
            ? new DateTime(year, month, day, 0, 0, 0, DateTimeKind.Utc)
            : throw new BubbleException();

    internal static void LoadInProgram(Type module)
    {
        var rest = new StrongBox<Action?>();
        Load(module, rest);
        rest.Value?.Invoke();
    }

    /// <summary>.NET lets only a constructor set the property, so this reaches its field.</summary>
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "_innerException")]
    private static extern ref Exception? InnerExceptionOf(Exception failure);

    private static void Load(Type module, StrongBox<Action?>? rest)
    {
        ArgumentNullException.ThrowIfNull(module);
        (StrongBox<Action?>? outer, postponed) = (postponed, rest);
        try
        {
            RuntimeHelpers.RunClassConstructor(module.TypeHandle);
        }
        finally
        {
            postponed = outer;
        }
    }
}

/// <summary>A variable that closures share.</summary>
public sealed class Cell<T>(T value)
{
    /// <summary>What it holds now.</summary>
    public T Value { get; set; } = value;
}

/// <summary>A module variable too wide for the processor to read or write at once.</summary>
public sealed class Guarded<T>
{
    private readonly object gate = new();
    private T held = default!;

    /// <summary>What it holds now.</summary>
    public T Value
    {
        get
        {
            lock (gate)
            {
                return held;
            }
        }
        set
        {
            lock (gate)
            {
                held = value;
            }
        }
    }
}
