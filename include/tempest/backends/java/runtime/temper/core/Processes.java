// tempest:if process
package temper.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** The process's arguments, input and exit status. */
public final class Processes {
    private static volatile List<String> arguments = List.of();

    private Processes() {}

    /** Java gives the arguments only to {@code main}, which passes them on here. */
    public static void setArguments(String... given) {
        arguments = new FrozenList<>(List.of(given));
    }

    public static List<String> arguments() {
        return arguments;
    }

    public static byte[] readLine() {
        BytesBuilder line = new BytesBuilder();
        try {
            for (int next = System.in.read(); next >= 0; next = next == '\n' ? -1 : System.in.read()) {
                line.add(next);
            }
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        return line.toBytes();
    }

    public static byte[] readRest() {
        try {
            return System.in.readAllBytes();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    public static void exit(int status) {
        System.exit(status & 0xFF);
    }
}
