//! Taking over the terminal, and giving it back however the program ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, style, terminal};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Guard {
    has_mouse: bool,
}

impl Guard {
    /// The mouse stays off until `set_mouse`, so that its reports do not mix with a reply.
    pub fn enter() -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let guard = Self { has_mouse: false };
        guard.take_terminal()?;
        Ok(guard)
    }

    pub fn take_terminal(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        if IS_TAKEN.swap(true, Ordering::SeqCst) {
            return Ok(());
        }
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            cursor::Hide,
            DisableLineWrap
        )?;
        // Old Windows consoles have no paste mode; the rest works without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.has_mouse {
            execute!(io::stdout(), EnableMouseCapture)
        } else {
            Ok(())
        }
    }

    pub fn set_mouse(&mut self, has_mouse: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, has_mouse), has_mouse) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Runs once. Every step is tried, whether or not the last one failed.
pub fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            style::SetAttribute(style::Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
