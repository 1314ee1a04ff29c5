//! Each form of export, read back.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::io::Cursor;

use assert_cmd::Command;

const LEVER: &str = include_str!("../mazes/lever.txt");

/// The file and the notes, or the message of a failed export.
fn export(maze: &str, name: &str, flags: &str) -> Result<(Vec<u8>, String), String> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazeviz"));
    command
        .current_dir(folder.path())
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE")
        .args(["export", "-", "-o", name])
        .args(flags.split_whitespace());
    let output = command.write_stdin(maze).output().unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        fs::read_dir(folder.path()).unwrap().count(),
        usize::from(output.status.success()),
        "a stray file was left"
    );
    if output.status.success() {
        Ok((fs::read(folder.path().join(name)).unwrap(), notes))
    } else {
        Err(notes)
    }
}

fn text(maze: &str, name: &str, flags: &str) -> String {
    String::from_utf8(export(maze, name, flags).unwrap().0).unwrap()
}

#[test]
fn a_gif_holds_every_tick_and_rests_on_the_lever_and_the_end() {
    let bytes = export(LEVER, "race.gif", "--race --size 80x24").unwrap().0;
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let delays: Vec<u16> =
        std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.delay))
            .collect();
    let rests: Vec<usize> = (0..delays.len())
        .filter(|&tick| delays[tick] > 100)
        .collect();
    assert_eq!(
        (delays.len(), rests, decoder.repeat()),
        (76, vec![0, 18, 27, 52, 75], gif::Repeat::Infinite)
    );
    assert!(bytes.len() < 1 << 20);
}

#[test]
fn a_long_run_is_sampled() {
    let bytes = export(
        &vec!["1".repeat(40); 40].join("\n"),
        "long.gif",
        "--grid-only --size 44x23",
    )
    .unwrap()
    .0;
    assert_eq!(
        gif::DecodeOptions::new()
            .read_info(&bytes[..])
            .unwrap()
            .into_iter()
            .count(),
        121
    );
}

#[test]
fn a_png_has_the_size_asked_for_and_names_what_it_cannot_draw() {
    let (bytes, notes) = export(LEVER, "still.png", "--size 80x24 --lang ko").unwrap();
    let size = png::Decoder::new(Cursor::new(bytes))
        .read_info()
        .unwrap()
        .info()
        .size();
    assert_eq!((size, notes.contains("U+")), ((1280, 768), false));
    assert!(
        export("Maze \u{10ffed} title\nS.E", "still.png", "")
            .unwrap()
            .1
            .contains("U+10FFED")
    );
}

#[test]
fn text_shows_the_last_tick_or_the_one_asked_for() {
    assert!(text(LEVER, "still.txt", "").contains("tick 75 / 75"));
    assert!(text(LEVER, "still.txt", "--tick 52").contains("Lever pulled!"));
    let grid = text(LEVER, "still.txt", "--grid-only");
    assert!(grid.contains("Layer 1") && !grid.contains("This tick"));
}

#[test]
fn a_title_stays_text() {
    let maze = "mazeviz 1\ntitle: </script><script>\"&\n\nS.E";
    assert!(text(maze, "still.svg", "").contains("&lt;/script&gt;&lt;script&gt;&quot;&amp;"));
    let page = text(maze, "run.html", "");
    assert_eq!(
        (
            page.matches("<script").count(),
            page.matches("</script").count()
        ),
        (2, 2)
    );
    assert!(!page.contains("src=") && !page.contains("href="));
}

#[test]
fn a_failed_export_leaves_nothing_and_harms_nothing() {
    assert!(
        export(LEVER, "missing/race.gif", "")
            .unwrap_err()
            .contains("the folder does not exist")
    );
    assert!(
        export(LEVER, "race.gif", "--size 5x5")
            .unwrap_err()
            .contains("COLSxROWS")
    );
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("maze.txt"), "S.E").unwrap();
    Command::new(env!("CARGO_BIN_EXE_mazeviz"))
        .current_dir(folder.path())
        .args(["export", "maze.txt", "-o", "./maze.txt"])
        .assert()
        .code(2);
    assert_eq!(
        fs::read_to_string(folder.path().join("maze.txt")).unwrap(),
        "S.E"
    );
}
