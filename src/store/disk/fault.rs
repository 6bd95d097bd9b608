//! Makes the disk fail for the thread of one test.

use std::cell::RefCell;
use std::io::{self, ErrorKind};

pub(in crate::store) use super::step::Step;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::store) enum Access {
    Reading,
    Writing,
}

impl Access {
    fn of(step: Step) -> Self {
        if matches!(step, Step::Look | Step::List | Step::OpenToRead | Step::Read) {
            Self::Reading
        } else {
            Self::Writing
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(in crate::store) struct Fault {
    pub(in crate::store) strikes: Access,
    /// How many such steps work first.
    pub(in crate::store) after: usize,
    pub(in crate::store) kind: ErrorKind,
    /// Every later step fails too, so that nothing is tidied up, as when the power goes.
    pub(in crate::store) lasting: bool,
}

thread_local! {
    static PLAN: RefCell<Option<(Fault, Vec<Step>)>> = const { RefCell::new(None) };
}

/// Does the work with the fault in place, and tells which step it struck, if the work had that many.
pub(in crate::store) fn with<T>(fault: Fault, work: impl FnOnce() -> T) -> (T, Option<Step>) {
    PLAN.set(Some((fault, Vec::new())));
    let result = work();
    (result, PLAN.take().and_then(|(_, steps)| steps.get(fault.after).copied()))
}

pub(super) fn before(step: Step) -> io::Result<()> {
    PLAN.with_borrow_mut(|plan| {
        let Some((fault, steps)) = plan.as_mut().filter(|(fault, _)| fault.strikes == Access::of(step)) else {
            return Ok(());
        };
        let fails = steps.len() == fault.after || (fault.lasting && steps.len() > fault.after);
        steps.push(step);
        if fails { Err(fault.kind.into()) } else { Ok(()) }
    })
}
