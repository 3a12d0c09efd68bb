package temper.core;

import java.util.function.Supplier;

/** A generator that never bubbles. */
public final class SafeGenerator<T> extends Generator<T> {
    public SafeGenerator(Supplier<GeneratorResult<T>> step) {
        super(step);
    }
}
