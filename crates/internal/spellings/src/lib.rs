//! The kata's strategies in other spellings, so that the race can tell strategy from spelling.

pub mod branch_free;
pub mod nested_ifs;
