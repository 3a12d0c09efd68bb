package temper

import "iter"

// Result is what one step of a generator gives: a value if Ok, and else the end.
type Result[T any] struct {
	Value T
	Ok    bool
}

func Yielded[T any](value T) Result[T] { return Result[T]{value, true} }
func Finished[T any]() Result[T]       { return Result[T]{} }

func (r Result[T]) IsDone() bool { return !r.Ok }
func (Result[T]) isPlainValue()  {}

func (r Result[T]) parts() (string, []any) {
	if !r.Ok {
		return "done", nil
	}
	return "value", []any{r.Value}
}

// Generator gives values as they are asked for, and may fail. One that has ended, or is running, gives the end.
type Generator[T any] interface {
	Next() (Result[T], error)
	// All gives the values that are left. If the generator fails, that is the last pair.
	All() iter.Seq2[T, error]
	Done() bool
	Close()
}

type progress struct{ isDone, isRunning bool }

func (p *progress) Done() bool { return p.isDone }
func (p *progress) Close()     { p.isDone = true }

type failingGenerator[T any] struct {
	progress
	step func() (Result[T], error)
}

// GeneratorNew makes a generator of a function that gives each result.
func GeneratorNew[T any](step func() (Result[T], error)) Generator[T] {
	return &failingGenerator[T]{step: step}
}

func (g *failingGenerator[T]) Next() (result Result[T], err error) {
	if g.isDone || g.isRunning {
		return result, nil
	}
	g.isRunning = true
	result, err = g.step()
	g.isRunning = false
	g.isDone = g.isDone || !result.Ok || err != nil
	return result, err
}

func (g *failingGenerator[T]) All() iter.Seq2[T, error] { return allOf[T](g) }

func allOf[T any](generator Generator[T]) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for {
			result, err := generator.Next()
			if !result.Ok && err == nil || !yield(result.Value, err) {
				return
			}
		}
	}
}

// SafeGenerator is a Generator that never fails.
type SafeGenerator[T any] struct {
	progress
	step func() Result[T]
}

// SafeGeneratorNew makes a generator of a function that gives each result.
func SafeGeneratorNew[T any](step func() Result[T]) *SafeGenerator[T] {
	return &SafeGenerator[T]{step: step}
}

func (g *SafeGenerator[T]) NextSafe() (result Result[T]) {
	if g.isDone || g.isRunning {
		return result
	}
	g.isRunning = true
	result = g.step()
	g.isRunning = false
	g.isDone = g.isDone || !result.Ok
	return result
}

func (g *SafeGenerator[T]) Next() (Result[T], error) { return g.NextSafe(), nil }
func (g *SafeGenerator[T]) All() iter.Seq2[T, error] { return allOf[T](g) }

// Values gives the values that are left.
func (g *SafeGenerator[T]) Values() iter.Seq[T] {
	return func(yield func(T) bool) {
		for result := g.NextSafe(); result.Ok && yield(result.Value); result = g.NextSafe() {
		}
	}
}
