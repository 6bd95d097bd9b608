//! Makes the disk fail for the thread of one test.

use std::cell::RefCell;
use std::io::{self, ErrorKind};

pub(in crate::store) use super::call::DiskCall;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::store) enum Access {
    Reading,
    Writing,
}

impl Access {
    fn of(call: DiskCall) -> Self {
        if matches!(call, DiskCall::Look | DiskCall::List | DiskCall::OpenToRead | DiskCall::Read) {
            Self::Reading
        } else {
            Self::Writing
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(in crate::store) struct Fault {
    pub(in crate::store) strikes: Access,
    /// How many such calls work first.
    pub(in crate::store) after: usize,
    pub(in crate::store) kind: ErrorKind,
    /// Every later call fails too, so that nothing is tidied up, as when the power goes.
    pub(in crate::store) lasting: bool,
}

thread_local! {
    static PLAN: RefCell<Option<(Fault, Vec<DiskCall>)>> = const { RefCell::new(None) };
}

/// Does the work with the fault in place, and tells which call it struck, if the work had that many.
pub(in crate::store) fn with<T>(fault: Fault, work: impl FnOnce() -> T) -> (T, Option<DiskCall>) {
    PLAN.set(Some((fault, Vec::new())));
    let result = work();
    (result, PLAN.take().and_then(|(_, calls)| calls.get(fault.after).copied()))
}

pub(super) fn before(call: DiskCall) -> io::Result<()> {
    PLAN.with_borrow_mut(|plan| {
        let Some((fault, calls)) = plan.as_mut().filter(|(fault, _)| fault.strikes == Access::of(call)) else {
            return Ok(());
        };
        let fails = calls.len() == fault.after || (fault.lasting && calls.len() > fault.after);
        calls.push(call);
        if fails { Err(fault.kind.into()) } else { Ok(()) }
    })
}
