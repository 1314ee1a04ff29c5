#!/usr/bin/env bash
# Makes the README's pictures anew.
set -euo pipefail
cd "$(dirname "$0")/.."

picture() { cargo run --quiet --release -- export --lang en --theme dark "$@"; }
picture mazes/lever.txt --race --size 120x34 --speed 6 -o assets/race.gif
picture mazes/lever.txt --tick 52 --size 120x34 -o assets/lever.png
picture mazes/swamp.txt --algo bfs,dijkstra,astar,greedy --grid-only --size 130x38 -o assets/four.png
picture mazes/large.txt --algo astar --tick 9000 --size 130x38 -o assets/large.png
