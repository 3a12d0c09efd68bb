package temper.core;

/** What one step of a generator gives. */
public sealed interface GeneratorResult<T> permits ValueResult, DoneResult {}
