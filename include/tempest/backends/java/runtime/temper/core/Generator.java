package temper.core;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Supplier;

/** Values that are computed as they are asked for. It can be walked once. */
public class Generator<T> implements Iterable<T> {
    private Supplier<GeneratorResult<T>> step;
    private boolean isRunning;

    /** Each {@link #next} calls {@code step}, until that gives a {@link DoneResult} or fails. */
    public Generator(Supplier<GeneratorResult<T>> step) {
        this.step = step;
    }

    /** One that has finished, failed or been closed, or is running, gives a {@link DoneResult}. */
    public final GeneratorResult<T> next() {
        if (step == null || isRunning) {
            return new DoneResult<>();
        }
        GeneratorResult<T> result = null;
        isRunning = true;
        try {
            result = step.get();
            return result;
        } finally {
            isRunning = false;
            if (!(result instanceof ValueResult)) {
                close();
            }
        }
    }

    public final boolean isDone() {
        return step == null;
    }

    public final void close() {
        step = null;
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
