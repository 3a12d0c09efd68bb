// tempest:if bytes process
package temper.core;

import java.util.Arrays;

/** Bytes that grow. Each method takes the lowest bytes of its number. */
public final class BytesBuilder {
    private byte[] data = new byte[32];
    private int length;

    /** Makes room for more bytes, and gives the offset of the first. It may replace {@code data}. */
    private int extend(int count) {
        int offset = length;
        if (count > data.length - offset) {
            data = Arrays.copyOf(data, Math.max(Math.addExact(offset, count), data.length * 2));
        }
        length = offset + count;
        return offset;
    }

    public int length() {
        return length;
    }

    public void add(int number) {
        int offset = extend(1);
        data[offset] = (byte) number;
    }

    public void add16(int number, boolean isBigEndian) {
        int offset = extend(2);
        Bytes.SHORTS.set(data, offset, isBigEndian ? Short.reverseBytes((short) number) : (short) number);
    }

    public void add32(int number, boolean isBigEndian) {
        int offset = extend(4);
        Bytes.INTS.set(data, offset, isBigEndian ? Integer.reverseBytes(number) : number);
    }

    public void add64(long number, boolean isBigEndian) {
        int offset = extend(8);
        Bytes.LONGS.set(data, offset, isBigEndian ? Long.reverseBytes(number) : number);
    }

    public void addFloat32(double number, boolean isBigEndian) {
        add32(Float.floatToIntBits((float) number), isBigEndian);
    }

    public void addFloat64(double number, boolean isBigEndian) {
        add64(Double.doubleToLongBits(number), isBigEndian);
    }

    public void addAll(byte[] more) {
        int offset = extend(more.length);
        System.arraycopy(more, 0, data, offset, more.length);
    }

    public void set(int offset, int number) {
        data[Bytes.checked(length, offset, 1)] = (byte) number;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(data, length);
    }
}
