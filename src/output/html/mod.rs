//! A walkthrough of traces as one self-contained page: the opening, each record, the closing.

use super::Report;

pub fn opening(_out: &mut Vec<u8>) {}

pub fn record(_out: &mut Vec<u8>, _report: &Report) {}

pub fn closing(_out: &mut Vec<u8>) {}
