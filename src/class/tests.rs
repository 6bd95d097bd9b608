//! The rules of a class.
