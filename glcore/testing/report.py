"""The HTML report of a run's failed snapshots and unused references."""

import base64
import contextlib
from html import escape
from pathlib import Path

from glcore.base.files import replacing
from glcore.testing.references import Failure

REPORT_NAME = "report.html"
PICTURE_SUFFIX = ".failure.png"
HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Frame snapshots</title>
<style>
body { margin: 0 auto; padding: 32px; max-width: 1600px; background: #0f1118; color: #e6e8f0;
       font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 28px; }
h2 { margin: 0; font-size: 18px; }
p { margin: 6px 0; color: #a9afc4; }
section { margin-top: 24px; padding: 20px; border-radius: 10px; background: #1b1e2a; }
code { font: 0.92em ui-monospace, monospace; }
img { display: block; margin-top: 10px; max-width: 100%; }
.reason { color: #ff8fb8; }
</style>
"""


def write_report(folder: Path, failures: list[Failure], unused: list[str]) -> Path:
    """Write one page that holds its own pictures, so that it can be sent on alone. Return its path."""
    parts = [HEAD, f"<h1>{len(failures)} failed snapshot{'' if len(failures) == 1 else 's'}</h1>"]
    if failures:
        parts.append("<p>If the actual frames are right, run <code>pytest --update-frames</code>.</p>")
    parts += [_failure_section(failure) for failure in sorted(failures, key=lambda f: f["test"])]
    if unused:
        items = "".join(f"<li><code>{escape(path)}</code></li>" for path in unused)
        parts.append(f"<section><h2>References that no test uses</h2><ul>{items}</ul></section>")
    report = folder / REPORT_NAME
    with replacing(report) as draft:
        draft.write_text("\n".join([*parts, "</html>\n"]), encoding="utf-8", errors="backslashreplace")
    return report


def remove_stale_files(folder: Path, failures: list[Failure]) -> None:
    """Delete the report and pictures of earlier runs, and nothing else."""
    current = {Path(failure["picture"]) for failure in failures}
    for path in {folder / REPORT_NAME, *folder.glob(f"*{PICTURE_SUFFIX}")} - current:
        path.unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # Absent, or not empty.
        folder.rmdir()


def _failure_section(failure: Failure) -> str:
    image = ""
    with contextlib.suppress(FileNotFoundError):  # Another run in the same folder may have cleared it.
        data = base64.b64encode(Path(failure["picture"]).read_bytes()).decode()
        image = f'<img alt="Expected, actual and difference" src="data:image/png;base64,{data}">'
    return (
        f"<section><h2><code>{escape(failure['test'])}</code></h2>"
        f'<p class="reason">{escape(failure["reason"])}</p>'
        f"<p>Reference: <code>{escape(failure['reference'])}</code></p>{image}</section>"
    )
