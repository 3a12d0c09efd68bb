package temper.core;

/** A failure that {@code orelse} recovers from. It records no stack trace, so it is cheap to throw. */
public class Bubble extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private Bubble earlier;

    public Bubble() {
        this("bubble");
    }

    public Bubble(String message) {
        super(message, null, false, false);
    }

    /** What {@link #setCause} gave an error, or null. The error's own {@code getCause} gives this. */
    public static <E extends Bubble> E causeOf(E error) {
        return Core.cast(((Bubble) error).earlier);
    }

    public static <E extends Bubble> void setCause(E error, E cause) {
        ((Bubble) error).earlier = cause;
    }
}
