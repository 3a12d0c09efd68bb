package temper.core;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Failures, conversions, and the start of a program. */
public final class Core {
    private static final long STACK_BYTES = 512L << 20;

    /** It has no stack trace, cause or suppressed exceptions, so nothing in it can change. */
    private static final Bubble PLAIN_BUBBLE = new Bubble("host code failed");

    private Core() {}

    /** A failure for host code to throw, which {@code orelse} recovers from. */
    public static Bubble bubble() {
        return PLAIN_BUBBLE;
    }

    static AssertionError outOfBounds(int index, int length) {
        return new AssertionError("index " + index + " out of bounds for length " + length);
    }

    /** The one value of the type Empty. */
    public static Optional<? super Object> empty() {
        return Optional.empty();
    }

    /** A value that is known to be a {@code T}, although Java cannot check that type. */
    @SuppressWarnings("unchecked")
    public static <T> T cast(Object value) {
        return (T) value;
    }

    /** Gives an expression a type. */
    public static <T> T as(T value) {
        return value;
    }

    /** Converts a value unless it is null. */
    public static <T, U> U convert(T value, Function<T, U> conversion) {
        return value == null ? null : conversion.apply(value);
    }

    public static void ignore(Object value) {}

    /** The names that a builder has yet to be given. */
    public static Set<String> required(String... names) {
        return new LinkedHashSet<>(Arrays.asList(names));
    }

    public static void checkComplete(Set<String> missing) {
        if (!missing.isEmpty()) {
            throw new IllegalStateException("Missing required fields: " + String.join(", ", missing));
        }
    }

    /** Sends each logged message to standard output, bare and as UTF-8. */
    public static void initSimpleLogging() {
        Console.useStandardOutput();
    }

    /** Runs the top level of each of these modules, unless it has run. */
    public static void load(Class<?>... modules) {
        for (Class<?> module : modules) {
            try {
                Class.forName(module.getName(), true, module.getClassLoader());
            } catch (ClassNotFoundException cause) {
                throw new IllegalStateException(cause);
            }
        }
    }

    /** Loads these modules as one turn, with room to recurse, and then runs the async blocks that they start. */
    public static void run(Class<?>... modules) {
        runToEnd(() -> load(modules));
    }

    private static void runToEnd(Runnable program) {
        Cell<Throwable> failure = new Cell<>();
        Thread thread = new Thread(null, () -> Async.runToEnd(program), "temper-main", STACK_BYTES);
        thread.setUncaughtExceptionHandler((failed, cause) -> failure.value = cause);
        thread.start();
        try {
            thread.join();
        } catch (InterruptedException cause) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            throw new IllegalStateException(cause);
        }
        if (failure.value instanceof Error error) {
            throw error;
        } else if (failure.value instanceof RuntimeException exception) {
            throw exception;
        } else if (failure.value != null) {
            throw new IllegalStateException(failure.value);
        }
    }

    /** Runs a test that gives the text of its failure, or null. */
    public static void test(Supplier<String> body) {
        runToEnd(() -> {
            String failure = body.get();
            if (failure != null) {
                throw new AssertionError(failure);
            }
        });
    }
}
