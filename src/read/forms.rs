//! One file for each form that a maze can come in. `detect` chooses among the text forms.

pub mod array;
pub mod boards;
pub mod detect;
pub mod movingai;
pub mod picture;
pub mod rows;
pub mod scenario;
pub mod square_cases;
pub mod wall_drawing;
