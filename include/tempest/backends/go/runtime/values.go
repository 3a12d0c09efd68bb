package temper

import "reflect"

// Empty has one value, Unit.
type Empty struct{}

// Unit is the value of the type Empty.
var Unit Empty

// Never is the type of what gives no value.
type Never struct{}

// A struct with this method is a value, and a pointer to it is its nullable type. Any other struct is an object.
type plainValue interface{ isPlainValue() }

func (Empty) isPlainValue() {}
func (Never) isPlainValue() {}

// Value gives its argument, which Go then takes for no constant.
func Value[T any](value T) T { return value }

// Ptr gives a value as its nullable type.
func Ptr[T any](value T) *T { return &value }

// EnumValue gives the number of an enum's case.
func EnumValue[E ~int32](value E) int32 { return int32(value) }

// IsNull tests a value whose type may be nullable.
func IsNull(value any) bool {
	held := reflect.ValueOf(value)
	kind := held.Kind()
	return kind == reflect.Invalid || (kind == reflect.Pointer || kind == reflect.Func) && held.IsNil()
}

// Some gives a value as its nullable type N, which is T or *T.
func Some[N, T any](value T) (nullable N) {
	if same, ok := any(&nullable).(*T); ok {
		*same = value
	} else if !IsNull(value) {
		*any(&nullable).(**T) = Ptr(value)
	}
	return nullable
}

// Unwrap undoes Some, for a value that is not null.
func Unwrap[T, N any](nullable N) T {
	if same, ok := any(&nullable).(*T); ok {
		return *same
	}
	return *any(nullable).(*T)
}

// boxed gives a value in the one form that an AnyValue holds: nil for each null, no pointer that only makes a value
// nullable, and no Listed round a list.
func boxed(value any) any {
	switch value.(type) {
	case nil, bool, int32, int64, float64, string:
		return value
	}
	if IsNull(value) {
		return nil
	}
	if view, ok := value.(listView); ok {
		return view.viewed()
	}
	if held := reflect.ValueOf(value); held.Kind() == reflect.Pointer {
		if _, isPlain := value.(plainValue); isPlain || held.Elem().Kind() != reflect.Struct {
			return boxed(held.Elem().Interface())
		}
	}
	return value
}

// Convert gives a value as a type above or below its own.
func Convert[T any](value any) T {
	value = boxed(value)
	if converted, ok := value.(T); ok || value == nil {
		return converted
	}
	var converted T
	fill(reflect.ValueOf(&converted).Elem(), value)
	return converted
}

func fill(place reflect.Value, value any) {
	if view, ok := place.Addr().Interface().(listViewHolder); ok && view.setViewed(value) {
		return
	}
	if place.Kind() == reflect.Pointer && place.Type() != reflect.TypeOf(value) {
		place.Set(reflect.New(place.Type().Elem()))
		fill(place.Elem(), value)
		return
	}
	place.Set(reflect.ValueOf(value))
}

// IsObject tests whether an interface holds an object of the class C.
func IsObject[C any](value any) bool {
	_, ok := value.(C)
	return ok
}

// Is tests whether any value has the type T.
func Is[T any](value any) bool {
	value = boxed(value)
	if view, ok := any(new(T)).(listViewHolder); ok {
		return view.setViewed(value)
	}
	return IsObject[T](value)
}

// Implements tests whether a value has the interface I, which Temper knows by this name. A Temper class must extend it,
// and a host's type must have its methods, of which there must be some.
func Implements[I any](value any, name string) bool {
	if value = boxed(value); !IsObject[I](value) {
		return false
	}
	if object, ok := value.(interface{ TemperIs(string) bool }); ok {
		return object.TemperIs(name)
	}
	own := reflect.Indirect(reflect.ValueOf(value)).Type()
	return reflect.TypeFor[I]().NumMethod() != 0 && own.PkgPath() != reflect.TypeFor[Empty]().PkgPath()
}
