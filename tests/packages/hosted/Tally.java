package hosted;

public final class Tally {
    private int total;

    public Tally(int start) {
        total = start;
    }

    public void add(int amount) {
        total += amount;
    }

    public int total() {
        return total;
    }
}
