//! Keys in, screens out, with no terminal.

use std::collections::BTreeSet;

use ratatui::layout::Position;
use ratatui::style::Color;

use super::canvas::{Canvas, Role};
use super::*;
use crate::app::{Action, Ask, Effect, KEY_TABLE, Key, Lineup, Mode, Origin, Source, Viewer};
use crate::generate::Chance;
use crate::maze::samples::{LEVER, OPEN_FIELD, SAMPLES};
use crate::maze::{Cell, Named, ReadOptions, Side};
use crate::search::{Algorithm, Mistake, State};

fn open(text: &str) -> App {
    let source = Source::read(&Origin::unsaved("test.txt", text), &ReadOptions::default()).unwrap();
    let mut app = App::new(Lang::ENGLISH, Viewer::new(source, Lineup::default()));
    app.viewer.finish_work();
    app
}

/// `⏎` is Enter and `⎋` is Esc.
fn press(app: &mut App, keys: &str) -> Option<Effect> {
    let key = |typed| match typed {
        '⏎' => Key::Enter,
        '⎋' => Key::Esc,
        '→' => Key::Arrow(Side::Right),
        _ => Key::Char(typed),
    };
    keys.chars().fold(None, |_, typed| {
        let effect = app.press(key(typed));
        app.viewer.finish_work();
        effect
    })
}

fn buffer(app: &mut App, depth: Depth, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    app.viewer.window = draw(app, &Theme::new(depth, app.is_light, false), &mut buffer);
    buffer
}

