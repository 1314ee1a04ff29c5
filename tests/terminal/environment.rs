//! What the environment's variables change, and names as other systems spell them.

use crate::window::{MAZEVIZ, Window};
use crate::{LEVER, folder_with};

#[test]
fn a_dumb_terminal_gets_a_message_and_no_escape_codes() {
    let folder = folder_with(&[("maze.txt", "S.E\n"), ("log.txt", "0 0\n0 1\n0 2\n")]);
    for (arguments, words, code) in [
        (vec![], "TERM=dumb", 2),
        (vec!["maze.txt"], "TERM=dumb", 2),
        (vec!["edit", "new.txt"], "TERM=dumb", 2),
        (vec!["replay", "maze.txt", "log.txt"], "read as 1x3", 0),
    ] {
        let command = [vec!["env", "TERM=dumb", MAZEVIZ], arguments].concat();
        let mut window = Window::run(folder.path(), &command);
        assert_eq!(window.sees(words).ends().exit_code(), code);
        assert!(!window.output().contains('\x1b'));
    }
}

#[test]
fn language_outranks_the_locale_and_the_flag_outranks_both() {
    let folder = folder_with(&[]);
    for (variables, flags, words) in [
        ("LANGUAGE=ko", "", "틱 0"),
        ("LANGUAGE=fr:ko_KR:en LC_ALL= LANG=en_US.UTF-8", "", "틱 0"),
        ("LANGUAGE=en:ko LC_ALL=ko_KR.UTF-8", "", "tick 0"),
        ("LANGUAGE=fr LC_ALL=ko_KR.UTF-8", "", "틱 0"),
        ("LANGUAGE=ko", "--lang en", "tick 0"),
    ] {
        let mut command = vec!["env"];
        command.extend(variables.split_whitespace());
        command.extend([MAZEVIZ, LEVER]);
        command.extend(flags.split_whitespace());
        Window::run(folder.path(), &command).sees(words);
    }
}

#[test]
fn a_decomposed_name_is_shown_whole_and_saved_as_it_is() {
    let stem = "\u{1112}\u{1161}\u{11ab}";
    let name = format!("{stem}.txt");
    let folder = folder_with(&[(&name, "S.E\n")]);
    Window::open(folder.path(), &[&name])
        .sees("한.txt")
        .press("P")
        .sees("Saved 한-tick-0.png");
    assert!(folder.path().join(format!("{stem}-tick-0.png")).is_file());
}

#[test]
fn a_window_without_a_size_is_survived() {
    let folder = folder_with(&[]);
    let script = r#"stty rows 0 cols 0; exec "$0" "$1" --theme dark"#;
    let mut window = Window::run(folder.path(), &["sh", "-c", script, MAZEVIZ, LEVER]);
    window.wait_until("the screen", |window| window.output().contains("\x1b[2J"));
    window.resize(80, 24).sees("tick 0");
    assert!(window.press("q").ends().success());
}
