#!/usr/bin/env bash
set -euo pipefail

usage() {
  cat <<USAGE
Usage: ${0##*/} [--dry-run] [FILE...]

Adds a final newline to each file that lacks one, and prints the files it changes.

  --dry-run   print what would change, and write nothing
  --help      show this help
USAGE
}

# Replace these two functions with your own work. A second run should find nothing to do.
needs_change() {
  [[ -n $(tail -c 1 <"$1") ]]
}

change() {
  echo >>"$1"
}

fail() {
  echo "$1. See --help." >&2
  exit 2
}

dry_run=false
files=()
for argument in "$@"; do
  case $argument in
    -h | --help) usage && exit ;;
    --dry-run) dry_run=true ;;
    -*) fail "There is no option $argument" ;;
    *)
      [[ -f $argument ]] || fail "$argument is not a file"
      files+=("$argument")
      ;;
  esac
done

count=0
# Bash 3.2, which macOS ships, takes an empty array for an unset one.
for file in ${files[@]+"${files[@]}"}; do
  needs_change "$file" || continue
  $dry_run || change "$file"
  printf '%s\n' "$file"
  count=$((count + 1))
done
if $dry_run; then verb='Would change'; else verb=Changed; fi
echo "$verb $count of ${#files[@]} files." >&2
