namespace Feeds.Support;

using TemperLang.Core;

/// <summary>Where this library's <c>console.log</c> writes: by default, to the trace listeners.</summary>
public static class Logging
{
    internal static readonly LibraryLogging Consoles = new();

    private static readonly ILoggingConsole Default = Consoles.Console("Feeds");

    /// <summary>Sends later lines to the factory's consoles. It may be called once.</summary>
    public static void Init(ILoggingConsoleFactory factory) => Consoles.Init(factory);

    internal static void Log(string message) => Default.Log(message);
}
