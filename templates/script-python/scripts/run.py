#!/usr/bin/env python3
# /// script
# requires-python = ">=3.8"
# dependencies = []
# ///
"""Adds a final newline to each file that lacks one, and prints the files it changes."""

import argparse
import sys
from pathlib import Path


# Replace these two functions with your own work. A second run should find nothing to do.
def needs_change(path):
    return path.read_bytes()[-1:] not in (b"", b"\n")


def change(path):
    with path.open("ab") as file:
        file.write(b"\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--dry-run", action="store_true", help="print what would change, and write nothing")
    args = parser.parse_args()
    for path in args.files:
        if not path.is_file():
            parser.error(f"{path} is not a file")

    pending = [path for path in dict.fromkeys(args.files) if needs_change(path)]
    for path in pending:
        if not args.dry_run:
            change(path)
        print(path)
    verb = "Would change" if args.dry_run else "Changed"
    print(f"{verb} {len(pending)} of {len(args.files)} files.", file=sys.stderr)


if __name__ == "__main__":
    main()
