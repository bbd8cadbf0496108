//! For each candidate of a board, what follows if it is true.

use super::branching::Judge;
use super::finds::{ChainKind, Nest};
use crate::narrow::implication::{Board, Literal, Trail, Unit};

pub struct Assumed {
    pub trail: Trail<'static, Nest>,
    /// Whether the trail has all that follows by its method, which a stronger assumption's has too.
    pub is_closed: bool,
    is_followed: bool,
}

#[derive(Default)]
pub struct Assumptions {
    /// Those past the sources are spare.
    #[expect(
        clippy::vec_box,
        reason = "they are large, and growth would leave holes in the heap"
    )]
    all: Vec<Box<Assumed>>,
    /// By `Literal::candidate_index`, the source's place in `all`.
    places: Vec<u16>,
}

impl Assumptions {
    /// Makes room for these sources. If the search `resumes`, they are the same as before.
    pub fn prepare(&mut self, board: &Board<'static>, sources: &[Literal], resumes: bool) {
        if resumes {
            return;
        }
        let blank = || {
            Box::new(Assumed {
                trail: Trail::new(board),
                is_closed: false,
                is_followed: false,
            })
        };
        self.all
            .resize_with(self.all.len().max(sources.len()), blank);
        self.places.clear();
        self.places.resize(Literal::COUNT / 2, u16::MAX);
        for ((place, source), case) in (0..).zip(sources).zip(&mut self.all) {
            self.places[source.candidate_index()] = place;
            case.is_followed = false;
        }
    }

    /// The case of a source, for the caller to follow.
    #[inline]
    pub fn open(&mut self, source: Literal) -> &mut Assumed {
        let case = &mut self.all[usize::from(self.places[source.candidate_index()])];
        case.is_followed = true;
        case
    }

    #[inline]
    pub fn of(&self, source: Literal) -> Option<&Assumed> {
        let case = self
            .all
            .get(usize::from(self.places[source.candidate_index()]));
        case.map(Box::as_ref).filter(|case| case.is_followed)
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
