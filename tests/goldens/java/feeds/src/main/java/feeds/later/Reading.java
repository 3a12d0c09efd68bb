package feeds.later;

import java.util.Set;
import temper.core.Core;
import temper.core.Description;

/** A number and what it counts. */
public final class Reading {
    public final int amount;
    public final String unit;

    public Reading(int amount, String unit) {
        this.amount = amount;
        this.unit = unit;
    }

    public int getAmount() {
        return this.amount;
    }

    public String getUnit() {
        return this.unit;
    }

    @Override
    public String toString() {
        return Description.of(this, "amount", amount, "unit", unit);
    }

    /** Gives the constructor its arguments by name. */
    public static final class Builder {
        private final Set<String> $missing = Core.required("amount", "unit");
        private int amount;
        private String unit;

        public Builder amount(int amount) {
            this.amount = amount;
            $missing.remove("amount");
            return this;
        }

        public Builder unit(String unit) {
            this.unit = unit;
            $missing.remove("unit");
            return this;
        }

        public Reading build() {
            Core.checkComplete($missing);
            return new Reading(amount, unit);
        }
    }
}
