package tokens;

/** A piece of a sum. */
public interface Token {
}
