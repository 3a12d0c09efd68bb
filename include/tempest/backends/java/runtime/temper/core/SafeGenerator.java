package temper.core;

import java.util.function.Supplier;

/** A generator that never bubbles. */
public abstract class SafeGenerator<T> extends Generator<T> {
    protected SafeGenerator() {}

    /** Each step calls {@code results}, until that gives a {@link DoneResult}. */
    public static <T> SafeGenerator<T> of(Supplier<GeneratorResult<T>> results) {
        return new SafeGenerator<>() {
            @Override
            protected boolean step() {
                return relay(results.get());
            }
        };
    }
}
