### mazeviz in English. The syntax is Fluent's: https://projectfluent.org

## The command line: help

help-about = Step through shortest-path searches on a maze
help-examples =
    Examples:
      mazeviz mazes/lever.txt --race                      race BFS against A*
      mazeviz solve input.txt --problem boj-2206          print a judge's answer
      mazeviz check --problem boj-2206 solution.py        find a maze that breaks a solution
help-solve = Print the answer
help-trace = Print every tick, as JSON lines or as a table
help-export = Save the screen as a picture, an animation or a web page
help-edit = Draw a maze, new or existing
help-replay = Play your own program's log beside the correct search
help-gen = Make a maze
help-check = Find a small maze that breaks your solution
help-scen = Run a Moving AI scenario file against its map
help-problems = List the judges' problems
help-completions = Print a shell's completion script
help-man = Print the man page
help-check-after =
    The solution runs with your own rights, in no sandbox.
    Exit status: 0 every case passed, 1 a counterexample was found, 2 it could not be checked.
help-check-solution = A .py, .java, .cpp or .js file, as you would submit it
help-check-command = Or any command that reads the judge's input and prints its answer
help-check-problem = The problem that it solves (see `mazeviz problems`)
help-check-cases = How many inputs to try
help-check-seed = Another seed gives other inputs
help-check-timeout = The time limit for each input. Default: 1 second, and more for a slow start or a large input
help-check-save = Save the counterexample as a new file
help-check-json = Print the result as one JSON object
help-completions-shell = bash, zsh, fish, elvish or powershell
help-edit-file = The maze file; it is made on the first save if it is new
help-edit-size = The size of a new maze; 9x15 if not given
help-export-output = The file to write: .gif or .html for the whole run; .png, .svg or .txt for one tick
help-export-size = The screen's size in characters; 120x36 if not given
help-export-grid-only = Leave out the panels
heading-rules = Reading and rules
heading-search = Search
help-algo = bfs, dfs, dijkstra, astar, greedy or 01bfs; on a screen, up to four race. Default: the simplest that is exact
help-heuristic = A*'s heuristic: auto, manhattan, euclidean, octile, chebyshev, zero
help-ties = Which of equal entries goes first: low-h, oldest, newest, high-h
help-two-searches = Search to the lever, then again from it
help-mistake = Make a classic mistake:
help-gen-style = backtracker (the default), prim, rooms or random
help-gen-size = The size; 11x21 if not given
help-gen-loops = How many of the inner walls to knock out: 0 to 100, or a fraction such as 0.1
help-gen-seed = The same seed always gives the same maze
help-gen-problem = Place this problem's pieces and write its input form
help-gen-unsolvable = Make a maze with no way out
help-maze = A maze file, or - for standard input
help-case = Which case of a file with several, from 1
heading-general = General
heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
help-lang = The language: { $codes }
help-help = Print this help
help-version = Print the version
help-replay-log = One line `row col [layer]` for each state taken, or - for a pipe
help-scen-file = A .scen file
help-scen-map = The map, if it is not where the file says or beside it
help-scen-show = Open scenario N, counted from 1, on the screen
help-race = Race BFS against A*
heading-screen = Screen
help-tick = Show this tick
help-speed = Ticks a second
help-theme = dark or light
help-color = true, 256, 16 or none; detected if not given
help-ascii = Draw lines and arrows in ASCII
help-solve-json = Print one JSON object a case
help-trace-table = Print the hand trace as a Markdown table
help-trace-blank = Print that table with its rows left to fill in
help-view-maze = A maze file, or - for standard input. Without one, the built-in mazes are offered
help-play = Start playing
help-quiz = Start with a quiz: predict the next step
help-quiz-seed = The same seed gives a whole class the same questions
help-no-mouse = Leave the mouse to the terminal, for selecting text
setting-unknown = there is no setting '{ $key }'; use title, about, { $keys }
setting-not-yes-or-no = '{ $word }' is neither yes nor no
setting-not-a-number = '{ $word }' is not a whole number from 0 to { $most }
setting-not-a-cell = '{ $text }' is not a cell; write ROW,COL counted from 0, such as 2,5, or one symbol of the grid
setting-problem = A judge's problem, which sets every rule (see `mazeviz problems`)
setting-open = The symbols that are floor
setting-wall = The symbols that are wall
setting-start = The start, counted from 0, or its symbol; repeat for many
setting-goal = The goal, counted from 0, or its symbol; repeat for many
setting-many-starts = Start from every start symbol at once
setting-until = What ends the search: exit, border, keys, all
setting-moves = 4, 8, 8-cut (may cut corners), knight, slide
setting-order = The order in which neighbours are tried
setting-lever = A lever to pull first: its symbol, ROW,COL or no
setting-sword = A sword that turns walls to floor: its symbol, ROW,COL or no
setting-keys = Lower-case letters are keys, and capitals their doors
setting-breaks = Break up to K walls
setting-facing = Go only ahead, east at first; a quarter turn costs COST (1 if not given)
setting-cost = moves (1 each), cells (the number on each), distance (a diagonal is √2)
setting-start-cost = With --cost cells, pay for the start cell too
setting-count = What the answer counts: moves, cells, cost
setting-limit = A path that costs more counts as no way
setting-not-one-of = '{ $word }' is not one of: { $names }
setting-not-an-order = '{ $letters }' is not an order; spell U, D, L and R once each, such as LURD
help-export-ticks = Only these ticks: it limits a .gif or .html, and writes a numbered .png, .svg or .txt for each

