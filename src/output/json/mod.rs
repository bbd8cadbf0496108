//! Writing a value as one line of JSON.

mod piece;

use std::fmt::Display;
use std::io;

use serde::{Serialize, Serializer};

pub(crate) use piece::pieces;
pub use piece::{Array, Piece, Serialized};

use crate::game::Alphabet;
use crate::ladder::TechniqueId;

pub fn write(out: &mut Vec<u8>, value: &impl Serialize) {
    Alphabet::Usual.using(|| append(out, value));
    putln!(out);
}

fn append(out: &mut Vec<u8>, value: &impl Serialize) {
    // Nothing here has a map with other keys than strings, and memory does not fail.
    let _ = value.serialize(&mut serde_json::Serializer::with_formatter(out, Harmless));
}

/// A value that is JSON already. It passes through `serde` as bytes, which nothing else here is.
pub struct Verbatim(pub Vec<u8>);

impl Serialize for Verbatim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// Written as the string that it displays as.
#[derive(Clone, Copy)]
pub struct Shown<T>(pub T);

impl<T: Display> Serialize for Shown<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// JSON escapes the controls below the space. Terminals also act on those past the tilde.
struct Harmless;

impl serde_json::ser::Formatter for Harmless {
    fn write_byte_array<W: ?Sized + io::Write>(
        &mut self,
        out: &mut W,
        verbatim: &[u8],
    ) -> io::Result<()> {
        out.write_all(verbatim)
    }

    fn write_string_fragment<W: ?Sized + io::Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() {
            return out.write_all(text.as_bytes());
        }
        text.chars()
            .try_for_each(|symbol| match super::style::is_unsafe(symbol) {
                true => write!(out, "\\u{:04x}", u32::from(symbol)),
                false => write!(out, "{symbol}"),
            })
    }
}

/// Pairs written as an object, in their own order.
pub struct Object<I>(pub I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Object<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

impl Serialize for TechniqueId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}
