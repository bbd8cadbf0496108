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
    pub fn csv_names(&self) -> impl Iterator<Item = &'static str> {
        let fixed = [
            (self.has_files, "file"),
            (true, "line,label,puzzle,status,solution,hardest,guesses"),
            (self.has_rating, "er,ep,ed"),
            (self.has_minimal, "minimal"),
            (true, "givens,candidates,error,rules,clues"),
            (self.has_level, "level"),
            (self.has_minutes, "minutes"),
        ];
        let present = fixed.into_iter().filter(|&(is_present, _)| is_present);
        let techniques = self.techniques.iter().map(|technique| technique.key());
        present
            .flat_map(|(_, names)| names.split(','))
            .chain(techniques)
    }
}