## The command line: messages

flag-bad-size = write two numbers, such as 21x41
flag-too-many-lanes = at most four algorithms can race; shorten --algo
flag-variant-needs-one = --mistake and --two-searches race against one search; give --algo one name
flag-needs-one-algorithm = this command runs one algorithm; give --algo one name
gen-bad-percent = write a number from 0 to 100
gen-seed-note = --seed { $seed } makes this maze again
case-first-of-many = this is case 1 of { $count }; --case N picks another
case-unknown = there is no case { $number }; give --case a number from 1 to { $count }
problems-name = NAME
problems-answer = ANSWER
problems-sides = SIDES
problems-rules = RULES
problems-moves = moves
problems-cells = cells
problems-cost = cost
replay-two-pipes = only one of MAZE and LOG can be -; put the other in a file
replay-no-steps = { $name }: no line holds a row and a column; print them where your code takes from the queue, such as `3 4`
replay-lines-passed-over = { $passed_over ->
        [one] 1 other line
       *[other] { $passed_over } other lines
    } passed over.
replay-keys = Space plays the log, and d goes to its end.
scen-unknown = there is no scenario { $number }; give --show a number from 1 to { $count }
scen-differs = scenario { $number } (line { $line }), { $start } to { $goal }: the file says { $length }, found { $found }
scen-summary = { $matching } of { $count } scenarios match
scen-map-missing = { $file }:{ $line }: the map { $map } was not found; put it beside this file, or give --map FILE
scen-does-not-fit = { $file }:{ $line }: this scenario, from { $start } to { $goal } on { $rows } rows and { $cols } columns, does not fit the map's { $map_rows } rows and { $map_cols } columns; give the right map with --map
not-a-terminal = standard output is not a terminal; use `mazeviz solve` for the answer, `trace` for the ticks or `export` for a picture
solve-warning = warning: { $warning }
solve-with-mistake = with the mistake { $name }: { $sentence }
trace-table-head = | tick | taken | added |
gen-none-solvable = no solvable maze of this kind was found; try a larger --size
gen-none-unsolvable = no maze of this kind without a way out was found; try a larger --size, or leave out --unsolvable
gen-too-small = the smallest maze with a border is 3x4; give a larger --size
gen-sides-out-of-range = { $name } has sides from { $least } to { $most }; give a --size within them
gen-must-be-square = { $name } is square; give a --size such as { $rows }x{ $rows }
gen-always-solvable = { $name } always has a way out; leave out --unsolvable
gen-try-again = no solvable maze with these rules was found; try again
usage-unknown-argument = unknown argument: { $argument }
usage-missing-argument = an argument is missing: { $argument }
usage-conflict = these cannot be used together: { $argument } { $other }
usage-missing-value = a value is missing: { $argument }
usage-not-one-of = { $argument } cannot be '{ $value }' (it can be: { $values })
usage-bad-value = it cannot be '{ $value }'
usage-not-understood = the command was not understood { $argument }
usage-see-help = For more information, try --help.
terminal-is-dumb = this terminal (TERM=dumb) cannot show the screen; use `mazeviz solve` for the answer, `trace` for the ticks or `export` for a picture

## Problems

