package feeds.steps;

import temper.core.SafeGenerator;

public final class StepsGlobal {
    private StepsGlobal() {}

    /** The numbers from `first` down to 1. */
    public static SafeGenerator<Integer> countdown(int first) {
        return new SafeGenerator<Integer>() {
            private int state = 0;
            private int n;

            @Override
            protected boolean step() {
                while (true) {
                    switch (state) {
                        case 0 -> {
                            n = first;
                            state = 1;
                        }
                        case 1 -> {
                            if (n <= 0) {
                                return false;
                            }
                            state = 2;
                            return giveInt(n);
                        }
                        case 2 -> {
                            n = n - 1;
                            state = 1;
                        }
                        default -> {
                            return false;
                        }
                    }
                }
            }
        };
    }
}
