"""The built client: where it lies, how it is served, and how it is copied to a static host."""

import mimetypes
import shutil
from html import escape
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

WEBROOT = Path(__file__).resolve().parent.parent / "webroot"

NO_ADDRESS = "https://hukum.invalid/"
"""The build writes this where a page or the sitemap needs the site's own address."""
ADDRESSED = ("index.html", "how-to-play/*/*.html", "sitemap.xml", "robots.txt")
FOR_CRAWLERS = ("sitemap.xml", "robots.txt")

ENCODINGS = {"br": ".br", "gzip": ".gz"}
"""The build leaves a copy of each file in each, and the first that the browser takes is sent."""

# Spelled out because Windows takes these from its registry, where they are often wrong.
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class ClientFiles(StaticFiles):
    """Sends the precompressed copies, and lets browsers keep whatever has a hash in its path."""

    def __init__(self, root: Path) -> None:
        super().__init__(directory=root, html=True)
        self._assets = root.resolve() / "assets"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A socket to an unknown address ends up here too.
        app = super().__call__ if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send)

    def file_response(
        self, full_path: object, stat_result: object, scope: Scope, status_code: int = 200
    ) -> Response:
        path, request = Path(str(full_path)), Headers(scope=scope)
        lasting = path.is_relative_to(self._assets)
        media_type = MEDIA_TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
            "Vary": "Accept-Encoding",
        }
        for encoding in _accepted(request.get("accept-encoding", "")):
            if (packed := path.with_name(path.name + ENCODINGS[encoding])).exists():
                path, headers["Content-Encoding"] = packed, encoding
                break
        response = FileResponse(path, status_code, headers, media_type, stat_result=path.stat())
        if self.is_not_modified(response.headers, request):
            return NotModifiedResponse(response.headers)
        return response


def _accepted(header: str) -> list[str]:
    offers = (offer.partition(";") for offer in header.lower().replace(" ", "").split(","))
    # A weight of nothing but zeros, such as "q=0.0", is a refusal.
    names = {name for name, _, weight in offers if not weight or weight.strip("q=0.")}
    return [encoding for encoding in ENCODINGS if encoding in names]


def addressed_files(root: Path) -> list[Path]:
    return [path for pattern in ADDRESSED for path in root.glob(pattern)]


def with_address(path: Path, address: str) -> str:
    """`address` ends in a slash."""
    return path.read_text(encoding="utf-8").replace(NO_ADDRESS, escape(address))


def write_site(folder: Path, root: Path = WEBROOT, address: str | None = None) -> int:
    """Copy the client into a folder, the entry points last, and return the bytes copied.

    The files of an earlier version stay, since a page that is still open may ask for them.
    Without its address, the site's links are relative, and it has no sitemap.
    """
    files = [path for path in root.rglob("*") if path.is_file()]
    files = [path for path in files if address or path.name not in FOR_CRAWLERS]
    addressed = addressed_files(root)
    for path in sorted(files, key=lambda path: path.parent == root):
        target = folder / (relative := path.relative_to(root))
        target.parent.mkdir(parents=True, exist_ok=True)
        if path in addressed:
            up = "../" * (len(relative.parts) - 1) or "./"
            target.write_text(with_address(path, f"{address}/" if address else up), "utf-8")
        else:
            shutil.copyfile(path, target)
    return sum(path.stat().st_size for path in files)