problem-unknown = there is no problem '{ $name }'; `mazeviz problems` lists them
problem-programmers-1844 = corner to corner on a 0/1 map
problem-programmers-159993 = pull the lever, then exit
problem-programmers-169199 = a robot slides until stopped
problem-boj-2178 = corner to corner, always solvable
problem-boj-2206 = break up to one wall
problem-boj-14442 = break up to K walls
problem-boj-17836 = a sword opens every wall; a time limit
problem-boj-1194 = keys, doors and the nearest exit
problem-boj-7576 = ripeness spreads from many starts
problem-boj-1261 = each cell costs 0 or 1
problem-boj-4485 = each cell costs its digit, the start too
problem-boj-7562 = a knight on an empty board
problem-leetcode-1091 = eight moves, corners cut
problem-leetcode-1293 = remove up to k obstacles
problem-leetcode-864 = collect every key
problem-leetcode-1926 = the nearest way out at the border
problem-leetcode-994 = rot spreads from many starts
problem-leetcode-490 = can a rolling ball stop on the goal?
problem-leetcode-505 = a rolling ball's shortest distance
problem-cses-1193 = from A to B, with the path spelled out
problem-atcoder-abc007c = a walled maze, ends counted from 1
problem-aoc-2021-15 = each cell entered costs its digit
problem-aoc-2024-16 = a step costs 1, a turn 1000

## Reading a maze

ends-picked = the map names no ends, so { $start } and { $goal } were picked, far apart; --start and --goal set others
read-as = read as { $rows }x{ $cols } · { $reading }
limit-states = { $cells } cells in { $layers } layers are past the limit of { $max_states } states; use a smaller grid, fewer keys or fewer wall breaks
limit-empty = a maze needs at least one row and one column
limit-cells = { $rows }x{ $cols } is past the limit of { $max_cells } cells (4096x4096) and { $max_side } a side; use a smaller maze
rule-eight = 8 moves, no corner cutting
rule-eight-cutting = 8 moves, corners cut
rule-knight = knight's moves
rule-slide = slide until stopped
rule-start-costs = the start costs too
rule-distance = cost is distance
rule-nearest-exit = nearest of { $goals } exits
rule-corners = corner to corner
rule-border = to the border
rule-all-keys = collect every key
rule-everything = reach every cell
rule-counts-moves = counts moves
rule-counts-cells = counts cells
rule-counts-cost = counts cost
rule-lever = lever first
rule-sword = a sword
rule-keys = keys and doors
rule-breaks = break { $breaks ->
        [one] 1 wall
       *[other] { $breaks } walls
    }
