package temper

import "sync/atomic"

// Var is a module's variable, which goroutines may share. It does not lock the object that it holds.
type Var[T any] struct{ held atomic.Pointer[T] }

func (v *Var[T]) Load() T       { return valueAt(v.held.Load()) }
func (v *Var[T]) Store(value T) { v.held.Store(&value) }

// Update calls change again if another goroutine has stored a value meanwhile.
func (v *Var[T]) Update(change func(T) T) {
	for {
		previous := v.held.Load()
		if v.held.CompareAndSwap(previous, Ptr(change(valueAt(previous)))) {
			return
		}
	}
}

func valueAt[T any](place *T) (value T) {
	if place != nil {
		return *place
	}
	return value
}

// IntVar is a Var for an integer, which it holds without allocating.
type IntVar[T int32 | int64] struct{ held atomic.Int64 }

func (v *IntVar[T]) Load() T       { return T(v.held.Load()) }
func (v *IntVar[T]) Store(value T) { v.held.Store(int64(value)) }

func (v *IntVar[T]) Update(change func(T) T) {
	for {
		previous := v.held.Load()
		if v.held.CompareAndSwap(previous, int64(change(T(previous)))) {
			return
		}
	}
}
