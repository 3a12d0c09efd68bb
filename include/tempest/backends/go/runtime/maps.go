package temper

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
)

const errNoKey = Bubble("no such key")

// Pair is a key and its value.
type Pair[K, V any] struct {
	Key   K
	Value V
}

func NewPair[K, V any](key K, value V) Pair[K, V] { return Pair[K, V]{key, value} }

func (Pair[K, V]) isPlainValue()            {}
func (p Pair[K, V]) parts() (string, []any) { return "pair", []any{p.Key, p.Value} }

// Mapped is a Map or a MapBuilder. Its entries are in the order of their insertion.
type Mapped[K comparable, V any] interface {
	Len() int
	Has(key K) bool
	Get(key K) (V, error)
	GetOr(key K, fallback V) V
	Keys() []K
	Values() []V
	Pairs() []Pair[K, V]
	All() iter.Seq2[K, V]
	ForEach(visit func(K, V))
	ToMap() *Map[K, V]
	ToBuilder() *MapBuilder[K, V]
}

type entry[K, V any] struct {
	Pair[K, V]
	isRemoved bool
}

// table has what a Map and a MapBuilder share.
type table[K comparable, V any] struct {
	places  map[K]int
	entries []entry[K, V]
}

func (t *table[K, V]) Len() int { return len(t.places) }

func (t *table[K, V]) Has(key K) bool {
	_, ok := t.places[key]
	return ok
}

// Get fails if the key is missing.
func (t *table[K, V]) Get(key K) (value V, err error) {
	if place, ok := t.places[key]; ok {
		return t.entries[place].Value, nil
	}
	return value, errNoKey
}

func (t *table[K, V]) GetOr(key K, fallback V) V {
	if place, ok := t.places[key]; ok {
		return t.entries[place].Value
	}
	return fallback
}

func collect[K comparable, V, T any](t *table[K, V], part func(Pair[K, V]) T) []T {
	all := make([]T, 0, t.Len())
	for _, each := range t.entries {
		if !each.isRemoved {
			all = append(all, part(each.Pair))
		}
	}
	return all
}

func (t *table[K, V]) Keys() []K           { return collect(t, func(p Pair[K, V]) K { return p.Key }) }
func (t *table[K, V]) Values() []V         { return collect(t, func(p Pair[K, V]) V { return p.Value }) }
func (t *table[K, V]) Pairs() []Pair[K, V] { return collect(t, Value[Pair[K, V]]) }
func (t *table[K, V]) String() string      { return fmt.Sprint(t.Pairs()) }

// All gives the entries as they are when the walk begins. maps.Collect makes a Go map of them.
func (t *table[K, V]) All() iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for _, each := range t.Pairs() {
			if !yield(each.Key, each.Value) {
				return
			}
		}
	}
}

func (t *table[K, V]) ForEach(visit func(K, V)) {
	for _, each := range t.Pairs() {
		visit(each.Key, each.Value)
	}
}

func (t *table[K, V]) clone() table[K, V] {
	return table[K, V]{maps.Clone(t.places), slices.Clone(t.entries)}
}

func (t *table[K, V]) ToBuilder() *MapBuilder[K, V] { return &MapBuilder[K, V]{t.clone()} }

func (t *table[K, V]) set(key K, value V) {
	if place, ok := t.places[key]; ok {
		t.entries[place].Value = value
		return
	}
	if t.places == nil {
		t.places = map[K]int{}
	}
	t.places[key] = len(t.entries)
	t.entries = append(t.entries, entry[K, V]{Pair: Pair[K, V]{key, value}})
}

// Map has entries that never change.
type Map[K comparable, V any] struct{ table[K, V] }

// NewMap keeps the order of the pairs.
func NewMap[K comparable, V any](pairs []Pair[K, V]) *Map[K, V] {
	made := &Map[K, V]{table[K, V]{make(map[K]int, len(pairs)), make([]entry[K, V], 0, len(pairs))}}
	for _, each := range pairs {
		made.set(each.Key, each.Value)
	}
	return made
}

// MapOf copies a Go map, in the order of its keys.
func MapOf[K cmp.Ordered, V any](entries map[K]V) *Map[K, V] {
	keys := slices.Sorted(maps.Keys(entries))
	return NewMap(ListMap(keys, func(key K) Pair[K, V] { return Pair[K, V]{key, entries[key]} }))
}

func (m *Map[K, V]) ToMap() *Map[K, V]      { return m }
func (m *Map[K, V]) parts() (string, []any) { return "map", []any{m.Pairs()} }

// MapBuilder has entries that may change. Its zero value is empty.
type MapBuilder[K comparable, V any] struct{ table[K, V] }

func (b *MapBuilder[K, V]) ToMap() *Map[K, V]  { return &Map[K, V]{b.clone()} }
func (b *MapBuilder[K, V]) Set(key K, value V) { b.set(key, value) }
func (b *MapBuilder[K, V]) Clear()             { b.table = table[K, V]{} }

// Remove fails if the key is missing.
func (b *MapBuilder[K, V]) Remove(key K) (value V, err error) {
	place, ok := b.places[key]
	if !ok {
		return value, errNoKey
	}
	value = b.entries[place].Value
	b.entries[place] = entry[K, V]{isRemoved: true}
	delete(b.places, key)
	if len(b.entries) > 2*len(b.places)+8 {
		b.entries = slices.DeleteFunc(b.entries, func(each entry[K, V]) bool { return each.isRemoved })
		for place, each := range b.entries {
			b.places[each.Key] = place
		}
	}
	return value, nil
}

func MapToListWith[K comparable, V, T any](entries Mapped[K, V], combine func(K, V) T) []T {
	return ListMap(entries.Pairs(), func(p Pair[K, V]) T { return combine(p.Key, p.Value) })
}

// Set has distinct items, in the order of their insertion. Its zero value is empty.
type Set[T comparable] struct{ items MapBuilder[T, Empty] }

func (s *Set[T]) Len() int        { return s.items.Len() }
func (s *Set[T]) Has(item T) bool { return s.items.Has(item) }
func (s *Set[T]) Add(item T)      { s.items.Set(item, Unit) }
func (s *Set[T]) Remove(item T)   { _, _ = s.items.Remove(item) }
func (s *Set[T]) ToList() []T     { return s.items.Keys() }
