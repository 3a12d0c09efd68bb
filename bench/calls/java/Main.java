import calls.CallsGlobal;
import java.util.ArrayList;
import java.util.List;

/** Usage: Main generated|hand NAME SIZE ROUNDS */
final class Main {
    private static final int MODULUS = 1_000_003;

    private final boolean byHand;
    private final String[] names = new String[16];
    private final List<Integer> values = new ArrayList<>();

    private Main(boolean byHand) {
        this.byHand = byHand;
        for (int k = 0; k < names.length; k++) {
            names[k] = "flag" + k;
        }
        for (int k = 0; k < 1000; k++) {
            values.add(k * 7 % 1000);
        }
    }

    public static void main(String[] arguments) {
        Main caller = new Main(arguments[0].equals("hand"));
        int size = Integer.parseInt(arguments[2]);
        for (int round = Integer.parseInt(arguments[3]); round > 0; round--) {
            System.out.println(switch (arguments[1]) {
                case "numbers" -> caller.numbers(size);
                case "strings" -> caller.strings(size);
                case "list" -> caller.list(size);
                default -> throw new IllegalArgumentException(arguments[1]);
            });
        }
    }

    private int numbers(int size) {
        int sum = 0;
        for (int i = 0; i < size; i++) {
            int clamped = byHand ? Hand.clamp(i % 1000, 100, 900) : CallsGlobal.clamp(i % 1000, 100, 900);
            sum = (sum + clamped) % MODULUS;
        }
        return sum;
    }

    private int strings(int size) {
        int sum = 0;
        for (int i = 0; i < size; i++) {
            String name = names[i % 16];
            String qualified = byHand ? Hand.qualify("checkout", name) : CallsGlobal.qualify("checkout", name);
            sum = (sum + qualified.length()) % MODULUS;
        }
        return sum;
    }

    private int list(int size) {
        int sum = 0;
        for (int i = 0; i < size; i++) {
            int count = byHand ? Hand.countAbove(values, i % 1000) : CallsGlobal.countAbove(values, i % 1000);
            sum = (sum + count) % MODULUS;
        }
        return sum;
    }
}
