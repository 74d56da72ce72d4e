"""Serves the site for the test. HTTPServer looks up its own name, which can take a Mac a minute."""

from functools import partial
from http.server import SimpleHTTPRequestHandler
from socketserver import ThreadingTCPServer

# Windows would take these types from its registry, where they may be wrong.
SimpleHTTPRequestHandler.extensions_map |= {".js": "text/javascript", ".wasm": "application/wasm"}
ThreadingTCPServer.allow_reuse_address = True
handler = partial(SimpleHTTPRequestHandler, directory="site")
ThreadingTCPServer(("127.0.0.1", 8642), handler).serve_forever()
