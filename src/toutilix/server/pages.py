"""The browser client's files, as the build left them."""

import mimetypes
import os
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

# Windows takes these from its registry, where scripts are often plain text.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")

BUILT = Path(__file__).parent / "static"


class Pages(StaticFiles):
    def __init__(self, folder: str | None) -> None:
        super().__init__(directory=folder or BUILT, html=True, check_dir=False)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        path = Path(full_path)
        packed = path.with_name(f"{path.name}.gz")
        if "gzip" in Headers(scope=scope).get("accept-encoding", "") and packed.is_file():
            response = super().file_response(packed, packed.stat(), scope, status_code)
            response.headers["content-encoding"] = "gzip"
        else:
            response = super().file_response(path, stat_result, scope, status_code)
        response.headers["vary"] = "accept-encoding"
        # An asset's name holds a hash of its content.
        lasting = path.parent.name == "assets"
        response.headers["cache-control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response
