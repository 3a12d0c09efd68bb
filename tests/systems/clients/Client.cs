// Uses the library that examples/schema makes of telemetry.schema.
using System;
using System.Globalization;
using System.Text;
using Telemetry;
using TemperLang.Core;

Console.OutputEncoding = new UTF8Encoding(false);
CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;

var position = new Position(52.5, -4.25, 1.5f);
var sent = new Reading(ulong.MaxValue, ushort.MaxValue, Level.Alarm, -7, position, "nörd", [1, -300]);
byte[] data = TelemetryGlobal.EncodeBatch(new Batch(byte.MaxValue, uint.MaxValue, [sent], [0, 255, 128]));
Console.WriteLine($"{data.Length} bytes, from {data[0]}");

Batch batch = TelemetryGlobal.DecodeBatch(data);
Reading got = batch.Readings[0];
if (got.Position != position)
{
    throw new InvalidOperationException($"{got.Position} is not {position}");
}
string level = got.Level.ToString().ToLowerInvariant();
Console.WriteLine($"{got.Id} {got.Sensor} {level} {got.Drift} {got.Position.Altitude} {got.Label} {got.Samples[1]}");
Console.WriteLine($"{batch.Sequence} {batch.Attachment.Length}");

try
{
    TelemetryGlobal.DecodeBatch(data[..50]);
}
catch (Truncated error)
{
    Console.WriteLine($"truncated at {error.Offset}: {error.Message}");
}

data[19] = 9;
try
{
    TelemetryGlobal.DecodeBatch(data);
}
catch (DecodeException error) when (error is BadValue bad)
{
    Exception plain = error;
    Console.WriteLine($"bad value at {bad.Offset}, wanted {bad.Wanted}: {plain.Message}, because {plain.InnerException?.Message}");
}

try
{
    TelemetryGlobal.DecodeBatch([]);
}
catch (BubbleException)
{
    Console.WriteLine("any bubble");
}
