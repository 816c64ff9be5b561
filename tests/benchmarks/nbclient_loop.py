"""The baseline: two workers that run notebooks, a new kernel each, and grade nothing."""

import sys
from concurrent.futures import ProcessPoolExecutor

import nbformat
from nbclient import NotebookClient


def run(path):
    NotebookClient(nbformat.read(path, 4), kernel_name="python3").execute()


if __name__ == "__main__":
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(run, sys.argv[1:]))
