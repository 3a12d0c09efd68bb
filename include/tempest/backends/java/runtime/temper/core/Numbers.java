package temper.core;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The operations on numbers that differ from Java's own. */
public final class Numbers {
    private static final long MAX_SAFE_INTEGER = (1L << 53) - 1;
    /** No two decimals of this many digits are the same normal double. */
    private static final int DISTINCT_DIGITS = 15;

    private Numbers() {}

    public static int divide(int dividend, int divisor) {
        if (divisor == 0) {
            throw new Bubble("division by zero");
        }
        return dividend / divisor;
    }

    public static int remainder(int dividend, int divisor) {
        if (divisor == 0) {
            throw new Bubble("division by zero");
        }
        return dividend % divisor;
    }

    public static long divide(long dividend, long divisor) {
        if (divisor == 0) {
            throw new Bubble("division by zero");
        }
        return dividend / divisor;
    }

    public static long remainder(long dividend, long divisor) {
        if (divisor == 0) {
            throw new Bubble("division by zero");
        }
        return dividend % divisor;
    }

    public static double divide(double dividend, double divisor) {
        if (divisor == 0) {
            throw new Bubble("division by zero");
        }
        return dividend / divisor;
    }

    public static double remainder(double dividend, double divisor) {
        if (divisor == 0) {
            throw new Bubble("division by zero");
        }
        return dividend % divisor;
    }

    public static long unboxed(long value) {
        return value;
    }

    public static double unboxed(double value) {
        return value;
    }

    public static int toInt(long value) {
        if (value != (int) value) {
            throw new Bubble("out of range for Int32");
        }
        return (int) value;
    }

    public static int toInt(double value) {
        if (value > Integer.MIN_VALUE - 1.0 && value < Integer.MAX_VALUE + 1.0) {
            return (int) value;
        }
        throw new Bubble("out of range for Int32");
    }

    public static long toLong(double value) {
        if (Math.abs(value) <= MAX_SAFE_INTEGER) {
            return (long) value;
        }
        throw new Bubble("out of range for Int64");
    }

    public static double toDouble(long value) {
        if (value < -MAX_SAFE_INTEGER || value > MAX_SAFE_INTEGER) {
            throw new Bubble("out of range for Float64");
        }
        return value;
    }

    /** As C's {@code pow}, which gives 1 in two cases where Java's gives NaN. */
    public static double pow(double base, double exponent) {
        return base == 1 || base == -1 && Double.isInfinite(exponent) ? 1 : Math.pow(base, exponent);
    }

    /** Ties go upward, and a zero keeps its sign. */
    public static double round(double value) {
        double below = Math.floor(value);
        return Math.copySign(value - below >= 0.5 ? below + 1 : below, value);
    }

    public static boolean near(double left, double right, double relative, double absolute) {
        if (Double.compare(left, right) == 0) {
            return true;
        }
        double scaled = relative * Math.max(Math.abs(left), Math.abs(right));
        return Double.isFinite(left) && Double.isFinite(right) && Math.abs(left - right) <= Math.max(scaled, absolute);
    }

    public static String toString(long value, int radix) {
        if (radix < 2 || radix > 36) {
            throw new AssertionError("radix " + radix + " is not in 2..36");
        }
        return Long.toString(value, radix);
    }

    /** The fewest digits that read back exactly: plain in [1e-3, 1e7), and otherwise as {@code 1.0e+7}. */
    public static String toString(double value) {
        String text = Double.toString(value);
        double size = Math.abs(value);
        boolean isPlain = size >= 1e-3 && size < 1e7;
        if (size == 0 || !Double.isFinite(size) || isPlain && text.length() <= DISTINCT_DIGITS) {
            return text;
        }
        BigDecimal decimal = shortest(size).stripTrailingZeros();
        String sign = value < 0 ? "-" : "";
        if (isPlain) {
            return sign + decimal.toPlainString() + (decimal.scale() <= 0 ? ".0" : "");
        }
        String digits = decimal.unscaledValue().toString();
        int power = digits.length() - 1 - decimal.scale();
        String fraction = digits.length() == 1 ? "0" : digits.substring(1);
        return sign + digits.charAt(0) + '.' + fraction + (power < 0 ? "e" : "e+") + power;
    }

    /** Before Java 19, {@code Double.toString} may give more digits than are needed. */
    private static BigDecimal shortest(double size) {
        BigDecimal exact = new BigDecimal(size);
        for (int digits = size < Double.MIN_NORMAL ? 1 : DISTINCT_DIGITS; ; digits++) {
            BigDecimal nearest = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            if (Double.parseDouble(nearest.toString()) == size) {
                return nearest;
            }
            // The gap above a power of two is twice the gap below it.
            BigDecimal above = exact.round(new MathContext(digits, RoundingMode.UP));
            if (Double.parseDouble(above.toString()) == size) {
                return above;
            }
        }
    }

    public static int parseInt(String text, int radix) {
        return toInt(parseLong(text, radix));
    }

    public static long parseLong(String text, int radix) {
        String number = trimmed(text);
        boolean isNegative = number.startsWith("-");
        int start = isNegative || number.startsWith("+") ? 1 : 0;
        if (radix < 2 || radix > 36 || start == number.length()) {
            throw new Bubble("not an integer");
        }
        // The sum is kept negative, which has room for Long.MIN_VALUE.
        long limit = isNegative ? Long.MIN_VALUE : -Long.MAX_VALUE;
        long lastToScale = limit / radix;
        long sum = 0;
        for (int at = start; at < number.length(); at++) {
            char letter = number.charAt(at);
            int digit = letter < 0x80 ? Character.digit(letter, radix) : -1;
            if (digit < 0 || sum < lastToScale || sum * radix < limit + digit) {
                throw new Bubble("not an integer in range");
            }
            sum = sum * radix - digit;
        }
        return isNegative ? sum : -sum;
    }

    /** Takes a JSON number, {@code NaN} or a signed {@code Infinity}. */
    public static double parseDouble(String text) {
        String number = trimmed(text);
        if (isJsonNumber(number) || number.equals("NaN") || number.equals("Infinity") || number.equals("-Infinity")) {
            return Double.parseDouble(number);
        }
        throw new Bubble("not a number");
    }

    private static boolean isJsonNumber(String text) {
        int start = text.startsWith("-") ? 1 : 0;
        int at = text.startsWith("0", start) ? start + 1 : afterDigits(text, start);
        if (text.startsWith(".", at)) {
            at = afterDigits(text, at + 1);
        }
        if (text.startsWith("e", at) || text.startsWith("E", at)) {
            at = afterDigits(text, text.startsWith("+", at + 1) || text.startsWith("-", at + 1) ? at + 2 : at + 1);
        }
        return at == text.length();
    }

    /** Gives -1 if no digit is at {@code start}. */
    private static int afterDigits(String text, int start) {
        int at = start;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at == start ? -1 : at;
    }

    private static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (start < end && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isBlank(char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    }

    public static byte toByte(int number) {
        return (byte) number;
    }

    public static short toShort(int number) {
        return (short) number;
    }

    public static float toFloat(double number) {
        return (float) number;
    }

    /** As IEEE 754 has it: -0.0 equals 0.0, and NaN equals nothing. */
    public static boolean isEqual(double left, double right) {
        return left == right;
    }
}
