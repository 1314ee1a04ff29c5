//! What `check` found, in words and as JSON.

use serde_json::{Value, json};

use crate::check::{Attempt, Diagnosis, Ending, Fault, Report, Settings, Verdict, shown_lines};
use crate::cli::{lang, tr};
use crate::lang::{Lang, Phrase, plural, say};
use crate::maze::Named;
use crate::search::Mistake;
use crate::view::words::names;

/// A longer input would only flood the terminal.
const LONGEST_SHOWN_INPUT: usize = 32 << 10;

pub fn text(report: &Report) -> String {
    let (lang, passed, cases) = (lang(), report.passed, plural(report.passed, "case"));
    let mut parts = match &report.verdict {
        Verdict::Passed => vec![say!(
            lang,
            "Passed {cases}. That is no proof: another --seed or more --cases may still find a failure.",
            "케이스 {passed}개를 모두 통과했습니다. 정답이라는 증명은 아닙니다. --seed를 바꾸거나 --cases를 늘리면 반례가 나올 수도 있습니다."
        )],
        Verdict::Unfinished(attempt) => unfinished(passed, attempt),
        Verdict::Failed(attempt, diagnosis) => {
            let mut parts = counterexample(passed, attempt);
            parts.extend(diagnosis.map(|diagnosis| sentence(lang, diagnosis)));
            parts
        }
    };
    if report.keeps_state {
        parts.push(say!(
            lang,
            "Note: a case failed after other calls in the same process, but passed in a fresh one. Reset global and static variables in each call, since some judges reuse the process.",
            "참고: 같은 프로세스에서 여러 번 호출하면 틀리고 새 프로세스에서는 맞는 케이스가 있었습니다. 프로세스를 재사용하는 채점기도 있으니 전역 변수와 static 변수를 호출마다 초기화하세요."
        ));
    }
    parts.join("\n\n")
}

fn counterexample(passed: usize, attempt: &Attempt) -> Vec<String> {
    let (what, (rows, cols), cases) = (
        what_happened(attempt),
        attempt.trial.size(),
        plural(passed, "case"),
    );
    let mut input = attempt.trial.input();
    if input.len() > LONGEST_SHOWN_INPUT {
        input = tr(
            "(too long to show; --save FILE keeps it)",
            "(너무 길어 생략합니다. --save FILE로 저장하세요)",
        )
        .into();
    }
    let mut parts = vec![
        say!(
            lang(),
            "{what} on a {rows}x{cols} maze, after passing {cases}.",
            "{rows}x{cols} 미로에서 {what}. 그 전까지 케이스 {passed}개를 통과했습니다."
        ),
        // Not indented, so that it can be copied as it is.
        format!("{}\n{}", tr("Input:", "입력:"), input.trim_end()),
        [
            labelled(tr("Expected:", "정답:"), &attempt.trial.expected),
            labelled(tr("Got:", "출력:"), &attempt.output),
        ]
        .join("\n"),
    ];
    parts.extend(error_output(attempt));
    parts
}

fn unfinished(passed: usize, attempt: &Attempt) -> Vec<String> {
    let (what, (rows, cols), cases) = (
        what_happened(attempt),
        attempt.trial.size(),
        plural(passed, "case"),
    );
    let advice = if attempt.fault == Some(Fault::Timeout) {
        tr(
            "A correct but slow program does that too, so this is no counterexample. Set a limit of your own with --timeout SECONDS.",
            "맞지만 느린 풀이도 그럴 수 있으므로 반례로 치지 않습니다. --timeout SECONDS로 제한 시간을 직접 정할 수 있습니다.",
        )
    } else {
        tr(
            "It ran out of stack or memory. The judge's limits differ from those here, so this is no counterexample.",
            "스택이나 메모리가 모자랐습니다. 채점기의 한도는 여기와 다르므로 반례로 치지 않습니다.",
        )
    };
    let summary = say!(
        lang(),
        "Passed {cases}, but could not finish. {what} on a {rows}x{cols} maze.\n{advice}",
        "케이스 {passed}개를 통과했지만 검사를 끝내지 못했습니다. {rows}x{cols} 미로에서 {what}.\n{advice}"
    );
    std::iter::once(summary)
        .chain(error_output(attempt))
        .collect()
}

fn what_happened(attempt: &Attempt) -> String {
    let (lang, seconds) = (lang(), attempt.limit.as_secs_f64());
    match attempt.ending {
        Some(Ending::OutOfTime) => say!(
            lang,
            "No answer within {seconds:.1} s",
            "시간 초과({seconds:.1}초)"
        ),
        Some(Ending::TooMuchOutput) => say!(lang, "Too much output", "출력 초과"),
        Some(Ending::Exited(status)) if !status.success() => {
            say!(lang, "Crash ({status})", "런타임 에러({status})")
        }
        _ => say!(lang, "Wrong answer", "오답"),
    }
}

