//! A number with one decimal, as ratings and minutes have.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tenths(pub u32);

#[derive(Debug, thiserror::Error)]
#[error("expected a number with at most one decimal")]
pub struct NotTenths;

impl FromStr for Tenths {
    type Err = NotTenths;

    fn from_str(text: &str) -> Result<Self, NotTenths> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let tenth = match decimals.trim_end_matches('0').as_bytes() {
            [] => 0,
            [digit @ b'1'..=b'9'] => digit - b'0',
            _ => return Err(NotTenths),
        };
        let whole: u16 = whole.parse().map_err(|_| NotTenths)?;
        Ok(Self(10 * u32::from(whole) + u32::from(tenth)))
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl Serialize for Tenths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 10.0)
    }
}

#[test]
fn only_whole_tenths_are_read() {
    let read = |text: &str| text.parse::<Tenths>().ok().map(|tenths| tenths.0);
    assert_eq!(
        ["9", "2.6", "11.90", "4."].map(read),
        [90, 26, 119, 40].map(Some)
    );
    assert_eq!(["", "2.65", "2,6", "1e1", "1.2.3"].map(read), [None; 5]);
}
