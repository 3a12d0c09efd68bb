package temper

import (
	"slices"
	"strings"
)

// ListBuilder is a list that may change. Its zero value is empty.
type ListBuilder[T any] struct {
	Items []T
}

// NewListBuilder starts with a copy of the items.
func NewListBuilder[T any](items []T) *ListBuilder[T] { return &ListBuilder[T]{slices.Clone(items)} }

// ToList gives a copy of the items.
func (b *ListBuilder[T]) ToList() []T { return slices.Clip(slices.Clone(b.Items)) }

// View gives a Listed that sees the builder's later changes.
func (b *ListBuilder[T]) View() Listed[T] { return Listed[T]{builder: b} }

func (b *ListBuilder[T]) Add(item T)                 { b.Items = append(b.Items, item) }
func (b *ListBuilder[T]) AddAll(items []T)           { b.Items = append(b.Items, items...) }
func (b *ListBuilder[T]) Insert(item T, index int32) { b.InsertAll([]T{item}, index) }
func (b *ListBuilder[T]) Reverse()                   { slices.Reverse(b.Items) }

func (b *ListBuilder[T]) InsertAll(items []T, index int32) {
	if index < 0 || int(index) > len(b.Items) {
		panic(outOfBounds(int(index), len(b.Items)))
	}
	b.Items = slices.Insert(b.Items, int(index), items...)
}

func (b *ListBuilder[T]) RemoveLast() (item T) {
	last := len(b.Items) - 1
	item, b.Items[last] = b.Items[last], item
	b.Items = b.Items[:last]
	return item
}

func (b *ListBuilder[T]) Clear() {
	clear(b.Items)
	b.Items = b.Items[:0]
}

func (b *ListBuilder[T]) Sort(compare func(T, T) int32) {
	sorted := ListSorted(b.Items, compare)
	if len(sorted) != len(b.Items) {
		panic(Panic("list changed while sorting"))
	}
	b.Items = sorted
}

// Splice puts items in the place of count others, and gives those.
func (b *ListBuilder[T]) Splice(index, count int32, items []T) []T {
	begin := within(index, len(b.Items))
	end := begin + within(count, len(b.Items)-begin)
	removed := slices.Clone(b.Items[begin:end])
	b.Items = slices.Replace(b.Items, begin, end, items...)
	return removed
}

// Listed is a view of a slice or a ListBuilder. Its zero value is empty.
type Listed[T any] struct {
	items   []T
	builder *ListBuilder[T]
}

// View gives a slice as a Listed.
func View[T any](items []T) Listed[T] { return Listed[T]{items: items} }

// Items gives the items as they are now, without a copy.
func (l Listed[T]) Items() []T {
	if l.builder != nil {
		return l.builder.Items
	}
	return l.items
}

// ToList gives items that will not change.
func (l Listed[T]) ToList() []T {
	if l.builder != nil {
		return l.builder.ToList()
	}
	return l.items
}

type listView interface{ viewed() any }

type listViewHolder interface{ setViewed(any) bool }

func (l Listed[T]) viewed() any {
	if l.builder != nil {
		return l.builder
	}
	return l.items
}

func (l *Listed[T]) setViewed(value any) (fits bool) {
	if l.items, fits = value.([]T); !fits {
		l.builder, fits = value.(*ListBuilder[T])
	}
	return fits
}

func within(index int32, length int) int { return min(max(int(index), 0), length) }

func ListGetOr[T any](items []T, index int32, fallback T) T {
	if uint(index) < uint(len(items)) {
		return items[index]
	}
	return fallback
}

func ListSlice[T any](items []T, begin, end int32) []T {
	last := within(end, len(items))
	return slices.Clone(items[within(begin, last):last])
}

func ListMap[T, U any](items []T, change func(T) U) []U {
	changed := make([]U, len(items))
	for index, item := range items {
		changed[index] = change(item)
	}
	return changed
}

func ListFilter[T any](items []T, keeps func(T) bool) (kept []T) {
	for _, item := range items {
		if keeps(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func ListReduce[T any](items []T, combine func(T, T) T) T {
	return ListReduceFrom(items, items[0], 1, combine)
}

func ListReduceFrom[U, T any](items []T, total U, start int32, combine func(U, T) U) U {
	for index := int(start); index < len(items); index++ {
		total = combine(total, items[index])
	}
	return total
}

func ListJoin[T any](items []T, separator string, show func(T) string) string {
	return strings.Join(ListMap(items, show), separator)
}

// ListSorted is a merge sort. Unlike Go's own, it asks only whether an earlier item is above a later one.
func ListSorted[T any](items []T, compare func(T, T) int32) []T {
	sorted := slices.Clone(items)
	mergeSort(sorted, make([]T, len(items)/2), compare)
	return sorted
}

func mergeSort[T any](items, spare []T, compare func(T, T) int32) {
	if len(items) <= 8 {
		for next, item := range items {
			for ; next > 0 && compare(items[next-1], item) > 0; next-- {
				items[next] = items[next-1]
			}
			items[next] = item
		}
		return
	}
	right := len(items) / 2
	mergeSort(items[:right], spare, compare)
	mergeSort(items[right:], spare, compare)
	left, next := spare[:copy(spare, items[:right])], 0
	for ; len(left) > 0 && right < len(items); next++ {
		if compare(left[0], items[right]) > 0 {
			items[next] = items[right]
			right++
		} else {
			items[next] = left[0]
			left = left[1:]
		}
	}
	copy(items[next:], left)
}

// Queue gives its items first in, first out. Its zero value is empty.
type Queue[T any] struct{ items []T }

func (q *Queue[T]) Add(item T)    { q.items = append(q.items, item) }
func (q *Queue[T]) IsEmpty() bool { return len(q.items) == 0 }

func (q *Queue[T]) RemoveFirst() (item T) {
	item, q.items[0] = q.items[0], item
	q.items = q.items[1:]
	return item
}

// BitVector has a Boolean for each index, which is false until it is set.
type BitVector struct{ words []uint64 }

func BitVectorNew(capacity int32) *BitVector {
	return &BitVector{make([]uint64, max(capacity, 0)/64+1)}
}

func (v *BitVector) Get(index int32) bool {
	word := uint(index) / 64
	return word < uint(len(v.words)) && v.words[word]>>(index&63)&1 != 0
}

func (v *BitVector) Set(index int32, value bool) {
	if index < 0 {
		panic(outOfBounds(int(index), 0))
	}
	word := int(index / 64)
	if value && word >= len(v.words) {
		v.words = append(v.words, make([]uint64, word+1-len(v.words))...)
	}
	if value {
		v.words[word] |= 1 << (index & 63)
	} else if word < len(v.words) {
		v.words[word] &^= 1 << (index & 63)
	}
}
