//! The words of each dialog. The answers are in the order of [`Dialog::choices`].

use super::names;
use crate::app::{Dialog, sample_showing};
use crate::lang::Lang;
use crate::maze::Named;
use crate::search::Mistake;
use crate::view::pairs::say;

pub struct Words {
    pub title: &'static str,
    pub question: String,
    pub answers: Vec<String>,
}

pub fn words(lang: Lang, dialog: &Dialog) -> Words {
    let cancel = say!(lang, "Cancel", "취소");
    match dialog {
        Dialog::Mistakes => {
            let each = Mistake::all()
                .map(|mistake| format!("{}: {}", mistake.name(), names::mistake(lang, mistake)));
            Words {
                title: lang.pick("Classic mistakes", "흔한 실수"),
                question: say!(
                    lang,
                    "Each is the real search with one setting changed. Race one:",
                    "실제 탐색에서 설정 하나만 바꾼 것입니다. 겨뤄 볼 실수를 고르세요."
                ),
                answers: each
                    .chain([say!(lang, "No mistake", "실수 없이")])
                    .collect(),
            }
        }
        Dialog::Harmless(mistake) => {
            let (name, sample) = (mistake.name(), sample_showing(*mistake).name);
            Words {
                title: lang.pick("No harm here", "여기서는 드러나지 않음"),
                question: say!(
                    lang,
                    "{name} happens to do no harm on this maze.",
                    "{name} 실수는 이 미로에서 우연히 드러나지 않습니다."
                ),
                answers: vec![
                    say!(
                        lang,
                        "Open the built-in {sample}, where it does",
                        "실수가 드러나는 내장 미로 열기: {sample}"
                    ),
                    cancel,
                ],
            }
        }
        Dialog::Reading {
            origin,
            why,
            choices,
            ..
        } => Words {
            title: lang.pick("Is 0 a wall?", "0은 벽인가요?"),
            question: format!("{}: {}", origin.name, why.text(lang)),
            answers: choices
                .iter()
                .map(|choice| {
                    format!(
                        "{} (--{} {})",
                        choice.meaning.text(lang),
                        choice.key,
                        choice.value
                    )
                })
                .collect(),
        },
        Dialog::Unsaved(_) => Words {
            title: lang.pick("Unsaved changes", "저장하지 않은 변경"),
            question: say!(
                lang,
                "The maze has changes that are not saved.",
                "미로에 저장하지 않은 변경 내용이 있습니다."
            ),
            answers: vec![
                say!(lang, "Save them", "저장하기"),
                say!(lang, "Discard them", "버리기"),
                cancel,
            ],
        },
        Dialog::Overwrite {
            is_lossy,
            is_outdated,
        } => {
            let outdated = lang.pick(
                "Another program has changed the file since it was opened.",
                "파일을 연 뒤에 다른 프로그램이 내용을 바꿨습니다.",
            );
            let lossy = lang.pick(
                "The file cannot be written back just as it was. The maze as shown would be kept, but the file's form, its remarks, its other cases or whatever a flag overrides would be lost.",
                "파일을 원래 모습 그대로는 다시 쓸 수 없습니다. 화면의 미로는 보존되지만 형식이나 주석, 다른 케이스, 옵션으로 바꾼 내용은 사라집니다.",
            );
            Words {
                title: lang.pick("Replace the file?", "파일을 덮어쓸까요?"),
                question: [is_outdated.then_some(outdated), is_lossy.then_some(lossy)]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" "),
                answers: vec![
                    say!(
                        lang,
                        "Keep the file, and save a copy beside it",
                        "파일은 두고 옆에 사본으로 저장"
                    ),
                    say!(lang, "Overwrite it", "덮어쓰기"),
                    cancel,
                ],
            }
        }
        Dialog::SaveFailed(why) => Words {
            title: lang.pick("Not saved", "저장하지 못했습니다"),
            question: say!(
                lang,
                "{why}. Your work is still here.",
                "{why}. 작업 내용은 그대로 있습니다."
            ),
            answers: vec![
                say!(
                    lang,
                    "Save a copy in the working folder",
                    "현재 폴더에 사본으로 저장"
                ),
                cancel,
            ],
        },
    }
}
