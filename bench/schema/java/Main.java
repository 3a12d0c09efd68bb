import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import telemetry.Batch;
import telemetry.Level;
import telemetry.Position;
import telemetry.Reading;
import telemetry.TelemetryGlobal;

/** Usage: Main generated|hand NAME SIZE ROUNDS */
final class Main {
    private Main() {}

    private static Batch batch(boolean hasRecords) {
        List<Reading> readings = new ArrayList<>();
        for (int i = 0; hasRecords && i < 20_000; i++) {
            List<Short> samples = new ArrayList<>();
            for (int k = 0; k < 8; k++) {
                samples.add((short) (i % 100 - 50 + k));
            }
            Position position = new Position(i / 2.0, -i / 4.0, 1.5f);
            readings.add(new Reading(Long.MIN_VALUE + i, i, Level.values()[i % 4], -i, position, "sensor-" + i, samples));
        }
        byte[] attachment = new byte[hasRecords ? 0 : 1 << 20];
        for (int i = 0; i < attachment.length; i++) {
            attachment[i] = (byte) (i % 251);
        }
        return new Batch(1, 7, readings, attachment);
    }

    private static long summary(byte[] data) {
        long sum = data.length;
        for (int i = 0; i < data.length; i += 997) {
            sum += data[i] & 0xFF;
        }
        return sum;
    }

    private static long summary(Batch batch) {
        Reading last = batch.readings().isEmpty() ? null : batch.readings().get(batch.readings().size() - 1);
        return batch.readings().size() + batch.attachment().length + (last == null ? 0 : last.sensor() + last.samples().get(7));
    }

    private static long summary(Hand.Batch batch) {
        Hand.Reading last = batch.readings().isEmpty() ? null : batch.readings().get(batch.readings().size() - 1);
        return batch.readings().size() + batch.attachment().length + (last == null ? 0 : last.sensor() + last.samples()[7]);
    }

    public static void main(String[] arguments) throws CharacterCodingException {
        boolean isHand = arguments[0].equals("hand");
        boolean encodes = arguments[1].startsWith("encode");
        byte[] data = TelemetryGlobal.encodeBatch(batch(arguments[1].endsWith("records")));
        Batch generated = isHand ? null : TelemetryGlobal.decodeBatch(data);
        Hand.Batch hand = isHand ? Hand.decode(data) : null;
        for (int round = Integer.parseInt(arguments[3]); round > 0; round--) {
            for (int turn = Integer.parseInt(arguments[2]); turn > 0; turn--) {
                if (encodes) {
                    data = isHand ? Hand.encode(hand) : TelemetryGlobal.encodeBatch(generated);
                } else if (isHand) {
                    hand = Hand.decode(data);
                } else {
                    generated = TelemetryGlobal.decodeBatch(data);
                }
            }
            System.out.println(encodes ? summary(data) : isHand ? summary(hand) : summary(generated));
        }
    }
}
