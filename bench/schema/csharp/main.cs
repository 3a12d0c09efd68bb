// Usage: generated|hand NAME SIZE ROUNDS
using System;
using System.Linq;
using Telemetry;

bool hasRecords = args[1].EndsWith("records");
Reading[] readings = Enumerable.Range(0, hasRecords ? 20_000 : 0).Select(ReadingAt).ToArray();
byte[] attachment = Enumerable.Range(0, hasRecords ? 0 : 1 << 20).Select(i => (byte)(i % 251)).ToArray();
byte[] data = TelemetryGlobal.EncodeBatch(new Batch(1, 7, readings, attachment));
if (args[0] == "hand")
{
    Run(Hand.Codec.Encode, bytes => Hand.Codec.Decode(bytes), batch =>
        batch.Readings.Count + batch.Attachment.Length + (batch.Readings is [.., var last] ? last.Sensor + last.Samples[^1] : 0));
}
else
{
    Run(TelemetryGlobal.EncodeBatch, TelemetryGlobal.DecodeBatch, batch =>
        batch.Readings.Count + batch.Attachment.Length + (batch.Readings is [.., var last] ? last.Sensor + last.Samples[^1] : 0));
}

void Run<T>(Func<T, byte[]> encode, Func<byte[], T> decode, Func<T, int> summary)
{
    bool encodes = args[1].StartsWith("encode");
    T batch = decode(data);
    for (int round = int.Parse(args[3]); round > 0; round--)
    {
        for (int turn = int.Parse(args[2]); turn > 0; turn--)
        {
            if (encodes)
            {
                data = encode(batch);
            }
            else
            {
                batch = decode(data);
            }
        }
        Console.WriteLine(encodes ? Checksum(data) : summary(batch));
    }
}

static int Checksum(byte[] data)
{
    int sum = data.Length;
    for (int i = 0; i < data.Length; i += 997)
    {
        sum += data[i];
    }
    return sum;
}

static Reading ReadingAt(int i)
{
    short[] samples = Enumerable.Range(i % 100 - 50, 8).Select(sample => (short)sample).ToArray();
    var position = new Position(i / 2.0, -i / 4.0, 1.5f);
    return new Reading((1UL << 63) + (ulong)i, (ushort)i, Enum.GetValues<Level>()[i % 4], -i, position, $"sensor-{i}", samples);
}
