//! From a source file to something that runs, with the tools on PATH.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use super::process::{self, Ending, Finished, shown_lines};
use super::program::{Launch, Words, command_of, could_not_run, folder_failed};
use super::{Interrupts, source};
use crate::lang::{Phrase, phrase, printable};
use crate::maze::{Form, Items, Problem};

const BUILD_LIMIT: Duration = Duration::from_secs(60);
/// The status with which a caller says that the source lacks the function to call.
const NOTHING_TO_CALL: i32 = 97;

pub struct Workshop<'a> {
    pub folder: &'a Path,
    pub problem: &'a Problem,
    pub interrupts: &'a Interrupts,
}

pub fn build(path: &Path, workshop: &Workshop) -> Result<Launch, Phrase> {
    let name = printable(&path.to_string_lossy());
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let build: fn(&Workshop, &str) -> Result<Launch, Phrase> = match extension.as_str() {
        "py" => python,
        "java" => java,
        "cpp" | "cc" | "cxx" | "c++" => cpp,
        "js" | "cjs" | "mjs" => javascript,
        _ => {
            return Err(phrase!("check-unknown-ending", name));
        }
    };
    build(workshop, &source::read(path, &name)?).map_err(|why| phrase!("check-in-file", name, why))
}

fn python(workshop: &Workshop, source: &str) -> Result<Launch, Phrase> {
    workshop.write("solution.py", source)?;
    workshop.write("mazeviz_caller.py", include_str!("callers/caller.py"))?;
    // Asking for the interpreter's own path spares every run a version manager's slow wrapper.
    let names = if cfg!(windows) {
        ["python", "py"]
    } else {
        ["python3", "python"]
    };
    let found = workshop.run_first_of(
        &names,
        &["-X", "utf8", "-c", "import sys; print(sys.executable)"],
    )?;
    let interpreter = workshop.require_success(found)?;
    let caller = |mode| words(&[interpreter.trim(), "-X", "utf8", "mazeviz_caller.py", mode]);
    match workshop.function() {
        Some(function) => workshop.function_launch(caller(function)),
        None => {
            workshop.run(&caller("--compile"))?;
            // The caller forks for each input, which Windows cannot do.
            Ok(Launch::Script {
                alone: caller("--script"),
                caller: cfg!(unix).then(|| caller("--script")),
            })
        }
    }
}

fn java(workshop: &Workshop, source: &str) -> Result<Launch, Phrase> {
    let usual_class = if workshop.function().is_some() {
        "Solution"
    } else {
        "Main"
    };
    let file = format!(
        "{}.java",
        source::public_class(source).unwrap_or(usual_class)
    );
    match workshop.function() {
        Some(_) => workshop.write(&file, &source::with_java_imports(source))?,
        None => workshop.write(&file, source)?,
    }
    workshop.write(
        "MazevizCaller.java",
        include_str!("callers/MazevizCaller.java"),
    )?;
    fs::create_dir(workshop.folder.join("classes")).map_err(folder_failed)?;
    let mut javac = words(&[
        "javac",
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-J-Dfile.encoding=UTF-8",
    ]);
    javac.extend(words(&[
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-d",
        "classes",
        &file,
        "MazevizCaller.java",
    ]));
    workshop.run(&javac)?;
    // A deep stack for recursion and a short trace when it overflows; the rest makes the start quick.
    let mut java = words(&[
        "java",
        "-Xss256m",
        "-XX:MaxJavaStackTraceDepth=16",
        "-XX:+UseSerialGC",
    ]);
    java.extend(words(&[
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
        "-DONLINE_JUDGE=1",
        "-cp",
        "classes",
    ]));
    java.extend(words(&[
        "mazeviz.MazevizCaller",
        workshop.function().unwrap_or("main"),
    ]));
    match workshop.function_launch(java)? {
        Launch::Function { caller } if workshop.function().is_none() => Ok(Launch::Script {
            alone: caller.clone(),
            caller: Some(caller),
        }),
        launch => Ok(launch),
    }
}

