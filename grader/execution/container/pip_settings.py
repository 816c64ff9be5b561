"""Reads how pip on this machine reaches its index, so that the image's build can do the same.

It reads pip's files itself, since an environment that uv made has no pip to ask.
"""

import configparser
import os
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import site_config_dir, user_config_dir

from grader.errors import GraderError

PROXY_VARIABLES = ("http_proxy", "https_proxy", "ftp_proxy", "all_proxy", "no_proxy")

_VALUES = ("index-url", "extra-index-url", "no-index", "find-links", "trusted-host", "proxy")
_PATIENCE = ("timeout", "default-timeout", "retries")
_FILES = ("cert", "client-cert")


def pip_variables() -> dict[str, str]:
    """The settings, as environment variables. They may hold passwords."""
    settings = _settings()
    proxies = {
        name: value
        for name in PROXY_VARIABLES
        if (value := os.environ.get(name) or os.environ.get(name.upper())) and not _is_own(value)
    }
    names = settings.keys() & {*_VALUES, *_PATIENCE}
    return proxies | {_variable(name): " ".join(settings[name].split()) for name in names}


def pip_files() -> dict[str, bytes]:
    """The certificates' contents, by the variable that must name each."""
    settings = {"cert": os.environ.get("REQUESTS_CA_BUNDLE", "")} | _settings()
    paths = {name: Path(os.path.expanduser(settings.get(name, ""))) for name in _FILES}
    return {_variable(name): path.read_bytes() for name, path in paths.items() if path.is_file()}


def _variable(name: str) -> str:
    return f"PIP_{name.upper().replace('-', '_')}"


def _is_own(proxy: str) -> bool:
    """Such an address would mean the container itself. Its engine has settings for that case."""
    with suppress(ValueError):
        host = urlsplit(proxy if "://" in proxy else f"//{proxy}").hostname
        return host in ("localhost", "127.0.0.1", "::1")
    return False


def _settings() -> dict[str, str]:
    parser = configparser.RawConfigParser()
    for path in _configuration_files():
        try:
            parser.read(path, encoding="locale")
        except (configparser.Error, UnicodeError):  # The error would quote a line, password too.
            raise GraderError(f"pip's settings in {path} cannot be read. Mend that file.") from None
    sections = (name for name in ("global", "install") if parser.has_section(name))
    pairs = [pair for section in sections for pair in parser.items(section)]
    pairs += [(name[4:], value) for name, value in os.environ.items() if name.startswith("PIP_")]
    return {name.lower().replace("_", "-"): value for name, value in pairs if value}


def _configuration_files() -> list[Path]:
    """In pip's order: a later one wins."""
    chosen = os.environ.get("PIP_CONFIG_FILE", "")
    if chosen == os.devnull:
        return []
    home, is_windows = Path.home(), sys.platform == "win32"
    folders = [*site_config_dir("pip", appauthor=False, multipath=True).split(os.pathsep), "/etc"]
    if not os.path.exists(chosen):
        old = home / ("pip" if is_windows else ".pip")
        usual = user_config_dir("pip", appauthor=False, roaming=True)
        on_a_mac = sys.platform == "darwin" and not os.path.isdir(usual)
        folders += [str(old), str(home / ".config/pip") if on_a_mac else usual]
    name = "pip.ini" if is_windows else "pip.conf"
    files = [Path(folder, name) for folder in (*folders, sys.prefix)]
    return [*files, Path(chosen)] if chosen else files
