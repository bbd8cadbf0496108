//! The columns of `batch`.

use crate::ladder::TechniqueId;

/// Which of the optional columns a report has.
pub struct Columns {
    pub has_files: bool,
    pub has_level: bool,
    pub has_rating: bool,
    pub has_minutes: bool,
    pub has_minimal: bool,
    /// In CSV, a count column each, in ladder order.
    pub techniques: Vec<TechniqueId>,
}

impl Columns {
    /// Those that the first release lacked come last, so that its columns keep their places.
    pub fn csv_names(&self) -> impl Iterator<Item = &'static str> {
        let present = |(is_present, names): (bool, &'static str)| {
            names.split(',').filter(move |_| is_present)
        };
        let before = [
            (self.has_files, "file"),
            (true, "line,label,puzzle,status,solution,hardest,guesses"),
            (self.has_rating, "er,ep,ed"),
            (self.has_minimal, "minimal"),
        ];
        let after = [
            (true, "givens,candidates,error,rules,clues"),
            (self.has_level, "level"),
            (self.has_minutes, "minutes"),
        ];
        let techniques = self.techniques.iter().map(|technique| technique.key());
        before
            .into_iter()
            .flat_map(present)
            .chain(techniques)
            .chain(after.into_iter().flat_map(present))
    }
}
