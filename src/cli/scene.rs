//! The flags that set up a screen, which the viewer, the editor and the exports share.

use std::io::{self, IsTerminal};

use super::flags::{SearchFlags, by_name};
use super::{lang, tr};
use crate::app::{Action, App, Lineup, Viewer};
use crate::lang::{Phrase, phrase};
use crate::search::Algorithm;
use crate::terminal::{Abilities, detect_depth, is_dumb};
use crate::view::Depth;

#[derive(clap::Args)]
pub struct LineupFlags {
    #[command(flatten)]
    search: SearchFlags,
    #[arg(long, conflicts_with = "algo", help = tr!("help-race"))]
    race: bool,
}

impl LineupFlags {
    pub fn lineup(&self) -> Result<Lineup, Phrase> {
        let mut lineup = self.search.lineup()?;
        if self.race && lineup.variant.is_none() {
            lineup.algorithms = vec![Algorithm::Bfs, Algorithm::AStar];
        }
        Ok(lineup)
    }
}

#[derive(Default, clap::Args)]
#[command(next_help_heading = tr!("heading-screen"))]
pub struct ScreenFlags {
    #[arg(long, value_name = "N", help = tr!("help-tick"))]
    pub tick: Option<u64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help = tr!("help-speed"))]
    speed: Option<u32>,
    #[arg(long, value_parser = ["dark", "light"], ignore_case = true, hide_possible_values = true, help = tr!("help-theme"))]
    theme: Option<String>,
    #[arg(long, value_name = "DEPTH", value_parser = by_name::<Depth>(), hide_possible_values = true)]
    #[arg(help = tr!("help-color"))]
    pub color: Option<Depth>,
    #[arg(long, help = tr!("help-ascii"))]
    pub ascii: bool,
}

impl ScreenFlags {
    pub fn app(&self, viewer: Viewer) -> App {
        let mut app = App::new(lang(), viewer);
        app.is_light = self.theme.as_ref().map_or_else(has_light_ground, |theme| {
            theme.eq_ignore_ascii_case("light")
        });
        app.seed = super::generate::fresh_seed();
        app.once_open(self.clock_settings());
        app
    }

    pub fn clock_settings(&self) -> impl Iterator<Item = Action> {
        let tick = self
            .tick
            .map(|tick| Action::GoTo(tick.try_into().unwrap_or(u32::MAX)));
        self.speed.map(Action::SetSpeed).into_iter().chain(tick)
    }

    pub fn abilities(&self) -> Abilities {
        Abilities {
            depth: self.color.unwrap_or_else(detect_depth),
            is_ascii: self.ascii,
            is_theme_chosen: self.theme.is_some(),
        }
    }
}

/// Some terminals tell their colours as `text;ground`. An answer from the terminal itself outranks this.
fn has_light_ground() -> bool {
    std::env::var("COLORFGBG")
        .is_ok_and(|colours| matches!(colours.rsplit(';').next(), Some("7" | "15")))
}

/// Fails, with the reason, where the screen cannot be shown.
pub fn require_terminal() -> Result<(), Phrase> {
    if !io::stdout().is_terminal() {
        return Err(phrase!("not-a-terminal"));
    }
    if is_dumb() {
        return Err(phrase!("terminal-is-dumb"));
    }
    Ok(())
}
