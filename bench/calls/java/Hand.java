import java.util.List;

/** The library's functions, as a Java programmer would write them. */
final class Hand {
    private Hand() {}

    static int clamp(int value, int low, int high) {
        return Math.max(low, Math.min(value, high));
    }

    static String qualify(String scope, String name) {
        return scope.isEmpty() ? name : scope + "." + name;
    }

    static int countAbove(List<Integer> values, int limit) {
        int count = 0;
        for (int value : values) {
            if (value > limit) {
                count++;
            }
        }
        return count;
    }
}
