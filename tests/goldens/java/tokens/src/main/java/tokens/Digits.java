package tokens;

public final class Digits implements Token {
    public final int value;

    public Digits(int value) {
        this.value = value;
    }

    public int getValue() {
        return this.value;
    }
}
