using System;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Text;
using System.Text.Unicode;
using System.Threading;
using System.Threading.Tasks;

namespace TemperLang.Core;

/// <summary>What a server answered: lines of <c>name: value</c>, and the body without its gzip or deflate coding.</summary>
public sealed record HttpReply(int Status, string? ContentType, string Headers, ReadOnlyMemory<byte> Content)
{
    /// <summary>The body, or null unless it is UTF-8.</summary>
    public string? Body => Utf8.IsValid(Content.Span) ? Encoding.UTF8.GetString(Content.Span) : null;

    /// <summary>The body, with one code point for each byte.</summary>
    public string Bytes => Encoding.Latin1.GetString(Content.Span);
}

/// <summary>The requests of std/net.</summary>
public static class Http
{
    private static readonly HttpClient Client = new(new SocketsHttpHandler
    {
        AllowAutoRedirect = false,
        UseCookies = false,
        ResponseHeaderEncodingSelector = (_, _) => Encoding.Latin1,
    })
    {
        Timeout = Timeout.InfiniteTimeSpan,
    };

    /// <summary>Sends exactly one request. The promise is broken unless the whole reply comes in time.</summary>
    public static Task<HttpReply> Send(string address, string method, string? body, string? mimeType, int milliseconds)
    {
        TaskCompletionSource<HttpReply> reply = Async.Builder<HttpReply>();
        Async.CountRequests(1);
        _ = Task.Run(async () =>
        {
            try
            {
                using HttpRequestMessage request = RequestFor(address, method, body, mimeType);
                using var limit = new CancellationTokenSource(milliseconds);
                reply.SetResult(await Exchange(request, limit.Token).ConfigureAwait(false));
            }
            catch (Exception cause)
            {
                reply.SetException(new BubbleException("no reply came", cause));
            }
            Async.CountRequests(-1);
        });
        return reply.Task;
    }

    private static HttpRequestMessage RequestFor(string address, string method, string? body, string? mimeType)
    {
        // Uri would escape characters that the URL standard leaves alone, so an address that is fit to send stays as it is.
        bool isFit = address.All(each => each is > ' ' and <= '~' and not '#') && address.Count(each => each == '/') >= 3;
        var uri = new Uri(address, new UriCreationOptions { DangerousDisablePathAndQueryCanonicalization = isFit });
        if (mimeType.AsSpan().ContainsAny('\r', '\n'))
        {
            throw new FormatException("a line break would start a header of its own");
        }
        var request = new HttpRequestMessage(new HttpMethod(method), uri);
        request.Headers.Add("User-Agent", "temper");
        request.Headers.Add("Accept", "*/*");
        request.Headers.Add("Accept-Encoding", "gzip, deflate");
        if (body is not null)
        {
            request.Content = new ByteArrayContent(Encoding.UTF8.GetBytes(body));
            if (mimeType is not null)
            {
                request.Content.Headers.TryAddWithoutValidation("Content-Type", mimeType);
            }
        }
        return request;
    }

    private static async Task<HttpReply> Exchange(HttpRequestMessage request, CancellationToken limit)
    {
        using HttpResponseMessage response = await Client.SendAsync(request, limit).ConfigureAwait(false);
        HttpHeadersNonValidated described = response.Content.Headers.NonValidated;
        bool isTyped = described.TryGetValues("Content-Type", out HeaderStringValues type);
        described.TryGetValues("Content-Encoding", out HeaderStringValues codings);
        byte[] content = await response.Content.ReadAsByteArrayAsync(limit).ConfigureAwait(false);
        foreach (string coding in Enumerable.Reverse(codings.ToString().Split(',')))
        {
            content = Decoded(content, coding.Trim().ToUpperInvariant());
        }
        var lines = response.Headers.NonValidated.Concat(described).Select(each => LineFor(each.Key, each.Value));
        return new((int)response.StatusCode, isTyped ? type.ToString() : null, string.Concat(lines), content);
    }

    private static string LineFor(string name, HeaderStringValues values)
    {
        // .NET reads this one header as UTF-8, whichever encoding it is told to use.
        string value = values.ToString();
        return $"{name}: {(name == "Location" ? Encoding.Latin1.GetString(Encoding.UTF8.GetBytes(value)) : value)}\n";
    }

    /// <summary>Leaves a coding that it does not know for std/net to refuse.</summary>
    private static byte[] Decoded(byte[] content, string coding)
    {
        if (content.Length == 0 || coding is not ("GZIP" or "X-GZIP" or "DEFLATE"))
        {
            return content;
        }
        using var packed = new MemoryStream(content);
        using Stream stream = coding switch
        {
            // Some servers leave zlib's header off a deflate stream.
            "DEFLATE" when (content[0] & 0x0F) != 8 => new DeflateStream(packed, CompressionMode.Decompress),
            "DEFLATE" => new ZLibStream(packed, CompressionMode.Decompress),
            _ => new GZipStream(packed, CompressionMode.Decompress),
        };
        using var unpacked = new MemoryStream();
        stream.CopyTo(unpacked);
        return unpacked.ToArray();
    }
}
