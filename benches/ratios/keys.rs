//! The slowest keys of each mode, on the largest mazes.

use anyhow::Result;
use mazeviz::Algorithm;
use mazeviz::bench::Screen;

use crate::mazes::{Kind, Walls};
use crate::{LARGEST, best_of, milliseconds, print_head, read};

/// Each mode with the keys that lead into it. The editor paints once, so that there is something to save.
const MODES: [(&str, &[&str]); 4] = [
    ("watch", &["→"]),
    ("race", &["r", "→"]),
    ("quiz", &["r", "p"]),
    ("edit", &["e", "→", "Space"]),
];
const LISTED: usize = 4;

pub fn table() -> Result<()> {
    print_head(
        "Keys at 200x60, at 4094x4094",
        &["Mode", "Slowest keys, ms", "Median ms", "Slowest / reading"],
    );
    let walls = Kind {
        walls: Walls::Random,
        has_lever: true,
    };
    let open = Kind {
        walls: Walls::Open,
        has_lever: false,
    };
    let ice = format!("mazeviz 1\nmoves: slide\n\n{}", open.text(LARGEST));
    for (name, text) in [(walls.name(), walls.text(LARGEST)), ("ice".into(), ice)] {
        let [reading] = best_of(3, [&|| milliseconds(|| read(&text))]);
        for (mode, way_in) in MODES {
            let times = key_times(&text, way_in)?;
            let slowest: Vec<String> = times[..LISTED]
                .iter()
                .map(|(time, key)| format!("`{key}` {time:.0}"))
                .collect();
            println!(
                "| {name} | {mode} | {} | {:.0} | {:.1} |",
                slowest.join(", "),
                times[times.len() / 2].0,
                times[0].0 / reading
            );
        }
    }
    Ok(())
}

/// The slowest first. Each key meets a fresh screen.
fn key_times(text: &str, way_in: &[&str]) -> Result<Vec<(f64, String)>> {
    let enter = || -> Result<Screen> {
        let mut screen = Screen::open(text, Algorithm::Bfs)?;
        screen.frame()?;
        for key in way_in {
            screen.press(key)?;
        }
        Ok(screen)
    };
    let mut times = Vec::new();
    for key in enter()?.keys() {
        let mut screen = enter()?;
        let mut pressed = Ok(());
        times.push((milliseconds(|| pressed = screen.press(&key)), key));
        pressed?;
    }
    times.sort_by(|one, other| other.0.total_cmp(&one.0));
    Ok(times)
}
