// tempest:if net
// Package temperweb sends the requests of std/net. It stands apart so that other programs need not link net/http.
package temperweb

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	temper "temper.local/temper-core"
)

// A new connection for each request keeps Go from sending one a second time.
var transport = &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true, DisableCompression: true}

// Send sends exactly one request. The promise is broken unless the whole reply comes in time.
func Send(url, method string, body, mimeType *string, milliseconds int32) *temper.Promise[*temper.HttpReply] {
	return temper.Go(func() (*temper.HttpReply, error) {
		ctx, cancel := context.WithTimeout(context.Background(), time.Duration(milliseconds)*time.Millisecond)
		defer cancel()
		var content io.Reader
		if body != nil {
			content = strings.NewReader(*body)
		}
		// Go would escape the path again, or refuse it, so it parses only the rest.
		origin, target := splitURL(url)
		request, err := http.NewRequestWithContext(ctx, method, origin, content)
		if err != nil {
			return nil, err
		}
		if proxy, _ := transport.Proxy(request); strings.HasPrefix(target, "//") || proxy != nil && request.URL.Scheme == "http" {
			target = "//" + request.URL.Host + target
		}
		request.URL.Opaque = target
		request.Header = http.Header{"User-Agent": {"temper"}, "Accept": {"*/*"}, "Accept-Encoding": {"gzip, deflate"}}
		if mimeType != nil {
			request.Header.Set("Content-Type", *mimeType)
		}
		response, err := transport.RoundTrip(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		return read(response)
	})
}

func splitURL(url string) (origin, target string) {
	scheme, rest, _ := strings.Cut(url, "://")
	host, path, _ := strings.Cut(rest, "/")
	return scheme + "://" + host, "/" + path
}

func read(response *http.Response) (*temper.HttpReply, error) {
	if response.StatusCode == http.StatusSwitchingProtocols {
		return nil, errors.ErrUnsupported
	}
	content, err := io.ReadAll(response.Body)
	codings := strings.Split(strings.Join(response.Header.Values("Content-Encoding"), ","), ",")
	for _, coding := range slices.Backward(codings) {
		if err == nil && len(content) != 0 {
			content, err = decoded(content, strings.ToLower(strings.TrimSpace(coding)))
		}
	}
	var headers bytes.Buffer
	for name, values := range response.Header {
		for _, value := range values {
			headers.WriteString(name + ": " + value + "\n")
		}
	}
	reply := &temper.HttpReply{Status: int32(response.StatusCode), Headers: temper.Latin1(headers.Bytes()), Content: content}
	if types := response.Header.Values("Content-Type"); len(types) != 0 {
		reply.ContentType = temper.Ptr(temper.Latin1([]byte(strings.Join(types, ", "))))
	}
	return reply, err
}

// decoded leaves a coding that it does not know for std/net to refuse. A stream that ends early gives what it has.
func decoded(content []byte, coding string) ([]byte, error) {
	var reader io.Reader = bytes.NewReader(content)
	var err error
	switch {
	case coding == "gzip" || coding == "x-gzip":
		reader, err = gzip.NewReader(reader)
	case coding == "deflate" && content[0]&0x0F == 8:
		reader, err = zlib.NewReader(reader)
	case coding == "deflate": // Some servers leave zlib's header off.
		reader = flate.NewReader(reader)
	}
	if content = nil; err == nil {
		content, err = io.ReadAll(reader)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return content, nil
	}
	return content, err
}
