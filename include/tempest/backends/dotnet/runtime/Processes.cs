using System;
using System.Collections.Generic;
using System.IO;

namespace TemperLang.Core;

/// <summary>The program's arguments, standard input and exit status.</summary>
public static class Processes
{
    private static readonly Lazy<BufferedStream> Input = new(() => new(Console.OpenStandardInput()));

    /// <summary>Without the program's own name.</summary>
    public static IReadOnlyList<string> Arguments { get; internal set; } = Lists.Of(Environment.GetCommandLineArgs()[1..]);

    /// <summary>A line, with the LF that ends it. It is empty only at the end of the input.</summary>
    public static byte[] ReadLine()
    {
        var line = new List<byte>();
        for (int next = Input.Value.ReadByte(); next >= 0; next = Input.Value.ReadByte())
        {
            line.Add((byte)next);
            if (next == '\n')
            {
                break;
            }
        }
        return line.ToArray();
    }

    /// <summary>All that is left of the standard input.</summary>
    public static byte[] ReadRest()
    {
        using var rest = new MemoryStream();
        Input.Value.CopyTo(rest);
        return rest.ToArray();
    }

    /// <summary>Ends the process, with the number's lowest byte as its status.</summary>
    public static void Exit(int status) => Environment.Exit(status & 0xFF);
}
