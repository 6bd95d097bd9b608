//! What a variant's own rules give.

pub(in crate::engine::logic) mod cage;
pub(in crate::engine::logic) mod houses;
pub(in crate::engine::logic) mod narrow;
pub(in crate::engine::logic) mod single;
pub(in crate::engine::logic) mod sum;
