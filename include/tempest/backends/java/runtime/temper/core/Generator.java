package temper.core;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/** Values that are computed as they are asked for. It can be walked once. */
public abstract class Generator<T> implements Iterable<T> {
    private static final LongFunction<Integer> AS_INT = bits -> (int) bits;
    private static final LongFunction<Long> AS_LONG = bits -> bits;
    private static final LongFunction<Double> AS_DOUBLE = Double::longBitsToDouble;

    private boolean isDone;
    private boolean isRunning;
    private T current;
    /** Makes the current value of {@link #bits}, if it is a number that was given unboxed. */
    private LongFunction<?> boxing;
    private long bits;

    protected Generator() {}

    /** Each step calls {@code results}, until that gives a {@link DoneResult} or fails. */
    public static <T> Generator<T> of(Supplier<GeneratorResult<T>> results) {
        return SafeGenerator.of(results);
    }

    /** Runs to the next value and returns what {@link #give} does, or returns false at the end. */
    protected abstract boolean step();

    protected final boolean give(T value) {
        current = value;
        boxing = null;
        return true;
    }

    /** For a generator of {@code Integer}. The next two are for {@code Long} and {@code Double}. */
    protected final boolean giveInt(int value) {
        return giveBits(value, AS_INT);
    }

    protected final boolean giveLong(long value) {
        return giveBits(value, AS_LONG);
    }

    protected final boolean giveDouble(double value) {
        return giveBits(Double.doubleToRawLongBits(value), AS_DOUBLE);
    }

    private boolean giveBits(long value, LongFunction<?> box) {
        bits = value;
        if (boxing != box) {
            boxing = box;
        }
        return true;
    }

    protected final boolean relay(GeneratorResult<T> result) {
        return result instanceof ValueResult<T> yielded && give(yielded.value());
    }

    /** Moves to the next value. One that has finished, failed or been closed, or is running, has none. */
    public final boolean advance() {
        if (isDone || isRunning) {
            return false;
        }
        boolean hasValue = false;
        isRunning = true;
        try {
            hasValue = step();
            return hasValue;
        } finally {
            isRunning = false;
            isDone |= !hasValue;
        }
    }

    /** The value that {@link #advance} last moved to. */
    public final T current() {
        return boxing == null ? current : Core.cast(boxing.apply(bits));
    }

    /** {@link #current}, unboxed, of a generator of {@code Integer}. The next two are alike. */
    public final int currentInt() {
        return boxing == AS_INT ? (int) bits : (Integer) current();
    }

    public final long currentLong() {
        return boxing == AS_LONG ? bits : (Long) current();
    }

    public final double currentDouble() {
        return boxing == AS_DOUBLE ? Double.longBitsToDouble(bits) : (Double) current();
    }

    public final GeneratorResult<T> next() {
        return advance() ? new ValueResult<>(current()) : new DoneResult<>();
    }

    public final boolean isDone() {
        return isDone;
    }

    public final void close() {
        isDone = true;
    }

    @Override
    public final Iterator<T> iterator() {
        return new Iterator<>() {
            private GeneratorResult<T> ahead;

            @Override
            public boolean hasNext() {
                if (ahead == null) {
                    ahead = Generator.this.next();
                }
                return ahead instanceof ValueResult;
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                T value = ((ValueResult<T>) ahead).value();
                ahead = null;
                return value;
            }
        };
    }
}
