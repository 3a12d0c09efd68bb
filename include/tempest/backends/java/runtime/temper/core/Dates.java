// tempest:if dates
package temper.core;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** What std/temporal needs of its host. */
public final class Dates {
    private Dates() {}

    public static LocalDate of(int year, int month, int day) {
        try {
            return LocalDate.of(year, month, day);
        } catch (DateTimeException cause) {
            throw new Bubble(cause.getMessage());
        }
    }

    public static LocalDate today() {
        return LocalDate.now(ZoneOffset.UTC);
    }
}
