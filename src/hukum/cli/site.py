"""`hukum site`."""

from pathlib import Path
from typing import Annotated

import typer

from hukum.game import HukumError


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier site.")
    ],
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="HUKUM_PUBLIC_URL", help="Where it will be, for its sitemap and link previews."
        ),
    ] = None,
) -> None:
    """Write the solo game as static files that work from any host and sub-path."""
    from hukum.server.network import read_public_url
    from hukum.server.webroot import write_site

    address = read_public_url(public_url) if public_url else None
    try:
        if folder.exists() and any(folder.iterdir()) and not _is_a_site(folder):
            raise HukumError(f"{folder} holds other files: choose a new or empty folder")
        size = write_site(folder, address=address)
    except OSError as error:
        raise HukumError(f"cannot write the site to {folder}: {error.strerror}") from None
    print(f"Wrote the site to {folder} ({size / 1e6:.0f} MB). Publish that folder as it is.")


def _is_a_site(folder: Path) -> bool:
    return (folder / "hukum.webmanifest").is_file()
