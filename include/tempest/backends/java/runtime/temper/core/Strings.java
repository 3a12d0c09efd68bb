package temper.core;

import java.util.ArrayList;
import java.util.List;

/** Strings as code points. An index is an offset in UTF-16, and one past the end counts as the end. */
public final class Strings {
    private Strings() {}

    /** Orders by code point, where {@code compareTo} orders by UTF-16 unit. */
    public static int compare(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int at = 0; at < shared; at++) {
            if (left.charAt(at) != right.charAt(at)) {
                return Integer.compare(left.codePointAt(at), right.codePointAt(at));
            }
        }
        return Integer.compare(left.length(), right.length());
    }

    /** An index from another string may fall within a code point, and then stands for its start. */
    private static int boundary(String text, int index) {
        if (index >= text.length()) {
            return text.length();
        }
        return Character.isLowSurrogate(text.charAt(index)) ? prev(text, index + 1) : index;
    }

    public static int get(String text, int index) {
        if (index >= text.length()) {
            throw Core.outOfBounds(index, text.length());
        }
        char unit = text.charAt(index);
        return Character.isSurrogate(unit) ? text.codePointAt(boundary(text, index)) : unit;
    }

    public static int next(String text, int index) {
        if (index >= text.length()) {
            return text.length();
        }
        return Character.isSurrogate(text.charAt(index)) ? index + Character.charCount(text.codePointAt(index)) : index + 1;
    }

    public static int prev(String text, int index) {
        int at = Math.min(index, text.length());
        return at <= 0 ? 0 : at - Character.charCount(text.codePointBefore(at));
    }

    public static int step(String text, int index, int count) {
        int at = Math.min(index, text.length());
        for (int left = count; left > 0 && at < text.length(); left--) {
            at = next(text, at);
        }
        for (int left = count; left < 0 && at > 0; left++) {
            at = prev(text, at);
        }
        return at;
    }

    public static int countBetween(String text, int begin, int end) {
        int from = boundary(text, begin);
        return text.codePointCount(from, Math.max(from, boundary(text, end)));
    }

    public static boolean hasAtLeast(String text, int begin, int end, int count) {
        return count <= 0 || step(text, boundary(text, begin), count - 1) < boundary(text, end);
    }

    public static String slice(String text, int begin, int end) {
        int from = boundary(text, begin);
        return text.substring(from, Math.max(from, boundary(text, end)));
    }

    /** An empty separator gives each code point. */
    public static List<String> split(String text, String separator) {
        ArrayList<String> pieces = new ArrayList<>();
        int start = 0;
        if (separator.isEmpty()) {
            for (; start < text.length(); start = next(text, start)) {
                pieces.add(text.substring(start, next(text, start)));
            }
        } else {
            for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
                pieces.add(text.substring(start, end));
                start = end + separator.length();
            }
            pieces.add(text.substring(start));
        }
        return new FrozenList<>(pieces);
    }

    public static int[] codePoints(String text) {
        int[] codes = new int[text.codePointCount(0, text.length())];
        for (int index = 0, at = 0; index < codes.length; index++) {
            codes[index] = text.codePointAt(at);
            at += Character.charCount(codes[index]);
        }
        return codes;
    }

    private static int checked(int code) {
        if (!Character.isValidCodePoint(code) || code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE) {
            throw new Bubble("not a Unicode scalar value");
        }
        return code;
    }

    public static String fromCodePoint(int code) {
        return Character.toString(checked(code));
    }

    public static String fromCodePoints(List<Integer> codes) {
        StringBuilder text = new StringBuilder(codes.size());
        for (int code : codes) {
            appendCodePoint(text, code);
        }
        return text.toString();
    }

    public static void appendCodePoint(StringBuilder builder, int code) {
        builder.appendCodePoint(checked(code));
    }

    public static void appendBetween(StringBuilder builder, String text, int begin, int end) {
        int from = boundary(text, begin);
        builder.append(text, from, Math.max(from, boundary(text, end)));
    }
}
