package temper

import (
	"reflect"
	"runtime"
	"sync"
	"unsafe"
)

// A value with this method equals one of its own sort that has equal parts.
type composite interface {
	parts() (sort string, all []any)
}

// Same is Temper's == in generic code. It compares what never changes by value, and the rest by identity.
func Same[T any](left, right T) bool {
	switch own := any(&left).(type) {
	case *int32:
		return *own == *any(&right).(*int32)
	case *string:
		return *own == *any(&right).(*string)
	}
	return same(left, right)
}

func same(left, right any) bool {
	left, right = boxed(left), boxed(right)
	one, other := reflect.ValueOf(left), reflect.ValueOf(right)
	switch {
	case left == nil || right == nil:
		return left == nil && right == nil
	case isNumber(left) && isNumber(right):
		return sameNumber(one, other)
	case one.Kind() == reflect.Slice && other.Kind() == reflect.Slice:
		return sameItems(one, other)
	case one.Kind() == reflect.Func && other.Kind() == reflect.Func:
		return identityOf(left) == identityOf(right)
	}
	if whole, ok := left.(composite); ok && IsObject[composite](right) {
		sort, parts := whole.parts()
		otherSort, otherParts := right.(composite).parts()
		return sort == otherSort && sameItems(reflect.ValueOf(parts), reflect.ValueOf(otherParts))
	}
	return one.Comparable() && left == right
}

func isNumber(value any) bool {
	return IsObject[int32](value) || IsObject[int64](value) || IsObject[float64](value)
}

func sameNumber(one, other reflect.Value) bool {
	if one.CanInt() && other.CanInt() {
		return one.Int() == other.Int()
	}
	if one.CanFloat() && other.CanFloat() {
		return Float64Eq(one.Float(), other.Float())
	}
	if one.CanInt() {
		one, other = other, one
	}
	real, whole := one.Float(), other.Int()
	return Float64Eq(real, float64(whole)) && real < 0x1p63 && int64(real) == whole
}

func sameItems(one, other reflect.Value) bool {
	if one.Len() != other.Len() {
		return false
	}
	for index := range one.Len() {
		if !same(one.Index(index).Interface(), other.Index(index).Interface()) {
			return false
		}
	}
	return true
}

// Go compares no functions, so each that Temper code may compare is wrapped, and the wrapper's address is noted.
var aliases sync.Map // From a uintptr to an *alias.

type alias struct{ identity any }

// closureOf gives the address of what a function value refers to.
func closureOf(function any) unsafe.Pointer {
	place := reflect.New(reflect.TypeOf(function))
	place.Elem().Set(reflect.ValueOf(function))
	return *(*unsafe.Pointer)(place.UnsafePointer())
}

// The code that all wrappers share. It tells one from a function that has taken a dead one's address.
var wrapperCode = reflect.MakeFunc(reflect.TypeFor[func()](), nil).Pointer()

func identityOf(value any) any {
	function := reflect.ValueOf(value)
	if function.Kind() != reflect.Func {
		return value
	}
	closure := closureOf(value)
	if known, ok := aliases.Load(uintptr(closure)); ok && function.Pointer() == wrapperCode {
		return known.(*alias).identity
	}
	return closure
}

// FunctionAlias gives a function that does what this one does, and that Same takes for identity.
func FunctionAlias[F any](function F, identity any) F {
	// Only the wrapper refers to this, so it is collected when the wrapper is.
	held := &struct{ function reflect.Value }{reflect.ValueOf(function)}
	wrapper := reflect.MakeFunc(reflect.TypeFor[F](), func(arguments []reflect.Value) []reflect.Value {
		return held.function.Call(arguments)
	}).Interface()
	address, entry := uintptr(closureOf(wrapper)), &alias{identityOf(identity)}
	aliases.Store(address, entry)
	runtime.SetFinalizer(held, func(any) { aliases.CompareAndDelete(address, entry) })
	return wrapper.(F)
}
