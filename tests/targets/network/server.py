"""A server on 127.0.0.1 that writes replies byte for byte, however malformed."""

import contextlib
import socketserver
import ssl
import threading
import time
from urllib.parse import unquote_to_bytes

CLOSE = "close the connection"
PAUSE = "wait a moment, so that the next piece arrives by itself"


def head(status, *headers):
    return "".join(f"{line}\r\n" for line in (f"HTTP/1.1 {status} Whatever", *headers, "")).encode("latin-1")


def reply(body, *headers, status=200):
    return head(status, f"Content-Length: {len(body)}", *headers) + body


class Handler(socketserver.StreamRequestHandler):
    """Answers these paths:

    /given/NAME          with the server's `replies[NAME]`: bytes, or a list of bytes, CLOSE and PAUSE
    /to/STATUS/LOCATION  with a redirect
    /hops/COUNT          with a chain of redirects
    /header/NAME         with that header of the request
    any other            with the request's method, target, Content-Type and body
    """

    disable_nagle_algorithm = True

    def handle(self):
        with contextlib.suppress(OSError):
            while line := self.rfile.readline():
                for piece in self.answer(line):
                    if piece is CLOSE:
                        return
                    if piece is PAUSE:
                        time.sleep(0.05)
                    else:
                        self.wfile.write(piece)

    def answer(self, line):
        method, target, _ = line.split(b" ")
        headers = {}
        while header := self.rfile.readline().strip():
            name, _, value = header.partition(b":")
            headers[name.lower()] = value.strip()
        body = self.rfile.read(int(headers.get(b"content-length", 0)))
        self.server.targets.append(target.decode())
        match target.decode().split("/", 3)[1:]:
            case ["given", name]:
                pieces = self.server.replies[name]
                return pieces if isinstance(pieces, list) else [pieces]
            case ["to", status, location]:
                return [reply(b"moved", "Location: " + unquote_to_bytes(location).decode("latin-1"), status=status)]
            case ["hops", count] if count != "0":
                return [reply(b"", f"Location: {int(count) - 1}", status=302)]
            case ["header", name]:
                return [reply(headers.get(name.encode(), b"none"))]
        return [reply(b" ".join([method, target, headers.get(b"content-type", b""), body]).rstrip(b" "))]


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, replies):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies = replies
        self.targets = []
        self.authority = f"127.0.0.1:{self.server_address[1]}"


def serve(test, replies, identity=None):
    """A server that runs until the test ends. With the path of a key and its certificate, it speaks HTTPS."""
    server = Server(replies)
    if identity is not None:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(identity)
        server.socket = context.wrap_socket(server.socket, server_side=True)
    test.addCleanup(server.server_close)
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    test.addCleanup(server.shutdown)
    return server
