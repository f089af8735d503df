import shutil
import subprocess
import sys
import sysconfig
import venv


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True)


def install(source, folder):
    """Into a new environment, which borrows this one's libraries but not its checkout."""
    venv.create(folder, symlinks=True)
    libraries = next(folder.glob("lib/python*/site-packages"))
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python", "install", "-q"]
    run(*pip, "--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", source)
    assert (libraries / "assistant" / "_data" / "config.yaml").is_file()
    return folder / "bin" / "sleepover"


def test_a_wheel_plays_without_the_checkout(checkout, tmp_path, play_typed):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=checkout)
    command = install(next(checkout.glob("dist/*.whl")), tmp_path / "installed")
    shutil.rmtree(checkout)
    assert play_typed(command, "pyjamaparty")[-1]["winners"]


def test_an_install_from_git_plays_without_the_checkout(checkout, tmp_path, play_typed):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(*git, "init", "-q", cwd=checkout)
    run(*git, "add", ".", cwd=checkout)
    run(*git, "commit", "-q", "--no-gpg-sign", "-m", "Copy", cwd=checkout)
    command = install(f"git+{checkout.as_uri()}", tmp_path / "installed")
    shutil.rmtree(checkout)
    assert play_typed(command, "do-not-disturb")[-1]["winners"]
