//! A game between two browsers.

pub mod protocol;
