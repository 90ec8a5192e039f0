//! The bitmask idea in two other spellings, to race against the lesson's.

pub mod branch_free;
pub mod nested_ifs;
