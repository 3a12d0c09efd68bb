// tempest:if bytes process
package temper.core;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Numbers and text in an array of bytes. */
public final class Bytes {
    static final VarHandle SHORTS = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Bytes() {}

    /** Gives the offset, or panics at the first of these bytes that is not there. */
    static int checked(int length, int offset, int size) {
        if (offset < 0 || offset > length - size) {
            throw Core.outOfBounds(offset < 0 ? offset : Math.max(offset, length), length);
        }
        return offset;
    }

    public static int get(byte[] data, int offset) {
        return data[checked(data.length, offset, 1)] & 0xFF;
    }

    public static int get16(byte[] data, int offset, boolean isBigEndian) {
        short bits = (short) SHORTS.get(data, checked(data.length, offset, 2));
        return (isBigEndian ? Short.reverseBytes(bits) : bits) & 0xFFFF;
    }

    public static int get32(byte[] data, int offset, boolean isBigEndian) {
        int bits = (int) INTS.get(data, checked(data.length, offset, 4));
        return isBigEndian ? Integer.reverseBytes(bits) : bits;
    }

    public static long get64(byte[] data, int offset, boolean isBigEndian) {
        long bits = (long) LONGS.get(data, checked(data.length, offset, 8));
        return isBigEndian ? Long.reverseBytes(bits) : bits;
    }

    public static double getFloat32(byte[] data, int offset, boolean isBigEndian) {
        return Float.intBitsToFloat(get32(data, offset, isBigEndian));
    }

    public static double getFloat64(byte[] data, int offset, boolean isBigEndian) {
        return Double.longBitsToDouble(get64(data, offset, isBigEndian));
    }

    private static int clamped(int offset, int limit) {
        return Math.max(0, Math.min(offset, limit));
    }

    public static byte[] slice(byte[] data, int begin, int end) {
        int last = clamped(end, data.length);
        return Arrays.copyOfRange(data, clamped(begin, last), last);
    }

    public static int compare(byte[] left, byte[] right) {
        return Integer.signum(Arrays.compareUnsigned(left, right));
    }

    public static byte[] encode(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Bubbles unless the slice is UTF-8. */
    public static String decode(byte[] data, int begin, int end) {
        int last = clamped(end, data.length);
        int first = clamped(begin, last);
        String text = new String(data, first, last - first, StandardCharsets.UTF_8);
        // A fault becomes U+FFFD, which the bytes may also really have.
        if (text.indexOf('\uFFFD') >= 0 && !Arrays.equals(encode(text), slice(data, first, last))) {
            throw new Bubble("not UTF-8");
        }
        return text;
    }
}