rule-turns = a turn costs { $cost }
rule-starts = { $starts } starts
rule-limit = within { $limit }
read-map-without-ends = this map names no start and no goal; give --start ROW,COL and --goal ROW,COL
read-too-many-cases = the cases up to this one hold more than eight mazes of the largest size; split the file
read-colours-passed-over = colour codes were passed over; cells are told apart by their symbols alone
read-empty = there is no maze here: the input is empty; write one row of the grid on each line, such as S..#E
read-value-out-of-range = '{ $value }' is out of range; mend it
read-extra-missing = this problem needs its { $name } with the grid; add it, or give { $flag }
read-answer-behind-grid = the { $value } behind the grid was taken for the expected answer and not used; if it is the k of leetcode-1293, give --problem or --breaks
read-answer-passed-over = '{ $value }' was taken for the expected answer and not used
read-value-overridden = '{ $value }' was not used; the flags set the rules
read-value-unexplained = '{ $value }' comes with the grid, and this reading does not explain it; name the problem with --problem, give the rule as a flag such as --start or --breaks, or remove it
read-floor-and-wall = { $floor } is floor, { $wall } is wall
read-zero-or-one = this grid does not show whether 0 or 1 is the floor; say which:
read-marks-as-floor = { $start } and { $other } were read as floor, not as the ends; to search between them, give --start { $start } --goal { $other } and --open
read-drawing-out-of-line = the drawing is out of line at '{ $found }'; keep every post and wall in the columns of the top line
read-the-start = the start
read-the-goal = the goal
read-second-lever = a second lever; a maze has one, so turn this one into floor
read-second-start = a second start; turn it into floor, or give --many-starts to start from all of them
read-second-goal = a second goal; turn it into floor, choose one with --goal ROW,COL, or give --until exit for the nearest
read-no-start = the grid has no start; mark one cell { $start }, or give --start ROW,COL
read-no-exit = the grid has no exit; mark one cell { $goal }, or give --goal ROW,COL
read-no-lever = the grid has no lever; mark one cell { $lever }, or give --lever=no
read-no-sword = the grid has no sword; mark one cell !, or give --sword=ROW,COL
read-end-outside = { $what } { $cell } is outside the grid, which has { $rows } rows and { $cols } columns; write ROW,COL, counted from 0
read-end-on-wall = { $what } { $cell } is a wall; choose a floor cell, as ROW,COL counted from 0
read-ends-are-openings = no ends are marked, so they are the border's two openings, { $first } and { $second }
read-fits-problems = It fits --problem { $names }
read-newer-format = this file has format { $version }, and this mazeviz reads up to { $format_version }; install a newer mazeviz
read-space = space
read-numbers-are-costs = numbers are costs
read-floor = { $floor } floor
read-wall = { $wall } wall
read-drawing = wall drawing, a cell is a room
read-black-floor = black floor
read-white-floor = white floor, black wall
read-no-walls = no walls
read-problem-symbols = { $name } uses only { $own }
read-maybe-costs = if the numbers are costs (0 to 65535), give --cost cells; else name the problem with --problem
read-name-the-symbol = replace it, or say what it is with --open, --wall, --start, --goal, --keys or --problem
read-unknown-symbol = unknown symbol '{ $symbol }'; { $way_out }
read-array-too-large = the array is past the limit of { $max_cells } cells (4096x4096); use a smaller maze
read-bracket-unclosed = this bracket is never closed; copy the array to its end
read-array-stray = '{ $found }' does not belong in the array; check its quotes and brackets, as in [[1,0],[1,1]] or ["SO","XE"]
read-map-size-differs = the header says height { $rows } and width { $cols }, but the map has { $found_rows } rows and { $found_cols } columns; mend one of them
read-png-damaged = this PNG is damaged ({ $error }); save it again
read-grey-pixel = the pixel at row { $row }, column { $col } is neither black nor white; paint walls black and floor white
read-line-passed-over = line { $number } ('{ $words }') is not part of the grid and was passed over
read-stray-setting = this looks like a setting; write it as '{ $key }: { $value }' right below a first line 'mazeviz 1', or remove it
read-title-only = { $quoted } above the grid was read as a title only
read-only-words = there is no grid here, only words; write one row of the grid on each line, such as S..#E
read-blank-lines = the blank lines between the rows were passed over
read-indentation = the blanks that begin every row were read as indentation, not floor
read-blank-columns = every second column is blank, and was read as a separator
read-trailing-blanks = the blanks that end every row were not read as floor
read-short-rows = short or blank rows (first on line { $line }) were filled with floor
read-bad-scenario = a scenario line has nine fields: bucket, map, width, height, start x and y, goal x and y, length; mend or remove this one
read-scenario-as-maze = this is a Moving AI scenario file, not a maze; run it with mazeviz scen FILE, and add --show N to watch one search
read-the-piece = the piece
read-size-differs = this line gives the size as '{ $said }', but the grid has { $rows } rows and { $cols } columns; write '{ $right }', or mend the grid
read-size-line = the first line was read as the size, not as a row
read-size-cols-first = the size line was read as columns, then rows
read-case-without-size = a case must begin with its size alone on a line; check that the case above has as many rows as it says
read-bad-boards = this problem's input is a count, then five numbers a case: the side, the start and the goal; add or remove numbers to match
read-is-folder = this is a directory; name a maze file inside it
read-too-many-lines = the input is past the limit of { $max_lines } lines; use a smaller maze
read-too-long = the input is past the limit of { $megabytes } MiB; use a smaller maze
read-no-such-file = no such file; check the path, or run `mazeviz` alone for the built-in mazes
read-failed = cannot be read: { $error }
read-ragged-row = this row has { $width ->
        [one] 1 cell
       *[other] { $width } cells
    }, but the first row (line { $first_line }) has { $cols }; make every row the same length
read-too-many-symbols = the grid has more than 65,000 different symbols; check that this is a maze
read-binary = this is a binary file, not a maze; give a text file or a black and white PNG

## check

check-no-temporary-folder = the temporary folder cannot be used: { $error }
check-tool-missing = { $name } was not found; install it, or put it on PATH
check-tool-failed = { $name } could not be run: { $error }
check-unknown-ending = { $name }: a source file must end in .py, .java, .cpp or .js; give any other program as a command after --
check-in-file = { $name }: { $why }
check-no-function = there is no function `{ $function }`, which { $problem } calls
check-does-not-compile =
    it does not compile or load:
    { $words }
check-load-hangs = compiling or loading it does not end; look for a loop outside any function
check-bad-cases = write a number from 1 to 10000
check-bad-seconds = write a number of seconds above 0, such as 1.5
check-input-saved = saved the input as { $name }
check-preparing = preparing
check-diagnosing = failed; looking for the cause
check-shrinking = shrinking: { $rows }x{ $cols }
check-save-exists = { $name } exists already; remove it, or give --save another name
check-save-failed = { $name } cannot be saved: { $error }
check-offer-to-watch = Watch the search on this maze?
check-passed = Passed { $passed ->
        [one] 1 case
       *[other] { $passed } cases
    }. That is no proof: another --seed or more --cases may still find a failure.
