//! `mazeviz [MAZE]`: the screen.

use anyhow::{Result, bail};

use crate::app::Lineup;
use crate::maze::read::Document;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> Result<()> {
    bail!("there is no screen yet; use `mazeviz solve`")
}

/// Opens a maze that is in no file.
pub fn show(_name: &str, _document: Document, _lineup: Lineup) -> Result<()> {
    run(Args {})
}
