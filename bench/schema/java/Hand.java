import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The telemetry format, by hand. */
final class Hand {
    enum Level {
        DEBUG(0), INFO(1), WARNING(2), ALARM(200);

        final int value;

        Level(int value) {
            this.value = value;
        }

        static Level of(int value) {
            return switch (value) {
                case 0 -> DEBUG;
                case 1 -> INFO;
                case 2 -> WARNING;
                case 200 -> ALARM;
                default -> throw new IllegalArgumentException("no such level");
            };
        }
    }

    record Position(double latitude, double longitude, float altitude) {}

    record Reading(long id, int sensor, Level level, int drift, Position position, String label, short[] samples) {}

    record Batch(int version, long sequence, List<Reading> readings, byte[] attachment) {}

    private Hand() {}

    private static ByteBuffer withRoom(ByteBuffer out, int count) {
        if (out.remaining() >= count) {
            return out;
        }
        int capacity = Math.max(out.capacity() * 2, out.position() + count);
        return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(out.flip());
    }

    static byte[] encode(Batch batch) {
        ByteBuffer out = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);
        out.put((byte) batch.version).putInt((int) batch.sequence).putInt(batch.readings.size());
        for (Reading each : batch.readings) {
            byte[] label = each.label.getBytes(StandardCharsets.UTF_8);
            out = withRoom(out, 43 + label.length + 2 * each.samples.length);
            out.putLong(each.id).putShort((short) each.sensor).put((byte) each.level.value).putInt(each.drift);
            out.putDouble(each.position.latitude).putDouble(each.position.longitude).putFloat(each.position.altitude);
            out.putInt(label.length).put(label).putInt(each.samples.length);
            for (short sample : each.samples) {
                out.putShort(sample);
            }
        }
        out = withRoom(out, 4 + batch.attachment.length).putInt(batch.attachment.length).put(batch.attachment);
        return Arrays.copyOf(out.array(), out.position());
    }

    private static int count(ByteBuffer in) {
        int count = in.getInt();
        if (count < 0 || count > in.remaining()) {
            throw new BufferUnderflowException();
        }
        return count;
    }

    private static byte[] bytes(ByteBuffer in) {
        byte[] data = new byte[count(in)];
        in.get(data);
        return data;
    }

    static Batch decode(byte[] data) throws CharacterCodingException {
        ByteBuffer in = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
        CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
        int version = in.get() & 0xFF;
        long sequence = Integer.toUnsignedLong(in.getInt());
        List<Reading> readings = new ArrayList<>();
        for (int left = count(in); left > 0; left--) {
            long id = in.getLong();
            int sensor = in.getShort() & 0xFFFF;
            Level level = Level.of(in.get() & 0xFF);
            int drift = in.getInt();
            Position position = new Position(in.getDouble(), in.getDouble(), in.getFloat());
            String label = utf8.decode(ByteBuffer.wrap(bytes(in))).toString();
            short[] samples = new short[count(in)];
            for (int index = 0; index < samples.length; index++) {
                samples[index] = in.getShort();
            }
            readings.add(new Reading(id, sensor, level, drift, position, label, samples));
        }
        return new Batch(version, sequence, readings, bytes(in));
    }
}
