package temper

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// NoIndex is what a failed search gives. Any other string index is an offset in bytes.
const NoIndex int = -1

const errNoCodePoint = Bubble("not a Unicode scalar value")

func IndexCompare(left, right int) int32     { return int32(cmp.Compare(left, right)) }
func StringCompare(left, right string) int32 { return int32(strings.Compare(left, right)) }

// boundary brings an index within the text, and back to the start of its code point.
func boundary(text string, index int) int {
	if index >= len(text) {
		return len(text)
	}
	for index > 0 && !utf8.RuneStart(text[index]) {
		index--
	}
	return index
}

func StringGet(text string, index int) int32 {
	if unit := text[index]; unit < utf8.RuneSelf {
		return int32(unit)
	}
	return wideCodePoint(text, index)
}

func wideCodePoint(text string, index int) int32 {
	code, _ := utf8.DecodeRuneInString(text[boundary(text, index):])
	return code
}

func StringNext(text string, index int) int {
	for index++; index < len(text); index++ {
		if utf8.RuneStart(text[index]) {
			return index
		}
	}
	return len(text)
}

func StringPrev(text string, index int) int { return boundary(text, max(min(index, len(text))-1, 0)) }

func StringStep(text string, index int, count int32) int {
	index = min(index, len(text))
	for ; count > 0 && index < len(text); count-- {
		index = StringNext(text, index)
	}
	for ; count < 0 && index > 0; count++ {
		index = StringPrev(text, index)
	}
	return index
}

func StringSlice(text string, begin, end int) string {
	begin = boundary(text, begin)
	return text[begin:max(begin, boundary(text, end))]
}

func StringCountBetween(text string, begin, end int) int32 {
	return int32(utf8.RuneCountInString(StringSlice(text, begin, end)))
}

func StringHasAtLeast(text string, begin, end int, count int32) bool {
	return count <= 0 || StringStep(text, boundary(text, begin), count-1) < boundary(text, end)
}

func StringIndexOf(text, wanted string, start int) int {
	start = min(start, len(text))
	if found := strings.Index(text[start:], wanted); found >= 0 {
		return start + found
	}
	return NoIndex
}

func StringSplit(text, separator string) []string { return strings.Split(text, separator) }

func StringFromCodePoint(code int32) (string, error) {
	if !utf8.ValidRune(code) {
		return "", errNoCodePoint
	}
	return string(code), nil
}

func StringFromCodePoints(codes []int32) (string, error) {
	for _, code := range codes {
		if !utf8.ValidRune(code) {
			return "", errNoCodePoint
		}
	}
	return string(codes), nil
}

// StringBuilder is a string that grows. Its zero value is empty.
type StringBuilder struct{ text strings.Builder }

func (b *StringBuilder) Append(text string) { b.text.WriteString(text) }
func (b *StringBuilder) Len() int           { return b.text.Len() }
func (b *StringBuilder) Clear()             { b.text.Reset() }
func (b *StringBuilder) String() string     { return b.text.String() }

func (b *StringBuilder) AppendBetween(text string, begin, end int) {
	b.Append(StringSlice(text, begin, end))
}

func (b *StringBuilder) AppendCodePoint(code int32) error {
	if !utf8.ValidRune(code) {
		return errNoCodePoint
	}
	b.text.WriteRune(code)
	return nil
}
