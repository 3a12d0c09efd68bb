package temper.core;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Supplier;

/** Values that are computed as they are asked for. It can be walked once. */
public abstract class Generator<T> implements Iterable<T> {
    private boolean isDone;
    private boolean isRunning;
    private T current;

    protected Generator() {}

    /** Each step calls {@code results}, until that gives a {@link DoneResult} or fails. */
    public static <T> Generator<T> of(Supplier<GeneratorResult<T>> results) {
        return SafeGenerator.of(results);
    }

    /** Runs to the next value and returns what {@link #give} does, or returns false at the end. */
    protected abstract boolean step();

    protected final boolean give(T value) {
        current = value;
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
        return current;
    }

    public final GeneratorResult<T> next() {
        return advance() ? new ValueResult<>(current) : new DoneResult<>();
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
