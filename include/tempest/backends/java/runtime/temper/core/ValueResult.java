package temper.core;

/** The generator yielded {@code value}. */
public record ValueResult<T>(T value) implements GeneratorResult<T> {}
