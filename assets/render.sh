#!/usr/bin/env bash
# Makes the README's pictures anew.
set -euo pipefail
cd "$(dirname "$0")/.."

picture() { cargo run --quiet --release -- export --lang en --theme dark "$@"; }
picture mazes/lever.txt --race --size 160x38 --speed 6 -o assets/race.gif
picture mazes/lever.txt --tick 52 --size 140x34 -o assets/lever.png
picture mazes/swamp.txt --algo bfs,dijkstra,astar,greedy --grid-only --size 100x36 -o assets/four.png
picture mazes/large.txt --algo astar --tick 9000 --grid-only --size 246x64 -o assets/large.png