fn cpp(workshop: &Workshop, source: &str) -> Result<Launch, Phrase> {
    workshop.write("solution.cpp", source)?;
    workshop.write("deep_stack.cpp", include_str!("callers/deep_stack.cpp"))?;
    workshop.write("caller.cpp", include_str!("callers/caller.cpp"))?;
    let binary = workshop
        .folder
        .join(format!("solution{}", std::env::consts::EXE_SUFFIX));
    let mut flags = [
        "-O2",
        "-w",
        "-DONLINE_JUDGE",
        "-o",
        "solution",
        "deep_stack.cpp",
    ]
    .map(String::from)
    .to_vec();
    if let Form::Call {
        function, items, ..
    } = &workshop.problem.form
    {
        let grid = match items {
            Items::Numbers => "Numbers",
            Items::Strings => "Strings",
            Items::Chars => "Chars",
        };
        let extras = workshop
            .problem
            .extras
            .iter()
            .map(|extra| if extra.is_cell() { ",Cell" } else { ",int" });
        flags.push(format!(
            "-DMAZEVIZ_TYPES={grid}{}",
            extras.collect::<String>()
        ));
        flags.push(format!("-DMAZEVIZ_FUNCTION={function}"));
        flags.extend(source::has_solution_class(source).then(|| "-DMAZEVIZ_IN_CLASS".into()));
        flags.push("caller.cpp".into());
    } else {
        flags.push("solution.cpp".into());
    }
    let compile = |standard: &str| {
        let flags: Vec<&str> = flags.iter().map(String::as_str).chain([standard]).collect();
        workshop.require_success(workshop.run_first_of(&["g++", "clang++", "c++"], &flags)?)
    };
    // Each standard refuses some code that the other takes, and judges offer both.
    compile("-std=gnu++17")
        .or_else(|first_error| compile("-std=gnu++20").map_err(|_| first_error))?;
    let binary = vec![binary.into_os_string()];
    Ok(match workshop.function() {
        Some(_) => Launch::Function { caller: binary },
        None => Launch::Script {
            alone: binary,
            caller: None,
        },
    })
}

fn javascript(workshop: &Workshop, source: &str) -> Result<Launch, Phrase> {
    // In kilobytes, and just under what the system gives a main thread.
    let stack = if cfg!(windows) {
        "--stack-size=900"
    } else {
        "--stack-size=7000"
    };
    if let Some(function) = workshop.function() {
        workshop.write("solution.js", source)?;
        workshop.write("caller.cjs", include_str!("callers/caller.js"))?;
        return workshop.function_launch(words(&["node", stack, "caller.cjs", function]));
    }
    let is_module = source.lines().any(|line| line.starts_with("import "));
    let file = if is_module {
        "solution.mjs"
    } else {
        "solution.cjs"
    };
    workshop.write(file, source)?;
    workshop.run(&words(&["node", "--check", file]))?;
    Ok(Launch::Script {
        alone: words(&["node", stack, file]),
        caller: None,
    })
}

fn words(texts: &[&str]) -> Words {
    texts.iter().map(OsString::from).collect()
}

impl Workshop<'_> {
    fn function(&self) -> Option<&str> {
        if let Form::Call { function, .. } = &self.problem.form {
            Some(function)
        } else {
            None
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Phrase> {
        fs::write(self.folder.join(name), text).map_err(folder_failed)
    }

    /// Tries a caller on no input at all, so that a missing function is not taken for a crash.
    fn function_launch(&self, caller: Words) -> Result<Launch, Phrase> {
        self.write("nothing", "")?;
        self.run(&[caller.clone(), words(&["nothing", "nothing"])].concat())?;
        Ok(Launch::Function { caller })
    }

    /// The output of a step that must succeed.
    fn run(&self, words: &[OsString]) -> Result<String, Phrase> {
        self.require_success(
            self.start(words)
                .map_err(|error| could_not_run(words, &error))?,
        )
    }

    /// Runs the first of these tools that is installed.
    fn run_first_of(&self, tools: &[&str], arguments: &[&str]) -> Result<Finished, Phrase> {
        let is_missing = |result: &io::Result<_>| {
            result
                .as_ref()
                .is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
        };
        let mut results = tools
            .iter()
            .map(|&tool| self.start(&words(&[&[tool], arguments].concat())));
        let result = results
            .find(|result| !is_missing(result))
            .unwrap_or(Err(io::ErrorKind::NotFound.into()));
        result.map_err(|error| could_not_run(&words(tools), &error))
    }

    fn start(&self, words: &[OsString]) -> io::Result<Finished> {
        let mut command = command_of(words);
        command
            .current_dir(self.folder)
            .stdin(Stdio::null())
            .stdout(Stdio::piped());
        process::run(command, BUILD_LIMIT, None, self.interrupts)
    }

    fn require_success(&self, finished: Finished) -> Result<String, Phrase> {
        let problem = &self.problem.name;
        let function = self.function().unwrap_or("main");
        let words = shown_lines(&finished.errors).join("\n");
        match finished.ending {
            ending if ending.is_success() => Ok(finished.output),
            Ending::Exited(status) if status.code() == Some(NOTHING_TO_CALL) => {
                Err(phrase!("check-no-function", function, problem))
            }
            Ending::Exited(_) => Err(phrase!("check-does-not-compile", words)),
            Ending::OutOfTime | Ending::TooMuchOutput => Err(phrase!("check-load-hangs")),
        }
    }
}
