//! For each candidate of a board, what follows if it is true.

use super::branching::Judge;
use super::finds::{ChainKind, Nest};
use crate::logic::narrow::implication::{Board, Literal, Trail, Unit};

pub struct Assumed {
    pub trail: Trail<'static, Nest>,
    /// Whether the trail has all that follows by its method, which a stronger assumption's has too.
    pub is_closed: bool,
}

#[derive(Default)]
pub struct Assumptions {
    /// The first `opened` are in use, and the others spare.
    #[expect(
        clippy::vec_box,
        reason = "they are large, and growth would leave holes in the heap"
    )]
    all: Vec<Box<Assumed>>,
    opened: u16,
    /// By `Literal::candidate_index`, an opened source's place in `all`.
    places: Vec<u16>,
}

impl Assumptions {
    pub fn clear(&mut self) {
        self.opened = 0;
        self.places.clear();
        self.places.resize(Literal::COUNT / 2, u16::MAX);
    }

    /// The case of a source, for the caller to follow. It is as it was left if it is open already.
    pub fn open(&mut self, board: &Board<'static>, source: Literal) -> &mut Assumed {
        let place = &mut self.places[source.candidate_index()];
        if *place == u16::MAX {
            *place = self.opened;
            self.opened += 1;
        }
        if usize::from(*place) == self.all.len() {
            self.all.push(Box::new(Assumed {
                trail: Trail::new(board),
                is_closed: false,
            }));
        }
        &mut self.all[usize::from(*place)]
    }

    #[inline]
    pub fn of(&self, source: Literal) -> Option<&Assumed> {
        let case = self
            .all
            .get(usize::from(self.places[source.candidate_index()]));
        case.map(Box::as_ref)
    }

    /// Offers what all the candidates of the unit agree on.
    pub fn compare(&self, board: &Board<'static>, unit: Unit, kind: ChainKind, judge: &mut Judge) {
        let mut trails = [&self.all[0].trail; 9];
        let cases = board.members(unit).filter_map(|member| self.of(member));
        let count = trails
            .iter_mut()
            .zip(cases)
            .map(|(trail, case)| *trail = &case.trail)
            .count();
        judge.agreement(&trails[..count], kind, Some(unit));
    }

    /// Whether to assume a candidate false could end in a clash, if it `may_fail`, or in something
    /// that the trail `to_agree` has too.
    ///
    /// Each rival's truth makes it false, and so leads to all that this would. Where that does
    /// not end in a clash, neither does this, and nothing follows that the rival's trail lacks.
    #[inline]
    pub fn is_worth_denying(
        &self,
        rivals: impl Iterator<Item = Literal>,
        mut may_fail: bool,
        to_agree: Option<&Trail<'static, Nest>>,
    ) -> bool {
        let mut common = to_agree.map(|trail| trail.known().clone());
        for case in rivals.filter_map(|rival| self.of(rival)) {
            if !may_fail && common.is_none() {
                return false;
            }
            if case.is_closed && case.trail.clash().is_none() {
                may_fail = false;
                if let Some(known) = &mut common {
                    *known &= case.trail.known();
                }
                common.take_if(|known| known.is_empty());
            }
        }
        may_fail || common.is_some()
    }
}
