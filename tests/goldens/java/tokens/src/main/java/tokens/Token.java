package tokens;

/** A piece of a sum. */
public sealed interface Token permits Digits, Sign {
}
