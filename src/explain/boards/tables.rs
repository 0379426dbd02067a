//! The tables of two variables in one run, cut to the same cells so that they can be compared.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::translation::CellPlacement;
use crate::trace::history::TableHistory;
use crate::trace::table::{Area, CellValue};

/// The cells of one board in the compared area, in reading order.
pub type SharedCells = Rc<[CellValue]>;

/// Every value that is in any of the `tables`.
pub fn values_in(tables: &[SharedCells]) -> BTreeSet<CellValue> {
    let mut values = BTreeSet::new();
    for table in tables {
        values.extend(table.iter());
    }
    values
}

/// Two variables in one run, with all of their tables cut to the area that they share.
#[derive(Clone)]
pub struct RunOverlay<'a> {
    pub own: &'a TableHistory,
    pub theirs: &'a TableHistory,
    /// The compared cells, by the submission's indices.
    pub area: Area,
    pub own_tables: Vec<SharedCells>,
    /// The reference's tables, in the submission's places and values.
    pub their_tables: Vec<SharedCells>,
}

impl<'a> RunOverlay<'a> {
    /// `None` if the two do not fit under `placement`.
    pub fn of(
        own: &'a TableHistory,
        theirs: &'a TableHistory,
        placement: CellPlacement,
    ) -> Option<Self> {
        let area = placement.shared_area(own, theirs)?;
        let own_tables = own
            .tables
            .iter()
            .map(|table| table.cells_in(&area).collect());
        let their_tables = theirs.tables.iter().map(|table| {
            let indices = area.indices().map(|index| placement.in_reference(index));
            indices.map(|index| table.get(index)).collect()
        });
        Some(Self {
            own,
            theirs,
            own_tables: own_tables.collect(),
            their_tables: their_tables.collect(),
            area,
        })
    }

    /// The submission's last board.
    pub fn own_end(&self) -> &SharedCells {
        &self.own_tables[self.own.last_state().table]
    }

    /// The reference's last board.
    pub fn their_end(&self) -> &SharedCells {
        &self.their_tables[self.theirs.last_state().table]
    }
}
