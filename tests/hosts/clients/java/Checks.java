import java.util.Objects;

/** What the clients assert with. */
final class Checks {
    private Checks() {}

    static void expect(Object wanted, Object found) {
        if (!Objects.equals(wanted, found)) {
            throw new AssertionError("expected " + wanted + ", not " + found);
        }
    }

    static <E extends RuntimeException> E thrown(Class<E> wanted, Runnable action) {
        try {
            action.run();
        } catch (RuntimeException found) {
            return wanted.cast(found);
        }
        throw new AssertionError("expected " + wanted);
    }
}
