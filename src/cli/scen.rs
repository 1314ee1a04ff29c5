//! `mazeviz scen`: holds our lengths against those of a Moving AI scenario file.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;

use super::flags::SearchFlags;
use super::input::{self, shown_name};
use super::{lang, progress, tr, view};
use crate::judge::spelled_number;
use crate::lang::{Phrase, phrase, printable, say};
use crate::maze::read::scenario::{self, Scenario};
use crate::maze::read::{Document, read_document};
use crate::maze::{Maze, ReadOptions};
use crate::search::{Algorithm, Solver, Space};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = tr("A .scen file", ".scen 파일"))]
    file: PathBuf,
    #[arg(long, value_name = "FILE", help = tr("The map, if it is not where the file says or beside it", "지도가 파일에 적힌 곳에도 그 옆에도 없을 때 쓸 지도"))]
    map: Option<PathBuf>,
    #[arg(long, value_name = "N", help = tr("Open scenario N, counted from 1, on the screen", "N번째(1부터) 시나리오를 화면에 열기"))]
    show: Option<usize>,
    #[command(flatten)]
    search: SearchFlags,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let scenarios = scenario::read(&input::read_bytes(&args.file)?)
        .map_err(|error| input::explain(&error, &args.file))?;
    let count = scenarios.len();
    if let Some(number) = args.show {
        let lineup = args.search.lineup_or(Some(Algorithm::AStar))?;
        let scenario = scenarios.get(number.wrapping_sub(1)).ok_or_else(|| {
            phrase!(
                "there is no scenario {number}; give --show a number from 1 to {count}",
                "{number}번 시나리오는 없습니다. --show에 1부터 {count}까지의 수를 쓰세요"
            )
        })?;
        let mut document = read_map(args, scenario)?;
        let case = &mut document.cases[0];
        (case.maze, case.lacks_ends) = (with_ends(args, &case.maze, scenario)?, false);
        view::show(
            &format!("{} #{number}", input::short_name(&args.file)),
            document,
            lineup,
        )?;
        return Ok(ExitCode::SUCCESS);
    }

    let mut maps: HashMap<&str, Arc<Maze>> = HashMap::new();
    let bar = progress::bar(count);
    let mut differing = 0;
    for (number, scenario) in (1..).zip(&scenarios) {
        if !maps.contains_key(scenario.map.as_str()) {
            maps = HashMap::from([(
                scenario.map.as_str(),
                read_map(args, scenario)?.cases[0].maze.clone(),
            )]);
        }
        let maze = with_ends(args, &maps[scenario.map.as_str()], scenario)?;
        let setup = args
            .search
            .setup(&Space::new(maze.clone(), None), Some(Algorithm::AStar))?;
        let solver = Solver::finished(maze, setup);
        if !solver
            .answer()
            .is_some_and(|length| scenario.matches(length))
        {
            differing += 1;
            let Scenario {
                line,
                start,
                goal,
                length,
                ..
            } = scenario;
            let found = spelled_number(solver.answer().unwrap_or(-1.0));
            let report = say!(
                lang(),
                "scenario {number} (line {line}), {start} to {goal}: the file says {length}, found {found}",
                "시나리오 {number}({line}번째 줄), {start} → {goal}: 파일은 {length}, 구한 값은 {found}"
            );
            bar.suspend(|| writeln!(io::stdout(), "{report}"))?;
        }
        bar.inc(1);
    }
    drop(bar);
    let matching = count - differing;
    writeln!(
        io::stdout(),
        "{}",
        say!(
            lang(),
            "{matching} of {count} scenarios match",
            "시나리오 {count}개 중 {matching}개 일치"
        )
    )?;
    Ok(if differing == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// Looks for the map by its path, then by its name beside the scenario file.
fn read_map(args: &Args, scenario: &Scenario) -> Result<Document, Phrase> {
    let stated = PathBuf::from(scenario.map.replace('\\', "/"));
    let folder = args.file.parent().unwrap_or(Path::new(""));
    let places = [
        folder.join(&stated),
        stated.clone(),
        folder.join(stated.file_name().unwrap_or_default()),
    ];
    let path =
        args.map.clone().or_else(|| places.into_iter().find(|path| path.is_file())).ok_or_else(|| {
            let (file, line, map) = (shown_name(&args.file), scenario.line, printable(&scenario.map));
            phrase!(
                "{file}:{line}: the map {map} was not found; put it beside this file, or give --map FILE",
                "{file}:{line}: 지도({map})를 찾지 못했습니다. 이 파일 옆에 두거나 --map FILE을 지정하세요"
            )
        })?;
    read_document(&input::read_bytes(&path)?, &ReadOptions::default())
        .map_err(|error| input::explain(&error, &path))
}

fn with_ends(args: &Args, map: &Maze, scenario: &Scenario) -> Result<Arc<Maze>, Phrase> {
    let Scenario {
        line,
        rows,
        cols,
        start,
        goal,
        ..
    } = *scenario;
    let (file, map_rows, map_cols) = (shown_name(&args.file), map.rows(), map.cols());
    if (rows, cols) != (map_rows, map_cols) || !map.contains(start) || !map.contains(goal) {
        return Err(phrase!(
            "{file}:{line}: this scenario, from {start} to {goal} on {rows} rows and {cols} columns, does not fit the map's {map_rows} rows and {map_cols} columns; give the right map with --map",
            "{file}:{line}: 이 시나리오({rows}행 {cols}열, {start} → {goal})는 지도({map_rows}행 {map_cols}열)에 맞지 않습니다. --map으로 맞는 지도를 지정하세요"
        ));
    }
    let mut maze = map.clone();
    (maze.starts, maze.goals) = (vec![start], vec![goal]);
    Ok(Arc::new(maze))
}
