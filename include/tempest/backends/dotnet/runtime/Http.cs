using System;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Text;
using System.Text.Unicode;
using System.Threading.Tasks;

namespace TemperLang.Core;

/// <summary>What a server answered. The body is null unless it is UTF-8.</summary>
public sealed record HttpReply(int Status, string? ContentType, string? Body);

/// <summary>The requests of std/net.</summary>
public static class Http
{
    private static readonly HttpClient Client = new();

    /// <summary>The promise is broken only if no reply comes.</summary>
    public static Task<HttpReply> Send(string address, string method, string? body, string? mimeType)
    {
        TaskCompletionSource<HttpReply> reply = Async.Builder<HttpReply>();
        Async.CountRequests(1);
        _ = Task.Run(async () =>
        {
            try
            {
                reply.SetResult(await Exchange(address, method, body, mimeType).ConfigureAwait(false));
            }
            catch (Exception cause)
            {
                reply.SetException(new BubbleException("no reply came", cause));
            }
            Async.CountRequests(-1);
        });
        return reply.Task;
    }

    private static async Task<HttpReply> Exchange(string address, string method, string? body, string? mimeType)
    {
        using var request = new HttpRequestMessage(new HttpMethod(method), address);
        if (body is not null)
        {
            request.Content = new ByteArrayContent(Encoding.UTF8.GetBytes(body));
            request.Content.Headers.ContentType = mimeType is null ? null : MediaTypeHeaderValue.Parse(mimeType);
        }
        using HttpResponseMessage response = await Client.SendAsync(request).ConfigureAwait(false);
        bool isTyped = response.Content.Headers.NonValidated.TryGetValues("Content-Type", out HeaderStringValues type);
        byte[] bytes = await response.Content.ReadAsByteArrayAsync().ConfigureAwait(false);
        string? text = Utf8.IsValid(bytes) ? Encoding.UTF8.GetString(bytes) : null;
        return new((int)response.StatusCode, isTyped ? type.ToString() : null, text);
    }
}
