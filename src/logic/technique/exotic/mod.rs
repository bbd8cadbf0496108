//! The patterns with which experts open the hardest puzzles.

mod covering;
mod exocet;
mod firework;
mod impossible;
mod multi_sector;
mod oddagon;
mod tridagon;

pub use exocet::{Exocets, clauses as exocet_clauses};
pub use firework::Fireworks;
pub use multi_sector::{Msls, SkLoop};
pub use oddagon::Oddagons;
pub use tridagon::{Tridagons, clauses as tridagon_clauses};

use super::prelude::{self};
use super::width;
