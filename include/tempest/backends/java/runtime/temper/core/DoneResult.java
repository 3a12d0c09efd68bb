package temper.core;

/** The generator has no more to give. */
public record DoneResult<T>() implements GeneratorResult<T> {}
