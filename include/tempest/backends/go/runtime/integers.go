package temper

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

const (
	errZeroDivisor = Bubble("division by zero")
	errOutOfRange  = Bubble("out of range")
	errNoNumber    = Bubble("not a number")
	maxSafeInteger = 1<<53 - 1
)

func BooleanToString(value bool) string { return strconv.FormatBool(value) }

func BooleanCompare(left, right bool) int32 {
	if left == right {
		return 0
	}
	if left {
		return 1
	}
	return -1
}

func Int32Div(dividend, divisor int32) (int32, error) {
	if divisor == 0 {
		return 0, errZeroDivisor
	}
	return dividend / divisor, nil
}

func Int32Rem(dividend, divisor int32) (int32, error) {
	if divisor == 0 {
		return 0, errZeroDivisor
	}
	return dividend % divisor, nil
}

func Int32Shl(value int32, count int32) int32  { return value << (count & 31) }
func Int32Shr(value int32, count int32) int32  { return value >> (count & 31) }
func Int32Ushr(value int32, count int32) int32 { return int32(uint32(value) >> (count & 31)) }
func Int32Compare(left, right int32) int32     { return int32(cmp.Compare(left, right)) }

func Int64Div(dividend, divisor int64) (int64, error) {
	if divisor == 0 {
		return 0, errZeroDivisor
	}
	return dividend / divisor, nil
}

func Int64Rem(dividend, divisor int64) (int64, error) {
	if divisor == 0 {
		return 0, errZeroDivisor
	}
	return dividend % divisor, nil
}

func Int64Shl(value int64, count int32) int64  { return value << (count & 63) }
func Int64Shr(value int64, count int32) int64  { return value >> (count & 63) }
func Int64Ushr(value int64, count int32) int64 { return int64(uint64(value) >> (count & 63)) }
func Int64Compare(left, right int64) int32     { return int32(cmp.Compare(left, right)) }

func Int32Signum(value int32) int32    { return Int32Compare(value, 0) }
func Int32ToString(value int32) string { return strconv.Itoa(int(value)) }
func Int64ToString(value int64) string { return strconv.FormatInt(value, 10) }

func Int32ToStringRadix(value, radix int32) string { return Int64ToStringRadix(int64(value), radix) }

func Int64ToStringRadix(value int64, radix int32) string {
	if radix < 2 || radix > 36 {
		panic(Panic(fmt.Sprintf("radix %d is not in 2..36", radix)))
	}
	return strconv.FormatInt(value, int(radix))
}

func Int64ToInt32(value int64) (int32, error) {
	if int64(int32(value)) != value {
		return 0, errOutOfRange
	}
	return int32(value), nil
}

func Int64ToFloat64(value int64) (float64, error) {
	if value < -maxSafeInteger || value > maxSafeInteger {
		return 0, errOutOfRange
	}
	return float64(value), nil
}

func withoutBlanks(text string) string {
	if text != "" && text[0] > ' ' && text[len(text)-1] > ' ' {
		return text
	}
	return strings.Trim(text, " \t\r\n")
}

func StringToInt32(text string, radix int32) (int32, error) {
	value, err := StringToInt64(text, radix)
	if err != nil {
		return 0, err
	}
	return Int64ToInt32(value)
}

func StringToInt64(text string, radix int32) (int64, error) {
	value, err := strconv.ParseInt(withoutBlanks(text), int(radix), 64)
	// Go takes the radix 0 to mean that a prefix gives it.
	if err != nil || radix == 0 {
		return 0, errNoNumber
	}
	return value, nil
}