fn error_output(attempt: &Attempt) -> Option<String> {
    (!attempt.errors.trim().is_empty())
        .then(|| labelled(tr("Standard error:", "표준 에러:"), &attempt.errors))
}

fn labelled(label: &str, text: &str) -> String {
    match &shown_lines(text)[..] {
        [] => format!("{label} {}", tr("(nothing)", "(없음)")),
        [line] => format!("{label} {line}"),
        lines => format!("{label}\n  {}", lines.join("\n  ")),
    }
}

fn sentence(lang: Lang, diagnosis: Diagnosis) -> String {
    let why = match diagnosis {
        // The usual sentence speaks of a lever, which most problems lack.
        Diagnosis::Mistake(Mistake::FlatVisited, _) => lang.pick(
            "One visited array serves all layers, so a cell seen before cannot be entered with something else in hand: a pulled lever, a key, a wall break left.",
            "모든 층이 방문 배열 하나를 같이 써서, 한 번 본 칸에는 상태(레버, 열쇠, 남은 벽 부수기)가 달라도 다시 들어가지 못합니다.",
        ),
        Diagnosis::Mistake(mistake, _) => names::mistake(lang, mistake),
        Diagnosis::OffBy(1..) => lang.pick(
            "Every answer is one too large, as when cells are counted instead of moves.",
            "답이 항상 1 큽니다. 이동 횟수 대신 칸 수를 셀 때 이렇게 됩니다.",
        ),
        Diagnosis::OffBy(_) => lang.pick(
            "Every answer is one too small, as when moves are counted instead of cells.",
            "답이 항상 1 작습니다. 칸 수 대신 이동 횟수를 셀 때 이렇게 됩니다.",
        ),
        Diagnosis::SwappedEnds => lang.pick(
            "The answers are those for positions read column first; they are given row first.",
            "좌표를 열, 행 순서로 읽었을 때의 답과 같습니다. 좌표는 행이 먼저입니다.",
        ),
        Diagnosis::SwappedSides => lang.pick(
            "It is right on every square grid, and fails only where the height and the width differ.",
            "정사각형 격자에서는 모두 맞고, 행과 열의 수가 다를 때만 틀립니다.",
        ),
    };
    let name = diagnosis.name();
    let mut sentence = say!(
        lang,
        "This behaves like {name}. {why}",
        "{name} 실수처럼 동작합니다. {why}"
    );
    if let Diagnosis::Mistake(mistake, order) = diagnosis {
        let flags = format!("--mistake {} --order {}", mistake.name(), order.spelled());
        sentence += &say!(
            lang,
            "\nTo race it on this input: {flags}",
            "\n이 입력에서 겨뤄 보려면: {flags}"
        );
    }
    sentence
}

pub fn json(settings: &Settings, report: &Report) -> Value {
    let (verdict, attempt, diagnosis) = match &report.verdict {
        Verdict::Passed => ("passed", None, None),
        Verdict::Failed(attempt, diagnosis) => ("failed", Some(attempt), *diagnosis),
        Verdict::Unfinished(attempt) => ("unfinished", Some(attempt), None),
    };
    json!({
        "verdict": verdict,
        "problem": settings.problem.name,
        "seed": settings.seed,
        "cases": settings.cases,
        "passed": report.passed,
        "keeps_state": report.keeps_state,
        "failure": attempt.map(attempt_json),
        "diagnosis": diagnosis.map(|diagnosis| json!({
            "name": diagnosis.name(),
            "text": sentence(Lang::English, diagnosis),
        })),
    })
}

fn attempt_json(attempt: &Attempt) -> Value {
    let kind = attempt.fault.map(|fault| match fault {
        Fault::WrongAnswer => "wrong-answer",
        Fault::Crash => "crash",
        Fault::Timeout => "timeout",
        Fault::TooMuchOutput => "too-much-output",
    });
    let (rows, cols) = attempt.trial.size();
    json!({
        "kind": kind,
        "rows": rows,
        "cols": cols,
        "input": attempt.trial.input(),
        "expected": attempt.trial.expected,
        "actual": shown_lines(&attempt.output).join("\n"),
        "stderr": shown_lines(&attempt.errors).join("\n"),
        "exit_code": if let Some(Ending::Exited(status)) = attempt.ending { status.code() } else { None },
        "time_limit": (attempt.fault == Some(Fault::Timeout)).then(|| attempt.limit.as_millis() as f64 / 1000.0),
    })
}

pub fn error_json(settings: &Settings, why: &Phrase) -> Value {
    json!({ "verdict": "error", "problem": settings.problem.name, "message": why.en })
}
