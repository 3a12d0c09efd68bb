package temper.core;

import java.nio.charset.StandardCharsets;
import java.util.logging.Logger;

/** Where {@code console.log} writes: the {@code java.util.logging} logger of some name. */
public final class Console {
    private static volatile boolean usesStandardOutput;

    private final String name;

    public Console(String name) {
        this.name = name;
    }

    static void useStandardOutput() {
        usesStandardOutput = true;
    }

    /** Logs under the name of the package of {@code source}. */
    public static void log(Class<?> source, String message) {
        new Console(source.getPackageName()).log(message);
    }

    public void log(String message) {
        if (usesStandardOutput) {
            System.out.writeBytes(message.concat("\n").getBytes(StandardCharsets.UTF_8));
            System.out.flush();
        } else {
            Logger.getLogger(name).info(message);
        }
    }
}
