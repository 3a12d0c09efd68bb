package hosted;

final class HostedConnected {
    private HostedConnected() {}

    static String echo(String text, int times) {
        return text.repeat(times);
    }
}
