//! For terminals that draw lines and arrows two columns wide.

use ratatui::buffer::Buffer;

const STAND_INS: [(&str, char); 27] = [
    ("─–—", '-'),
    ("━", '='),
    ("│┃", '|'),
    ("╭╮╰╯", '+'),
    ("█▒▀▄", '#'),
    ("←", '<'),
    ("→▶", '>'),
    ("↑", '^'),
    ("↓", 'v'),
    ("↖↘╲", '\\'),
    ("↗↙╱", '/'),
    ("○", 'o'),
    ("●", 'O'),
    ("·", '.'),
    ("•", '*'),
    ("×", 'x'),
    ("…", '~'),
    ("⁰", '0'),
    ("¹", '1'),
    ("²", '2'),
    ("³", '3'),
    ("⁴", '4'),
    ("⁵", '5'),
    ("⁶", '6'),
    ("⁷", '7'),
    ("⁸", '8'),
    ("⁹", '9'),
];

pub fn convert(buffer: &mut Buffer) {
    for cell in buffer
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii())
    {
        if let Some(&(_, stand_in)) = STAND_INS
            .iter()
            .find(|(glyphs, _)| glyphs.contains(cell.symbol()))
        {
            cell.set_char(stand_in);
        }
    }
}
