package tokens;

public final class Sign implements Token {
    public final String text;

    public Sign(String text) {
        this.text = text;
    }

    public String getText() {
        return this.text;
    }

    /** The sign of addition. */
    public static Sign getPlus() {
        return TokensGlobal.Sign$plus;
    }

    public static Sign of(boolean negative) {
        return negative ? new Sign("-") : TokensGlobal.Sign$plus;
    }
}
