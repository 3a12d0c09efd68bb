package tokens;

import temper.core.Description;

public final class Sign implements Token {
    public final String text;

    public Sign(String text) {
        TokensGlobal.$start();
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
        TokensGlobal.$start();
        return negative ? new Sign("-") : TokensGlobal.Sign$plus;
    }

    @Override
    public String toString() {
        return Description.of(this, "text", text);
    }
}
