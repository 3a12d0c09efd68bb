import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import telemetry.BadValue;
import telemetry.Batch;
import telemetry.DecodeException;
import telemetry.Level;
import telemetry.Position;
import telemetry.Reading;
import telemetry.TelemetryGlobal;
import telemetry.Truncated;
import temper.core.Bubble;

/** Uses the library that examples/schema makes of telemetry.schema. */
final class Client {
    private Client() {}

    private static void print(String pattern, Object... parts) {
        System.out.writeBytes((pattern.formatted(parts) + "\n").getBytes(java.nio.charset.StandardCharsets.UTF_8));
    }

    public static void main(String[] arguments) {
        List<Short> samples = List.of((short) 1, (short) -300);
        Reading sent = new Reading(-1L, 65535, Level.ALARM, -7, new Position(52.5, -4.25, 1.5f), "nörd", samples);
        byte[] data = TelemetryGlobal.encodeBatch(new Batch(255, 4294967295L, List.of(sent), new byte[] {0, -1, -128}));
        print("%s bytes, from %s", data.length, data[0] & 0xFF);

        Batch batch = TelemetryGlobal.decodeBatch(data);
        Reading got = batch.readings().get(0);
        if (!got.equals(sent)) {
            throw new AssertionError(got);
        }
        print("%s %s %s %s %s %s %s", Long.toUnsignedString(got.id()), got.sensor(), got.level().name().toLowerCase(Locale.ROOT),
            got.drift(), got.position().altitude(), got.label(), got.samples().get(1));
        print("%s %s", batch.sequence(), batch.attachment().length);

        try {
            TelemetryGlobal.decodeBatch(Arrays.copyOf(data, 50));
        } catch (Truncated error) {
            print("truncated at %s: %s", error.getOffset(), error.getMessage());
        }

        data[19] = 9;
        try {
            TelemetryGlobal.decodeBatch(data);
        } catch (DecodeException error) {
            BadValue bad = (BadValue) error;
            Throwable cause = error.getCause();
            print("bad value at %s, wanted %s: %s, because %s", bad.getOffset(), bad.getWanted(), error.getMessage(), cause.getMessage());
        }

        try {
            TelemetryGlobal.decodeBatch(new byte[0]);
        } catch (Bubble error) {
            print("any bubble");
        }
    }
}
