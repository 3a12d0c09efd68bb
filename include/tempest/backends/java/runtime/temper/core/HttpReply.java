// tempest:if net
package temper.core;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** What a server answered: lines of {@code name: value}, and the body without its gzip or deflate coding. */
public record HttpReply(int status, @Nullable String contentType, String headers, byte[] content) {
    /** Sends exactly one request. The promise is broken unless the whole reply comes in time. */
    public static CompletableFuture<HttpReply> send(
        String url, String method, @Nullable String body, @Nullable String mimeType, int milliseconds) {
        CompletableFuture<HttpReply> promise = new CompletableFuture<>();
        CompletableFuture<HttpReply> reply = new CompletableFuture<>();
        HttpExchange exchange = new HttpExchange();
        Async.countRequests(1);
        reply.orTimeout(milliseconds, TimeUnit.MILLISECONDS).whenComplete((received, failure) -> {
            exchange.close();
            if (failure == null) {
                promise.complete(received);
            } else {
                Async.breakPromise(promise);
            }
            Async.countRequests(-1);
        });
        Thread thread = new Thread(() -> {
            try {
                reply.complete(exchange.run(url, method, body, mimeType));
            } catch (IOException | IllegalArgumentException cause) {
                reply.completeExceptionally(cause);
            }
        }, "temper-io");
        thread.setDaemon(true);
        thread.start();
        return promise;
    }

    /** The body, or null unless it is UTF-8. */
    public @Nullable String body() {
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString();
        } catch (CharacterCodingException notText) {
            return null;
        }
    }

    /** The body, with one code point for each byte. */
    public String bytes() {
        return new String(content, StandardCharsets.ISO_8859_1);
    }
}