fn text_of(buffer: &Buffer) -> String {
    let row = |y| {
        let cells = std::iter::successors(Some(0), move |&x| {
            Some(x + text::width(buffer[(x, y)].symbol()).max(1)).filter(|&x| x < buffer.area.width)
        });
        cells
            .map(|x| buffer[(x, y)].symbol())
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    (0..buffer.area.height)
        .map(row)
        .collect::<Vec<_>>()
        .join("\n")
}

fn screen(app: &mut App) -> String {
    text_of(&buffer(app, Depth::TrueColour, 80, 24))
}

/// The screen's words in one line, so that a test need not know where they wrap.
fn words(app: &mut App) -> String {
    screen(app).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Text drops colour, so each cell's role is spelled out too.
fn roles(app: &App) -> String {
    let layout = Layout::of(app, Rect::new(0, 0, 80, 24)).unwrap();
    let mut rows = vec![String::new(); app.viewer.maze.rows()];
    for (index, lane) in layout.lanes.iter().enumerate() {
        let moment = app.viewer.moment(index);
        for layer in lane.layers.iter().filter_map(|panel| panel.layer) {
            let canvas = Canvas::of(&app.viewer, index, &moment, layer, lane.viewport);
            for (row, units) in rows.iter_mut().zip(canvas.units.chunks(canvas.cols)) {
                row.extend(
                    units
                        .iter()
                        .map(|(role, _)| {
                            if *role == Role::Crossing {
                                '%'
                            } else {
                                role.glyph()
                            }
                        })
                        .chain("|".chars()),
                );
            }
        }
    }
    rows.join("\n")
}

fn mouse(app: &mut App, grip: &mut Grip, mouse: Mouse, at: (u16, u16)) {
    let action = grip
        .action(app, Rect::new(0, 0, 80, 24), mouse, Position::from(at))
        .unwrap();
    app.point(action);
    app.viewer.finish_work();
}

/// Where a cell of the first layer is drawn.
fn place(app: &App, row: u16, col: u16) -> (u16, u16) {
    let layout = Layout::of(app, Rect::new(0, 0, 80, 24)).unwrap();
    let (grid, (width, height)) = (
        layout.lanes[0].layers[0].grid,
        layout.lanes[0].viewport.scale.extent((1, 1)),
    );
    (grid.x + col * width as u16, grid.y + row * height as u16)
}

#[test]
fn the_lessons_screens() {
    for (name, keys) in [
        ("start", ""),
        ("a_neighbour", "llll.."),
        ("exit_too_early", "llllllllllllll"),
        ("lever", "v"),
        ("end", "G"),
        ("race", "rllllllllllll"),
        ("race_end", "rG"),
        ("first_difference", "m1d"),
        ("keys", "?"),
        ("editor", "el "),
        ("quiz", "p"),
    ] {
        let mut app = open(LEVER.text);
        press(&mut app, keys);
        insta::assert_snapshot!(name, format!("{}\n\n{}", screen(&mut app), roles(&app)));
    }
}

#[test]
fn a_large_terminal_and_a_korean_one() {
    let mut app = open(LEVER.text);
    press(&mut app, "aaav");
    insta::assert_snapshot!("large", text_of(&buffer(&mut app, Depth::Plain, 160, 45)));
    app.lang = Lang::from_code("ko").unwrap();
    insta::assert_snapshot!("korean", screen(&mut app));
}

#[test]
fn the_screen_after_stepping_back_is_the_one_first_shown() {
    for sample in &SAMPLES[..SAMPLES.len() - 1] {
        for (forward, back) in [("l", "h"), (".", ",")] {
            let mut app = open(sample.text);
            press(&mut app, "r");
            let mut shown = Vec::new();
            while !app.viewer.is_at_end() && shown.len() < 30 {
                shown.push(buffer(&mut app, Depth::TrueColour, 80, 24));
                press(&mut app, forward);
            }
            while let Some(first_shown) = shown.pop() {
                press(&mut app, back);
                assert_eq!(
                    buffer(&mut app, Depth::TrueColour, 80, 24),
                    first_shown,
                    "{} {back}",
                    sample.name
                );
            }
        }
    }
}

#[test]
fn no_keys_clicks_or_window_size_cause_a_panic() {
    let keys: Vec<Key> = KEY_TABLE
        .iter()
        .flat_map(|row| row.keys)
        .map(|(key, _)| *key)
        .collect();
    let others = [
        "+--+--+\n|     |\n+--+  +\n|     |\n+--+--+",
        "mazeviz 1\nbreaks: 20\nfacing: 3\nmoves: 8\n\nS#.\n.#E",
        "1",
        "mazeviz 1\nproblem: leetcode-994\n[[1,0]]",
    ];
    let mut chance = Chance::new(1);
    for text in SAMPLES[..SAMPLES.len() - 1]
        .iter()
        .map(|sample| sample.text)
        .chain(others)
    {
        let (mut app, mut grip) = (open(text), Grip::default());
        for step in 0..80 {
            let (width, height) = (chance.between(0, 140) as u16, chance.between(0, 44) as u16);
            let at = Position::new(
                chance.between(0, width.into()) as u16,
                chance.between(0, height.into()) as u16,
            );
            let kind = chance
                .pick(&[Mouse::Press, Mouse::Press, Mouse::Drag, Mouse::WheelUp])
                .unwrap();
            grip.action(&app, Rect::new(0, 0, width, height), kind, at)
                .map(|action| app.point(action));
            (0..4).for_each(|_| drop(app.press(chance.pick(&keys).unwrap())));
            app.lang = if step % 2 == 0 {
                Lang::ENGLISH
            } else {
                Lang::from_code("ko").unwrap()
            };
            let drawn = buffer(
                &mut app,
                chance.pick(&[Depth::TrueColour, Depth::Plain]).unwrap(),
                width,
                height,
            );
            let fits = width >= SMALLEST.0 && height >= SMALLEST.1;
            assert!(
                width < 30
                    || height < 4
                    || text_of(&drawn).contains(if fits {
                        "mazeviz"
                    } else {
                        app.lang.pick("too small", "작습니다")
                    })
            );
        }
    }
}

#[test]
fn each_depth_uses_only_its_own_colours() {
    let mut app = open(LEVER.text);
    press(&mut app, "v");
    let mut colours = |depth| {
        buffer(&mut app, depth, 80, 24)
            .content
            .into_iter()
            .flat_map(|cell| [cell.fg, cell.bg])
            .collect::<Vec<_>>()
    };
    assert!(
        colours(Depth::Plain)
            .iter()
            .all(|colour| *colour == Color::Reset)
    );
    assert!(
        colours(Depth::Colours16)
            .iter()
            .all(|colour| !matches!(colour, Color::Rgb(..) | Color::Indexed(_)))
    );
    assert!(
        colours(Depth::Colours256)
            .iter()
            .all(|colour| matches!(colour, Color::Indexed(_)))
    );
}

#[test]
fn ascii_mode_draws_nothing_else() {
    for keys in ["v", "rG", "?", "m", "e", "p", "Gs"] {
        let mut app = open(LEVER.text);
        press(&mut app, keys);
        let mut buffer = Buffer::empty(Rect::new(0, 0, 100, 30));
        draw(&app, &Theme::new(Depth::Plain, false, true), &mut buffer);
        assert_eq!(
            text_of(&buffer)
                .chars()
                .filter(|glyph| !glyph.is_ascii())
                .collect::<BTreeSet<_>>(),
            BTreeSet::new()
        );
    }
}

#[test]
fn a_wave_ends_where_the_distance_changes() {
    let mut app = open(OPEN_FIELD.text);
    let ticks =
        ["]", "]", "]", "l[", "["].map(|keys| (press(&mut app, keys), app.viewer.clock.tick).1);
    assert_eq!(ticks, [1, 3, 6, 6, 3]);
}

#[test]
fn the_timeline_is_dragged_and_a_cell_inspected() {
    let (mut app, mut grip) = (open(LEVER.text), Grip::default());
    mouse(&mut app, &mut grip, Mouse::Press, (20, 22));
    mouse(&mut app, &mut grip, Mouse::Drag, (79, 3));
    assert!(app.viewer.is_at_end());
    press(&mut app, "aaa");
    let at = place(&app, 4, 2);
    mouse(&mut app, &mut grip, Mouse::Press, at);
    let shown = words(&mut app);
    for fact in [
        "(4,2) in layer 0: f=3+18=21",
        "Found at tick 3, taken at 4",
        "true remaining distance: 18",
        "The way back: (4,1) (5,1) (6,1)",
    ] {
        assert!(shown.contains(fact), "{fact}: {shown}");
    }
}

#[test]
fn a_large_maze_is_shown_whole_then_zoomed_and_panned() {
    let mut app = open(SAMPLES[SAMPLES.len() - 1].text);
    press(&mut app, "G");
    let mut window_after = |keys: &str| {
        for key in keys.chars() {
            screen(&mut app);
            press(&mut app, &key.to_string());
        }
        screen(&mut app);
        app.viewer.window
    };
    let (whole, close, panned, following) = (
        window_after(""),
        window_after("zzz"),
        window_after("HK"),
        window_after("f"),
    );
    assert_eq!((whole.rows, whole.cols), (121, 241));
    assert!(close.cols < 60 && close.centre.col > 200 && close.centre.row > 100);
    assert!(
        panned.centre.row < close.centre.row
            && panned.centre.col < close.centre.col
            && following.centre == close.centre
    );
}

#[test]
fn only_layers_that_can_occur_are_shown() {
    let shown = words(&mut open("mazeviz 1\nkeys: yes\n\nc@C$"));
    assert!(
        shown.contains("keys c") && shown.matches("no keys").count() == 1,
        "{shown}"
    );
}

#[test]
fn verdicts_say_what_decided() {
    let field = "SOOOO\nOOOOO\nOOOOO\nOOOOO\nOOOOE";
    for (text, keys, verdict) in [
        (
            field,
            "rG",
            "Ties alone decide: 9 states with lower h first, 25 with oldest first",
        ),
        (
            field,
            "aG",
            "DFS's path is 8 longer than the shortest (8 moves)",
        ),
        (field, "s", "There are 70 shortest paths"),
        (field, "m1G", "happens to do no harm here"),
        (LEVER.text, "wG", "exact for one lever"),
        (
            LEVER.text,
            "m2G",
            "The right answer is 21 moves. With exit-is-wall: 23 moves",
        ),
        (SAMPLES[5].text, "G", "the answer is -1. The lever is"),
    ] {
        let mut app = open(text);
        press(&mut app, keys);
        assert!(
            words(&mut app).contains(verdict),
            "{verdict}\n{}",
            screen(&mut app)
        );
    }
}

#[test]
fn a_harmless_mistake_offers_a_maze_where_it_does_harm() {
    for mistake in Mistake::all() {
        let mut app = open("SOE");
        app.update(Action::MakeMistake(Some(mistake)));
        press(&mut app, "Gdyd");
        assert_eq!(app.viewer.race.harmless_mistake(), None, "{mistake:?}");
        assert!(
            words(&mut app).contains("First difference") && screen(&mut app).contains("× "),
            "{}",
            screen(&mut app)
        );
    }
}

#[test]
fn a_paste_opens_asks_or_explains() {
    let mut app = open(LEVER.text);
    app.update(Action::Paste("SO\rX?".into()));
    assert!(
        words(&mut app).contains("paste:2:2: unknown symbol '?'") && app.viewer.maze.rows() == 9
    );
    app.update(Action::Paste("1011\r1001\r1101".into()));
    press(&mut app, "0G");
    assert!(
        words(&mut app).contains("0 floor, 1 wall")
            && app.viewer.race.lanes[0].answer() == Some(4.0)
    );
}

#[test]
fn control_characters_in_a_title_are_shown_as_text() {
    assert!(screen(&mut open("mazeviz 1\ntitle: \x1b[2Jhi\n\nS.E")).contains(r"\u{1b}[2Jhi"));
}

fn quiz(app: &App) -> &crate::app::Quiz {
    let Mode::Quiz(quiz) = &app.viewer.mode else {
        panic!("no quiz")
    };
    quiz
}

#[test]
fn a_quiz_has_a_right_answer_to_each_question_and_hides_it() {
    let mut kinds = BTreeSet::new();
    for (seed, algorithm) in (0..).zip(Algorithm::all()) {
        let mut app = open(LEVER.text);
        (app.seed, app.viewer.lineup.algorithms) = (seed, vec![algorithm]);
        press(&mut app, "p");
        while let Some(question) = quiz(&app).open_question().cloned() {
            kinds.insert(format!("{:?}", std::mem::discriminant(&question.ask)));
            let moment = app.viewer.moment(0);
            assert!(
                moment
                    .neighbours()
                    .0
                    .iter()
                    .all(|tried| tried.offer != Some(question.subject())
                        || question.ask == Ask::WhichIsTaken)
            );
            assert!(!screen(&mut app).contains("Took"));
            let right: Vec<usize> = (0..question.options.len())
                .filter(|&index| {
                    question.accepts(&app.viewer.race.lanes[0], question.options[index])
                })
                .collect();
            assert!(
                !right.is_empty() && right.len() < question.options.len(),
                "{question:?}"
            );
            let is_many = question.ask == Ask::WhichGoIn;
            right
                .iter()
                .rev()
                .take(if is_many { 8 } else { 1 })
                .for_each(|&index| drop(app.update(Action::Choose(index))));
            press(&mut app, if is_many { "⏎" } else { "" });
            assert!(screen(&mut app).contains("Right."), "{}", screen(&mut app));
            press(&mut app, "⏎");
        }
        let count = quiz(&app).questions.len();
        assert!(count >= 6 && screen(&mut app).contains(&format!("Score: {count} of {count}")));
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_seed_fixes_the_questions_and_a_wrong_answer_gets_its_reason() {
    let ticks = |seed| {
        let mut app = open(LEVER.text);
        app.seed = seed;
        press(&mut app, "p");
        (
            quiz(&app)
                .questions
                .iter()
                .map(|question| question.tick.number)
                .collect::<Vec<_>>(),
            app,
        )
    };
    assert!(ticks(5).0 == ticks(5).0 && ticks(5).0 != ticks(6).0);
    let mut app = ticks(5).1;
    while quiz(&app).open_question().unwrap().ask != Ask::WhichIsTaken {
        press(&mut app, "⏎⏎");
    }
    let start = place(&app, 6, 1);
    mouse(&mut app, &mut Grip::default(), Mouse::Press, start);
    assert!(
        words(&mut app).contains("(6,1) in layer 0 was already taken, at tick 1"),
        "{}",
        screen(&mut app)
    );
}

#[test]
fn no_mark_survives_into_the_next_search() {
    let (mut app, mut grip) = (open("SOO\nOXO\nOOE"), Grip::default());
    press(&mut app, "e");
    let fresh = roles(&app);
    let mut answers = vec![app.viewer.race.lanes[0].answer()];
    for (row, col) in [(0, 1), (1, 0)] {
        let at = place(&app, row, col);
        mouse(&mut app, &mut grip, Mouse::Press, at);
        answers.push(app.viewer.race.lanes[0].answer());
    }
    press(&mut app, "uu");
    answers.push(app.viewer.race.lanes[0].answer());
    assert_eq!(
        (answers, roles(&app)),
        (vec![Some(4.0), Some(4.0), None, Some(4.0)], fresh)
    );
    assert_eq!(press(&mut app, "q"), Some(Effect::Quit));
}

#[test]
fn a_fast_drag_leaves_no_gap_and_is_undone_as_one() {
    let (mut app, mut grip) = (open(OPEN_FIELD.text), Grip::default());
    press(&mut app, "e");
    let (from, to) = (place(&app, 0, 5), place(&app, 6, 1));
    mouse(&mut app, &mut grip, Mouse::Press, from);
    mouse(&mut app, &mut grip, Mouse::Drag, to);
    assert_eq!(
        (app.viewer.race.lanes[0].answer(), press(&mut app, "q")),
        (None, None)
    );
    press(&mut app, "cu");
    assert!(!app.viewer.has_unsaved_edits());
}

#[test]
fn the_editor_places_every_piece_and_resizes() {
    let mut app = open("S...E");
    press(&mut app, "e]]}lv ly ld jllle khh7 ");
    assert_eq!(
        app.recovery_text().split_once("\n\n").unwrap().1,
        "@/aA711\n111111$\n"
    );
    assert_eq!(
        app.viewer.race.lanes[0].path().last(),
        Some(&State {
            cell: Cell::at(1, 6),
            layer: 1
        })
    );
}

#[test]
fn a_dragged_piece_leaves_the_walls_and_a_discard_brings_the_saved_maze_back() {
    let (mut app, mut grip) = (open("S#.#.\n....E"), Grip::default());
    press(&mut app, "es");
    for col in 0..5 {
        let at = place(&app, 0, col);
        mouse(
            &mut app,
            &mut grip,
            if col == 0 { Mouse::Press } else { Mouse::Drag },
            at,
        );
    }
    assert!(app.recovery_text().ends_with(".#.#S\n....E\n"));
    app.update(Action::Paste("no maze here".into()));
    press(&mut app, "d");
    assert!(app.recovery_text().ends_with("S#.#.\n....E\n") && !app.viewer.has_unsaved_edits());
}

#[test]
fn a_moved_end_that_a_map_cannot_hold_is_not_dropped_in_silence() {
    let mut app = open("type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
    app.viewer.source.path = Some("yard.map".into());
    press(&mut app, "es");
    app.update(Action::Click(crate::app::Place {
        lane: 0,
        layer: 0,
        cell: Cell::at(0, 1),
        fence: None,
    }));
    assert_eq!(app.update(Action::Save), None);
    assert!(screen(&mut app).contains("Replace the file?"));
}

#[test]
fn another_maze_keeps_the_rules_and_the_kinds_of_piece() {
    for sample in &SAMPLES[..SAMPLES.len() - 1] {
        let mut app = open(sample.text);
        let look = |app: &App| {
            (
                app.viewer.maze.rules,
                app.viewer.maze.inventory().keys != 0,
                app.viewer.maze.cost_range().1 > 1,
            )
        };
        let before = look(&app);
        press(&mut app, "n");
        assert_eq!(
            (look(&app), app.viewer.source.name == "test.txt"),
            (before, false),
            "{}",
            sample.name
        );
    }
}

#[test]
fn another_maze_keeps_the_problem_and_is_solvable() {
    let mut app = open(LEVER.text);
    let first = app.viewer.maze.clone();
    press(&mut app, "nG");
    assert!(
        app.viewer.maze != first
            && app.viewer.race.lanes[0].answer().is_some()
            && app.viewer.maze.inventory().lever.is_some()
    );
}

#[test]
fn a_path_has_no_gaps_when_zoomed_out() {
    let mut app = open(&format!("S{}E", "O".repeat(5000)));
    press(&mut app, "G");
    let layout = Layout::of(&app, Rect::new(0, 0, 80, 24)).unwrap();
    let moment = app.viewer.moment(0);
    let canvas = Canvas::of(&app.viewer, 0, &moment, 0, layout.lanes[0].viewport);
    assert!(
        canvas.cols > 30 && canvas.units.iter().all(|&(role, _)| role == Role::Path),
        "{:?}",
        canvas.units
    );
}
