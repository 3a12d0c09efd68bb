package temper.core;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;

/** What a server answered. Only std/net loads this class, and with it {@code java.net.http}. */
public record HttpReply(int status, @Nullable String contentType, @Nullable String body) {
    private static final HttpClient CLIENT = HttpClient.newBuilder()
        .version(HttpClient.Version.HTTP_1_1)
        .followRedirects(HttpClient.Redirect.NORMAL)
        .build();

    /** The promise is broken only if no reply comes. */
    public static CompletableFuture<HttpReply> send(
        String url, String method, @Nullable String body, @Nullable String mimeType) {
        CompletableFuture<HttpReply> promise = new CompletableFuture<>();
        CompletableFuture<HttpReply> reply;
        try {
            HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url))
                .method(method, body == null ? BodyPublishers.noBody() : BodyPublishers.ofString(body));
            if (mimeType != null) {
                request.header("Content-Type", mimeType);
            }
            reply = CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray()).thenApply(HttpReply::of);
        } catch (IllegalArgumentException cause) {
            reply = CompletableFuture.failedFuture(cause);
        }
        Async.countRequests(1);
        reply.whenComplete((received, failure) -> {
            if (failure == null) {
                promise.complete(received);
            } else {
                Async.breakPromise(promise);
            }
            Async.countRequests(-1);
        });
        return promise;
    }

    private static HttpReply of(HttpResponse<byte[]> response) {
        String text;
        try {
            text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(response.body())).toString();
        } catch (CharacterCodingException notText) {
            text = null;
        }
        return new HttpReply(response.statusCode(), response.headers().firstValue("Content-Type").orElse(null), text);
    }
}
