using System;
using System.Diagnostics;
using System.IO;
using System.Threading;

namespace TemperLang.Core;

/// <summary>Where Temper's <c>console.log</c> writes.</summary>
public interface ILoggingConsole
{
    /// <summary>Records a line, at informational level.</summary>
    void Log(string message);
}

/// <summary>Connects a library's consoles to the host's logging.</summary>
public interface ILoggingConsoleFactory
{
    /// <summary>The console of this name.</summary>
    ILoggingConsole CreateConsole(string name);
}

/// <summary>The consoles of one library.</summary>
public sealed class LibraryLogging
{
    private ILoggingConsoleFactory? factory;

    internal ILoggingConsoleFactory? Factory => Volatile.Read(ref factory);

    /// <summary>Sends all later lines to the factory's consoles. It may be called once.</summary>
    public void Init(ILoggingConsoleFactory consoles)
    {
        if (Interlocked.CompareExchange(ref factory, consoles, null) is not null)
        {
            throw new InvalidOperationException("Logging is already initialised.");
        }
    }

    /// <summary>The console of this name.</summary>
    public ILoggingConsole Console(string name) => new LoggingConsole(this, name);
}

internal sealed class LoggingConsole(LibraryLogging library, string name) : ILoggingConsole
{
    private static volatile TextWriter? output;
    private ILoggingConsole? hosted;

    public static void UseStandardOutput() =>
        output ??= TextWriter.Synchronized(new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true });

    public void Log(string message)
    {
        hosted ??= library.Factory?.CreateConsole(name);
        if (hosted is not null)
        {
            hosted.Log(message);
        }
        else if (output is TextWriter writer)
        {
            writer.Write(message + "\n");
        }
        else
        {
            Trace.WriteLine(message, name);
        }
    }
}
