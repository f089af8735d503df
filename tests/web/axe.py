"""Gets axe-core, once, from its makers' npm package. The first use needs `npm` on PATH."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from filelock import FileLock

from testbed.model_cache import CACHE

VERSION = "4.14.1"
SHA512 = "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ=="


def axe_script():
    script = CACHE / f"axe-{VERSION}.min.js"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "axe.lock"):
        if not script.is_file():
            _fetch(script)
    return script


def _fetch(script):
    npm = shutil.which("npm")
    if npm is None:
        raise RuntimeError("Fetching axe-core needs npm on PATH")
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        pack = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"axe-core@{VERSION}"]
        subprocess.run(pack, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        package = next(Path(scratch).glob("*.tgz"))
        if hashlib.sha512(package.read_bytes()).digest() != base64.b64decode(SHA512):
            raise RuntimeError(f"{package.name} has the wrong checksum")
        unpacked = Path(scratch) / script.name
        with tarfile.open(package) as archive:
            unpacked.write_bytes(archive.extractfile("package/axe.min.js").read())
        unpacked.rename(script)


def violations(page):
    """What axe-core finds on a Playwright page, AAA contrast included: one line an element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_script().read_text(encoding="utf-8"))
    rules = {rule: {"enabled": True} for rule in ("color-contrast-enhanced", "target-size")}
    options = {"rules": rules, "resultTypes": ["violations"], "preload": False}
    found = page.evaluate("options => axe.run(options).then(all => all.violations)", options)
    return [f"{rule['id']}: {node['html']}" for rule in found for node in rule["nodes"]]


if __name__ == "__main__":
    print(axe_script())
