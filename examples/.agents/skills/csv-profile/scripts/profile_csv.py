#!/usr/bin/env python3
# /// script
# requires-python = ">=3.9"
# dependencies = []
# ///
"""Print a JSON summary of each column of a CSV file."""

import argparse
import csv
import json
import sys
from collections import Counter


def summarise(name, counts):
    blank = counts.pop("", 0)
    summary = {"column": name, "blank": blank, "distinct": len(counts), "commonest": counts.most_common(3)}
    try:
        numbers = [float(value) for value in counts]
        return {**summary, "min": min(numbers), "max": max(numbers)}
    except ValueError:
        return summary


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="a UTF-8 CSV file with a header row")
    parser.add_argument("--delimiter", default=",", help="the field separator (default: a comma)")
    args = parser.parse_args()

    try:
        with open(args.file, newline="", encoding="utf-8-sig") as file:
            rows = csv.DictReader(file, delimiter=args.delimiter, restval="")
            columns = {name: Counter() for name in rows.fieldnames or []}
            for row in rows:
                for name, counts in columns.items():
                    counts[row[name].strip()] += 1
    except (OSError, UnicodeDecodeError, csv.Error) as error:
        sys.exit(f"Cannot read {args.file}: {error}")

    for name, counts in columns.items():
        print(json.dumps(summarise(name, counts)))


if __name__ == "__main__":
    main()
