package tokens;

public final class TokensGlobal {
    static final Sign Sign$plus = new Sign("+");

    private TokensGlobal() {}

    public static String spell(Token token) {
        if (token instanceof Digits digits) {
            return Integer.toString(digits.value);
        } else if (token instanceof Sign sign) {
            return sign.text;
        } else {
            throw new AssertionError("no case matched");
        }
    }

    /** A call of this makes Java run the top level, unless it has run. */
    static void $start() {}
}