check-keeps-state = Note: a case failed after other calls in the same process, but passed in a fresh one. Reset global and static variables in each call, since some judges reuse the process.
check-input-too-long = (too long to show; --save FILE keeps it)
check-failed = { $what } on a { $rows }x{ $cols } maze, after passing { $passed ->
        [one] 1 case
       *[other] { $passed } cases
    }.
check-input = Input:
check-expected = Expected:
check-got = Got:
check-unfinished-slow = A correct but slow program does that too, so this is no counterexample. Set a limit of your own with --timeout SECONDS.
check-unfinished-memory = It ran out of stack or memory. The judge's limits differ from those here, so this is no counterexample.
check-unfinished =
    Passed { $passed ->
        [one] 1 case
       *[other] { $passed } cases
    }, but could not finish. { $what } on a { $rows }x{ $cols } maze.
    { $advice }
check-timed-out = No answer within { $seconds } s
check-too-much-output = Too much output
check-crashed = Crash ({ $status })
check-wrong-answer = Wrong answer
check-standard-error = Standard error:
check-nothing = (nothing)
diagnosis-flat-visited = One visited array serves all layers, so a cell seen before cannot be entered with something else in hand: a pulled lever, a key, a wall break left.
diagnosis-one-too-large = Every answer is one too large, as when cells are counted instead of moves.
diagnosis-one-too-small = Every answer is one too small, as when moves are counted instead of cells.
diagnosis-swapped-ends = The answers are those for positions read column first; they are given row first.
diagnosis-swapped-sides = It is right on every square grid, and fails only where the height and the width differ.
diagnosis = This behaves like { $name }. { $why }
diagnosis-race-it = To race it on this input: { $flags }

## Exports and saved files

name-of-paste = paste
file-changed-edits-kept = The file was changed by another program. Your edits are kept, and saving will ask first.
file-reloaded = The file changed and was reloaded.
save-no-changes = There are no changes to save.
saved = Saved { $path }
name-of-counterexample = counterexample
export-unknown-ending = { $name }: the ending picks the form; use .gif, .png, .svg, .txt or .html
export-over-maze = { $name } is the maze itself; give -o another name
export-not-written = { $name } was not written: { $reason }
export-bad-size = --size is COLSxROWS, from { $least_cols }x{ $least_rows } to { $most_cols }x{ $most_rows }
recovery-found = Unsaved work from an earlier run is in { $recovery }
export-missing-glyphs = the font cannot draw { $list }, so a stand-in is shown; .svg and .html use the reader's fonts
write-no-folder = the folder does not exist
write-no-permission = no permission to write there
write-disk-full = the disk is full
write-is-folder = a directory has that name
write-interrupted = interrupted
save-failed = Not saved: { $why }
saved-with-warning = { $saved }; { $warning }
recovery-left = your unsaved maze is in { $path }
page-play = Play
page-pause = Pause
page-back = Back
page-step = Step
page-tick = tick
export-bad-ticks = write the first and the last tick, such as 10..20
export-ticks-past-end = the search ends at tick { $last }; start --ticks at or before it
export-too-many-stills = that would be { $count } files; give --ticks at most { $most } ticks, or write a .gif or .html
export-stills-written = wrote { $first } to { $last }

## The screen: replies to keys

edit-thin-walls = Here walls stand between rooms: click one, or press Shift and an arrow.
edit-end-on-edge = Move the start or the exit off the edge first.
edit-nothing-to-undo = There is nothing to undo.
edit-nothing-to-redo = There is nothing to redo.
edit-end-painted-over = The start and the exit can be moved, but not painted over.
quiz-too-short = This search is too short for a quiz; try a larger maze.
case-of-many = case { $number } of { $count }; c shows the next
case-only-one = This file has only one case.
shortest-no-goal = This search has no goal, so it has no shortest paths to shade.
heuristic-changed = Heuristic: { $heuristic }. Ties: { $ties }.
heuristic-changed-unused = Heuristic: { $heuristic }. Ties: { $ties }. r races A*, which uses them.
order-changed = Neighbours are tried in the order { $order }.
no-other-layer = The search has opened no other layer.
difference-needs-race = There is only one search. r starts a race, and m a mistake.
