package temper.core;

/** A variable that closures share. */
public final class Cell<T> {
    public T value;

    public Cell() {}

    public Cell(T value) {
        this.value = value;
    }

    /** A cell that holds its {@code boolean} unboxed. */
    public static final class OfBoolean {
        public boolean value;

        public OfBoolean() {}

        public OfBoolean(boolean value) {
            this.value = value;
        }
    }

    /** A cell that holds its {@code int} unboxed. */
    public static final class OfInt {
        public int value;

        public OfInt() {}

        public OfInt(int value) {
            this.value = value;
        }
    }

    /** A cell that holds its {@code long} unboxed. */
    public static final class OfLong {
        public long value;

        public OfLong() {}

        public OfLong(long value) {
            this.value = value;
        }
    }

    /** A cell that holds its {@code double} unboxed. */
    public static final class OfDouble {
        public double value;

        public OfDouble() {}

        public OfDouble(double value) {
            this.value = value;
        }
    }
}
