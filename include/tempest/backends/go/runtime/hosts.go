package temper

import (
	"fmt"
	"hash/maphash"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// CopyList keeps a library's list apart from its caller's, as Copy does for any other collection.
func CopyList[T any](items []T) []T { return slices.Clone(items) }

// Copy replaces each slice within a value, as far as the first object.
func Copy[T any](value T) T {
	place := reflect.ValueOf(&value).Elem()
	place.Set(copied(place))
	return value
}

func CopyListResult[T any](items []T, err error) ([]T, error) { return CopyList(items), err }
func CopyResult[T any](value T, err error) (T, error)         { return Copy(value), err }

type copier interface{ copied() any }

func holdsSlices(of reflect.Type) bool {
	return of.Kind() == reflect.Slice || of.Implements(reflect.TypeFor[copier]()) ||
		of.Kind() == reflect.Pointer && of.Elem().Kind() == reflect.Slice
}

func copied(value reflect.Value) reflect.Value {
	if !holdsSlices(value.Type()) || value.IsNil() {
		return value
	}
	if entries, ok := value.Interface().(copier); ok {
		return reflect.ValueOf(entries.copied())
	}
	if value.Kind() == reflect.Pointer {
		place := reflect.New(value.Type().Elem())
		place.Elem().Set(copied(value.Elem()))
		return place
	}
	items := reflect.AppendSlice(reflect.Zero(value.Type()), value)
	if holdsSlices(value.Type().Elem()) {
		for index := range items.Len() {
			items.Index(index).Set(copied(items.Index(index)))
		}
	}
	return items
}

func (m *Map[K, V]) copied() any {
	if !holdsSlices(reflect.TypeFor[V]()) {
		return m
	}
	return NewMap(ListMap(m.Pairs(), func(p Pair[K, V]) Pair[K, V] { return Pair[K, V]{p.Key, Copy(p.Value)} }))
}

var hashSeed = maphash.MakeSeed()

// Hash combines an object's fields. It differs from one process to the next.
func Hash(fields ...any) (hash uint64) {
	for _, field := range fields {
		hash *= 1099511628211
		switch value := boxed(field).(type) {
		case interface{ Hash() uint64 }:
			hash += value.Hash()
		case string:
			hash += maphash.String(hashSeed, value)
		case interface{ TemperIs(string) bool }: // Its class has a member of its own by the name Hash.
		default:
			hash += maphash.String(hashSeed, fmt.Sprint(value))
		}
	}
	return hash
}

// An object with a debug form gives its class's name, and then the name and value of each property.
type shown interface{ TemperParts() []any }

// Show gives an object's debug form, such as Point{X: 1, Y: 2}. One within itself, or 32 deep, is Point{...}.
func Show(object shown) string { return show(object, nil) }

func show(value any, outer []any) string {
	var texts []string
	switch value := boxed(value).(type) {
	case nil:
		return "nil"
	case string:
		return strconv.Quote(value)
	case shown:
		parts := value.TemperParts()
		if len(outer) >= 32 || slices.Contains(outer, any(value)) {
			return fmt.Sprint(parts[0], "{...}")
		}
		for property := range slices.Chunk(parts[1:], 2) {
			texts = append(texts, fmt.Sprint(property[0], ": ", show(property[1], append(outer, value))))
		}
		return fmt.Sprint(parts[0], "{", strings.Join(texts, ", "), "}")
	case contents:
		return show(value.contents(), outer)
	case composite:
		_, parts := value.parts()
		return show(parts, outer)
	case fmt.Stringer:
		return value.String()
	default:
		held := reflect.ValueOf(value)
		if held.Kind() == reflect.Pointer || held.Kind() == reflect.Func {
			return held.Type().String()
		}
		if held.Kind() != reflect.Slice {
			return fmt.Sprint(value)
		}
		for index := range held.Len() {
			texts = append(texts, show(held.Index(index).Interface(), outer))
		}
		return "[" + strings.Join(texts, ", ") + "]"
	}
}

// A collection with this method gives a slice of what it holds.
type contents interface{ contents() any }

func (b *ListBuilder[T]) contents() any { return b.Items }
func (t *table[K, V]) contents() any    { return t.Pairs() }
func (s *Set[T]) contents() any         { return s.ToList() }
