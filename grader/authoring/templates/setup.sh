#!/usr/bin/env bash
# Installs the grader into the image, with the assignment's `packages`.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$source")
umask 022

if ! command -v uv >/dev/null; then
    python3 -m pip --version >/dev/null 2>&1 || { apt-get update && apt-get install -y python3-pip; }
    python3 -m pip install --target "$root/tools" uv
    PATH="$root/tools/bin:$PATH"
fi
# Where the image's Python is too old, uv fetches one, to a place that student code may read.
export UV_PYTHON_INSTALL_DIR="$root/python"
uv venv --python '>=3.11' "$root/venv"
wanted=("$source"/*.whl)
if [ -f "$source/requirements.txt" ]; then
    wanted+=(--requirement "$source/requirements.txt")
fi
uv pip install --python "$root/venv" --compile-bytecode "${wanted[@]}"
# Gradescope's machines may have neither Landlock nor namespaces. The sandbox then needs a copy of
# the libraries, which is slow to make. If this fails, it is tried again only where it is needed.
"$root/venv/bin/python" -P -m grader.execution.sandbox.copied_root || true
