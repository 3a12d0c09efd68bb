package temper

import (
	"math"
	"strconv"
	"strings"
)

// Float64Compare puts -0.0 below 0.0, and NaN above all else.
func Float64Compare(left, right float64) int32 {
	switch {
	case left < right:
		return -1
	case left > right:
		return 1
	case left == right:
		return BooleanCompare(math.Signbit(right), math.Signbit(left))
	}
	return BooleanCompare(math.IsNaN(left), math.IsNaN(right))
}

func Float64Eq(left, right float64) bool {
	return math.Float64bits(left) == math.Float64bits(right) || left != left && right != right
}

func Float64Lt(left, right float64) bool {
	if left == right {
		return int64(math.Float64bits(left)) < int64(math.Float64bits(right))
	}
	return !(left > right) && left == left
}

func Float64Ne(left, right float64) bool { return !Float64Eq(left, right) }
func Float64Le(left, right float64) bool { return !Float64Lt(right, left) }
func Float64Gt(left, right float64) bool { return Float64Lt(right, left) }
func Float64Ge(left, right float64) bool { return !Float64Lt(left, right) }

func Float64Div(dividend, divisor float64) (float64, error) {
	if divisor == 0 {
		return 0, errZeroDivisor
	}
	return dividend / divisor, nil
}

func Float64Rem(dividend, divisor float64) (float64, error) {
	if divisor == 0 {
		return 0, errZeroDivisor
	}
	return math.Mod(dividend, divisor), nil
}

func Float64Pow(base, exponent float64) float64 { return math.Pow(base, exponent) }

// Float64Log10 is exact for a power of ten, which math.Log10 is not.
func Float64Log10(value float64) float64 {
	found := math.Log10(value)
	if whole := math.Round(found); math.Abs(whole) <= 308 && math.Pow10(int(whole)) == value {
		return whole
	}
	return found
}

// Float64Round takes a tie upward, and keeps the sign of a zero.
func Float64Round(value float64) float64 {
	whole := math.Floor(value)
	if value-whole >= 0.5 {
		whole++
	}
	return math.Copysign(whole, value)
}

func Float64Sign(value float64) float64 {
	if value == 0 || math.IsNaN(value) {
		return value
	}
	return math.Copysign(1, value)
}

func Float64Near(left, right, relative, absolute float64) bool {
	if Float64Eq(left, right) {
		return true
	}
	largest := max(math.Abs(left), math.Abs(right))
	return largest <= math.MaxFloat64 && math.Abs(left-right) <= max(relative*largest, absolute)
}

// Float64ToString gives the fewest digits that read back: plain from 0.001 up to 1e7, and otherwise like 1.0e+7.
func Float64ToString(value float64) string {
	size := math.Abs(value)
	switch {
	case math.IsNaN(value):
		return "NaN"
	case math.IsInf(value, 1):
		return "Infinity"
	case math.IsInf(value, -1):
		return "-Infinity"
	case size == 0 || size >= 1e-3 && size < 1e7:
		return withFraction(strconv.FormatFloat(value, 'f', -1, 64))
	}
	digits, power, _ := strings.Cut(strconv.FormatFloat(value, 'e', -1, 64), "e")
	return withFraction(digits) + "e" + power[:1] + strings.TrimPrefix(power[1:], "0")
}

func withFraction(digits string) string {
	if strings.Contains(digits, ".") {
		return digits
	}
	return digits + ".0"
}

func StringToFloat64(text string) (float64, error) {
	text = withoutBlanks(text)
	if !isJSONNumber(text) && text != "NaN" && text != "Infinity" && text != "-Infinity" {
		return 0, errNoNumber
	}
	// The only error that is left is an overflow, which gives an infinity.
	value, _ := strconv.ParseFloat(text, 64)
	return value, nil
}

func isJSONNumber(text string) bool {
	text = strings.TrimPrefix(text, "-")
	rest, ok := strings.CutPrefix(text, "0")
	if !ok {
		rest, ok = afterDigits(text)
	}
	if ok && strings.HasPrefix(rest, ".") {
		rest, ok = afterDigits(rest[1:])
	}
	if ok && len(rest) > 1 && (rest[0] == 'e' || rest[0] == 'E') {
		if rest[1] == '+' || rest[1] == '-' {
			rest = rest[1:]
		}
		rest, ok = afterDigits(rest[1:])
	}
	return ok && rest == ""
}

func afterDigits(text string) (rest string, hasSome bool) {
	count := 0
	for count < len(text) && text[count] >= '0' && text[count] <= '9' {
		count++
	}
	return text[count:], count != 0
}

func Float64ToInt32(value float64) (int32, error) {
	if value > math.MinInt32-1 && value < math.MaxInt32+1 {
		return int32(value), nil
	}
	return 0, errOutOfRange
}

func Float64ToInt64(value float64) (int64, error) {
	if math.Abs(value) <= maxSafeInteger {
		return int64(value), nil
	}
	return 0, errOutOfRange
}

func Float64ToInt32Unsafe(value float64) int32 {
	return int32(min(max(Float64ToInt64Unsafe(value), math.MinInt32), math.MaxInt32))
}

func Float64ToInt64Unsafe(value float64) int64 {
	switch {
	case value >= 0x1p63:
		return math.MaxInt64
	case value >= -0x1p63:
		return int64(value)
	case value < 0:
		return math.MinInt64
	}
	return 0
}

// Float64ToBits gives the same bits for every NaN, as Float64ToBits32 does.
func Float64ToBits(value float64) int64 {
	if math.IsNaN(value) {
		return 0x7ff8_0000_0000_0000
	}
	return int64(math.Float64bits(value))
}

func Float64ToBits32(value float64) int32 {
	if math.IsNaN(value) {
		return 0x7fc0_0000
	}
	return int32(math.Float32bits(float32(value)))
}

func Float64FromBits(bits int64) float64   { return math.Float64frombits(uint64(bits)) }
func Float64FromBits32(bits int32) float64 { return float64(math.Float32frombits(uint32(bits))) }
func Float64Round32(value float64) float64 { return float64(float32(value)) }
