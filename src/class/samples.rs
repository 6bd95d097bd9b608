//! Classes for tests.

use super::{ChildId, Class, Edit, NewChild, ids};
use crate::record::samples::name;

/// Each is a name, or a name and a group as in `Ada/Red`.
pub(crate) fn list(names: &[&str]) -> Edit {
    let child = |line: &&str| match line.split_once('/') {
        Some((child, group)) => NewChild { name: name(child), group: group.parse().ok() },
        None => NewChild { name: name(line), group: None },
    };
    Edit::Add(names.iter().map(child).collect())
}

pub(crate) fn class(names: &[&str]) -> Class {
    let mut class = Class::new(ids::random());
    class.apply(list(names)).unwrap();
    class
}

pub(crate) fn id(class: &Class, child: &str) -> ChildId {
    class.child_named(&name(child)).unwrap().id
}
