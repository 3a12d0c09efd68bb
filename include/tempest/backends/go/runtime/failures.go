// Package temper is the runtime of libraries that Tempest translates to Go.
//
// A function without a comment is for generated code, and is named after the operation of Tempest's IR that it does.
package temper

import (
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"sync/atomic"
)

// Bubble is a failure that is no error class of a library, such as a zero divisor.
type Bubble string

func (b Bubble) Error() string { return string(b) }

// ErrBubble is the failure of a plain bubble().
const ErrBubble = Bubble("bubble")

// Panic is the value with which Temper code panics. An index out of bounds may instead be Go's own panic.
type Panic string

func (p Panic) Error() string { return string(p) }

func outOfBounds(index, length int) Panic {
	return Panic(fmt.Sprintf("index %d out of bounds for length %d", index, length))
}

// panicText describes a recovered value, and puts Go's own panic for an index in Temper's words.
func panicText(recovered any) string {
	if _, isGos := recovered.(runtime.Error); isGos {
		// Go's message leaves out the length if the index is negative, but its value has both.
		if fault := reflect.ValueOf(recovered); fault.Type().Name() == "boundsError" {
			index, length := fault.FieldByName("x"), fault.FieldByName("y")
			if index.CanInt() && length.CanInt() {
				return outOfBounds(int(index.Int()), int(length.Int())).Error()
			}
		}
	}
	return fmt.Sprint(recovered)
}

// Caused is the part of each error class that holds its cause.
type Caused struct {
	cause atomic.Pointer[error]
}

func (c *Caused) causeHolder() *atomic.Pointer[error] { return &c.cause }

type hasCause interface {
	causeHolder() *atomic.Pointer[error]
}

// CauseOf gives the error that was being handled when this one was thrown, or nil.
func CauseOf[E error](failure E) (cause E) {
	if holder, ok := any(failure).(hasCause); ok {
		if held := holder.causeHolder().Load(); held != nil {
			cause, _ = (*held).(E)
		}
	}
	return cause
}

// ErrorSetCause does nothing to an error of the host's that does not embed Caused.
func ErrorSetCause(failure, cause error) {
	if holder, ok := failure.(hasCause); ok {
		holder.causeHolder().Store(&cause)
	}
}

// Caught gives a failure as the type that its handler expects. Host code may have wrapped it.
func Caught[E any](failure error) E {
	if found, ok := failure.(E); ok {
		return found
	}
	var found E
	if !errors.As(failure, any(&found)) {
		panic(Panic("host code gave an error of an undeclared type: " + failure.Error()))
	}
	return found
}
