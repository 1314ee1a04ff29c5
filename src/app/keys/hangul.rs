//! A keyboard in Hangul mode sends ㅂ for q. This gives back the keys that were pressed.

/// The standard two-set layout, in Unicode's order.
const CONSONANTS: [&str; 30] = [
    "r", "R", "rt", "s", "sw", "sg", "e", "E", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "Q", "qt", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g",
];
const VOWELS: [&str; 21] = [
    "k", "o", "i", "O", "j", "p", "u", "P", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b",
    "m", "ml", "l",
];

/// An input method may join several keys into one syllable, so one character can give several keys.
pub fn keystrokes(typed: char) -> String {
    let since = |first: char| typed as usize - first as usize;
    match typed {
        'ㄱ'..='ㅎ' => CONSONANTS[since('ㄱ')].into(),
        'ㅏ'..='ㅣ' => VOWELS[since('ㅏ')].into(),
        '가'..='힣' => {
            let initial = CONSONANTS
                .into_iter()
                .filter(|keys| keys.len() == 1)
                .nth(since('가') / (21 * 28));
            let mut finals = std::iter::once("").chain(
                CONSONANTS
                    .into_iter()
                    .filter(|keys| !["E", "Q", "W"].contains(keys)),
            );
            [
                initial,
                Some(VOWELS[since('가') / 28 % 21]),
                finals.nth(since('가') % 28),
            ]
            .into_iter()
            .flatten()
            .collect()
        }
        _ => typed.into(),
    }
}

#[test]
fn jamo_and_syllables_give_their_keys() {
    assert_eq!(
        "ㅂㄱㅣㅗ한글?".chars().map(keystrokes).collect::<Vec<_>>(),
        ["q", "r", "l", "h", "gks", "rmf", "?"]
    );
}
