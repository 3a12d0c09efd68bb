package temper.core;

/** A failure that {@code orelse} recovers from. It records no stack trace, so it is cheap to throw. */
public class Bubble extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Bubble() {
        this("bubble");
    }

    public Bubble(String message) {
        super(message, null, false, false);
    }
}
