// tempest:if net
package temper.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/**
 * One HTTP/1.1 request on a connection of its own.
 *
 * <p>Neither of the JDK's clients will do. {@code HttpClient} takes a {@code URI}, which cannot hold the {@code |} and
 * the braces that the URL standard leaves in a query. {@code HttpURLConnection} sends a POST again if the connection
 * drops, and uses the process's cookies.
 */
final class HttpExchange {
    private static final Pattern ADDRESS = Pattern.compile(
        "(?<scheme>https?)://(?<authority>(?<host>\\[[\\w:.]+]|[!-~&&[^:/?#@]]+)(:(?<port>\\d+))?)"
            + "(?<target>/[!-~&&[^#]]*)?");
    private static final Pattern STATUS_LINE = Pattern.compile("HTTP/1\\.\\d (\\d{3})\\b");
    private static final int LONGEST_LINE = 1 << 18;

    private @Nullable Socket socket;
    private boolean isClosed;

    /** Blocks until the whole reply has come, or until another thread calls {@link #close}. */
    HttpReply run(String url, String method, @Nullable String body, @Nullable String mimeType) throws IOException {
        Matcher address = ADDRESS.matcher(url);
        if (!address.matches() || !(method + mimeType).matches("[\t -~]*")) {
            throw new IOException("not a well-formed request");
        }
        String origin = address.group("scheme") + "://" + address.group("authority");
        String target = address.group("target") == null ? "/" : address.group("target");
        boolean isSecure = address.group("scheme").equals("https");
        int usualPort = isSecure ? 443 : 80;
        int port = address.group("port") == null ? usualPort : Integer.parseInt(address.group("port"));
        Proxy proxy = proxyFor(origin);
        Socket connection;
        if (proxy.type() == Proxy.Type.HTTP && !isSecure) {
            InetSocketAddress relay = (InetSocketAddress) proxy.address();
            connection = connect(Proxy.NO_PROXY, relay.getHostString(), relay.getPort());
            target = origin + target;
        } else {
            connection = connect(proxy, address.group("host"), port);
        }
        if (isSecure) {
            connection = secured(connection, address.group("host"), port);
        }
        byte[] content = body == null ? new byte[0] : body.getBytes(UTF_8);
        String head = method + " " + target + " HTTP/1.1\r\n"
            + "Host: " + address.group("authority") + "\r\n"
            + "User-Agent: temper\r\nAccept: */*\r\nAccept-Encoding: gzip, deflate\r\nConnection: close\r\n"
            + (mimeType == null ? "" : "Content-Type: " + mimeType + "\r\n")
            + (body == null ? "" : "Content-Length: " + content.length + "\r\n");
        connection.getOutputStream().write((head + "\r\n").getBytes(ISO_8859_1));
        connection.getOutputStream().write(content);
        return readReply(new BufferedInputStream(connection.getInputStream()), method.equals("HEAD"));
    }

    synchronized void close() {
        isClosed = true;
        try {
            if (socket != null) {
                socket.close();
            }
        } catch (IOException ignored) {
            // The outcome of the request is settled already.
        }
    }

    private static Proxy proxyFor(String origin) {
        URI uri = URI.create(origin);
        ProxySelector selector = ProxySelector.getDefault();
        return selector == null || uri.getHost() == null ? Proxy.NO_PROXY : selector.select(uri).get(0);
    }

    private Socket connect(Proxy proxy, String host, int port) throws IOException {
        Socket opened;
        synchronized (this) {
            if (isClosed) {
                throw new IOException("the time is up");
            }
            opened = new Socket(proxy);
            socket = opened;
        }
        boolean isDirect = proxy.type() == Proxy.Type.DIRECT;
        opened.connect(isDirect ? new InetSocketAddress(host, port) : InetSocketAddress.createUnresolved(host, port));
        opened.setTcpNoDelay(true);
        return opened;
    }

    private static Socket secured(Socket plain, String host, int port) throws IOException {
        SSLSocketFactory factory = (SSLSocketFactory) SSLSocketFactory.getDefault();
        SSLSocket secure = (SSLSocket) factory.createSocket(plain, host, port, true);
        SSLParameters parameters = secure.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        secure.setSSLParameters(parameters);
        return secure;
    }

    private static HttpReply readReply(InputStream input, boolean isHeadOnly) throws IOException {
        int status;
        Map<String, String> headers;
        do {
            Matcher statusLine = STATUS_LINE.matcher(readLine(input));
            if (!statusLine.lookingAt()) {
                throw new IOException("not an HTTP reply");
            }
            status = Integer.parseInt(statusLine.group(1));
            headers = readHeaders(input);
        } while (status < 200);
        byte[] content = isHeadOnly || status == 204 || status == 304 ? new byte[0] : readBody(input, headers);
        String[] codings = headers.getOrDefault("content-encoding", "").toLowerCase(Locale.ROOT).split(",");
        for (int i = codings.length - 1; i >= 0; --i) {
            content = decoded(content, codings[i].trim());
        }
        StringBuilder lines = new StringBuilder();
        headers.forEach((name, value) -> lines.append(name).append(": ").append(value).append('\n'));
        return new HttpReply(status, headers.get("content-type"), lines.toString(), content);
    }

    private static Map<String, String> readHeaders(InputStream input) throws IOException {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String line = readLine(input); !line.isEmpty(); line = readLine(input)) {
            String[] parts = line.split(":", 2);
            if (parts.length == 2) {
                headers.merge(parts[0], parts[1].trim(), (earlier, later) -> earlier + ", " + later);
            }
        }
        return headers;
    }

    private static byte[] readBody(InputStream input, Map<String, String> headers) throws IOException {
        if (!headers.getOrDefault("transfer-encoding", "").equalsIgnoreCase("chunked")) {
            String length = headers.get("content-length");
            return length == null ? input.readAllBytes() : readExactly(input, Integer.parseInt(length));
        }
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        while (true) {
            int size = Integer.parseInt(readLine(input).split(";", 2)[0].trim(), 16);
            if (size == 0) {
                readHeaders(input);
                return content.toByteArray();
            }
            content.write(readExactly(input, size));
            readLine(input);
        }
    }

    private static byte[] readExactly(InputStream input, int count) throws IOException {
        byte[] bytes = input.readNBytes(count);
        if (bytes.length < count) {
            throw new EOFException("the body was cut short");
        }
        return bytes;
    }

    private static String readLine(InputStream input) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = input.read(); next != '\n'; next = input.read()) {
            if (next < 0 || line.length() == LONGEST_LINE) {
                throw new IOException("a line of the reply has no end");
            }
            line.append((char) next);
        }
        return line.toString().trim();
    }

    /** Leaves a coding that it does not know for std/net to refuse. */
    private static byte[] decoded(byte[] content, String coding) throws IOException {
        boolean isGzip = coding.equals("gzip") || coding.equals("x-gzip");
        if (content.length == 0 || !(isGzip || coding.equals("deflate"))) {
            return content;
        }
        // Some servers leave zlib's header off a deflate stream.
        Inflater inflater = new Inflater((content[0] & 0x0F) != 8);
        InputStream packed = new ByteArrayInputStream(content);
        ByteArrayOutputStream unpacked = new ByteArrayOutputStream();
        try (InputStream stream = isGzip ? new GZIPInputStream(packed) : new InflaterInputStream(packed, inflater)) {
            stream.transferTo(unpacked);
        } catch (EOFException endsEarly) {
            // A stream that ends early gives what it has, as in a browser.
        } finally {
            inflater.end();
        }
        return unpacked.toByteArray();
    }
}
