package tokens;

import temper.core.Description;

public final class Digits implements Token {
    public final int value;

    public Digits(int value) {
        TokensGlobal.$start();
        this.value = value;
    }

    public int getValue() {
        return this.value;
    }

    @Override
    public String toString() {
        return Description.of(this, "value", value);
    }
}
