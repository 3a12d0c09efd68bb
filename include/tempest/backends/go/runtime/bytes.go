// tempest:if bytes
package temper

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
	"unicode/utf8"
)

// from gives the bytes from an offset on, or panics at the first of size that is not there.
func from(data []byte, offset int32, size int) []byte {
	if offset < 0 || int(offset) > len(data)-size {
		panic(missingByte(int(offset), len(data)))
	}
	return data[offset:]
}

func missingByte(offset, length int) Panic {
	if offset < 0 {
		return outOfBounds(offset, length)
	}
	return outOfBounds(max(offset, length), length)
}

func BytesGet(data []byte, offset int32) int32 { return int32(data[offset]) }

func BytesGet16(data []byte, offset int32, isBigEndian bool) int32 {
	if isBigEndian {
		return int32(binary.BigEndian.Uint16(from(data, offset, 2)))
	}
	return int32(binary.LittleEndian.Uint16(from(data, offset, 2)))
}

func BytesGet32(data []byte, offset int32, isBigEndian bool) int32 {
	if isBigEndian {
		return int32(binary.BigEndian.Uint32(from(data, offset, 4)))
	}
	return int32(binary.LittleEndian.Uint32(from(data, offset, 4)))
}

func BytesGet64(data []byte, offset int32, isBigEndian bool) int64 {
	if isBigEndian {
		return int64(binary.BigEndian.Uint64(from(data, offset, 8)))
	}
	return int64(binary.LittleEndian.Uint64(from(data, offset, 8)))
}

func BytesGetFloat32(data []byte, offset int32, isBigEndian bool) float64 {
	return Float64FromBits32(BytesGet32(data, offset, isBigEndian))
}

func BytesGetFloat64(data []byte, offset int32, isBigEndian bool) float64 {
	return Float64FromBits(BytesGet64(data, offset, isBigEndian))
}

func BytesSlice(data []byte, begin, end int32) []byte { return ListSlice(data, begin, end) }
func BytesCompare(left, right []byte) int32           { return int32(bytes.Compare(left, right)) }
func BytesFromString(text string) []byte              { return []byte(text) }

func BytesToString(data []byte, begin, end int32) (string, error) {
	last := within(end, len(data))
	if data = data[within(begin, last):last]; !utf8.Valid(data) {
		return "", Bubble("not UTF-8")
	}
	return string(data), nil
}

// BytesBuilder has bytes that grow. Its zero value is empty.
type BytesBuilder struct {
	Data []byte
}

func BytesBuilderLength(b *BytesBuilder) int32             { return int32(len(b.Data)) }
func BytesBuilderAdd(b *BytesBuilder, value int32)         { b.Data = append(b.Data, byte(value)) }
func BytesBuilderAddBytes(b *BytesBuilder, data []byte)    { b.Data = append(b.Data, data...) }
func BytesBuilderSet(b *BytesBuilder, offset, value int32) { b.Data[offset] = byte(value) }
func BytesBuilderToBytes(b *BytesBuilder) []byte           { return slices.Clone(b.Data) }

func BytesBuilderAdd16(b *BytesBuilder, value int32, isBigEndian bool) {
	if isBigEndian {
		value = int32(bits.ReverseBytes16(uint16(value)))
	}
	b.Data = binary.LittleEndian.AppendUint16(b.Data, uint16(value))
}

func BytesBuilderAdd32(b *BytesBuilder, value int32, isBigEndian bool) {
	if isBigEndian {
		value = int32(bits.ReverseBytes32(uint32(value)))
	}
	b.Data = binary.LittleEndian.AppendUint32(b.Data, uint32(value))
}

func BytesBuilderAdd64(b *BytesBuilder, value int64, isBigEndian bool) {
	if isBigEndian {
		value = int64(bits.ReverseBytes64(uint64(value)))
	}
	b.Data = binary.LittleEndian.AppendUint64(b.Data, uint64(value))
}

func BytesBuilderAddFloat32(b *BytesBuilder, value float64, isBigEndian bool) {
	BytesBuilderAdd32(b, Float64ToBits32(value), isBigEndian)
}

func BytesBuilderAddFloat64(b *BytesBuilder, value float64, isBigEndian bool) {
	BytesBuilderAdd64(b, Float64ToBits(value), isBigEndian)
}
