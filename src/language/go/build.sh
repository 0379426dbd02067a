#!/bin/sh
# build.sh TOOLS LIBRARY FILE...
# Compiles the files and links `program`. TOOLS is Go's GOTOOLDIR, and LIBRARY is the folder that `library.sh` filled.
set -eu
tools=$1 library=$2
shift 2
"$tools/compile" -p main -I "$library" -dwarf=false -trimpath "$PWD" -pack -o main.a "$@"
"$tools/link" -L "$library" -s -w -o program main.a
rm main.a
