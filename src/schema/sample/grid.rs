//! Puts in the cells that `border`, `diagonal`, `counts` and `symmetric` call for.

use super::Pick;
use crate::model::value::Value;
use crate::schema::rng::SeededRng;
use crate::schema::{Param, Scope};

/// With `is_all_counted`, every cell that it may hold is in `counts`, so those must fill it.
pub fn arrange(
    param: &Param,
    value: &mut Value,
    is_all_counted: bool,
    pick: Pick,
    scope: &Scope,
    rng: &mut SeededRng,
) -> Option<()> {
    let mut rows: Vec<Vec<Value>> = match param.depth() {
        2 => value.items().iter().map(|row| param.cells(row)).collect(),
        _ => vec![param.cells(value)],
    };
    let (height, mut free, mut fixed) = (rows.len(), Vec::new(), Vec::new());
    for y in 0..height {
        for x in 0..rows[y].len() {
            match param.fixed_cell([y, x], [height, rows[y].len()]) {
                Some((_, cell)) => {
                    fixed.push(cell.clone());
                    rows[y][x] = cell;
                }
                None if param.symmetric && x < y => rows[y][x] = rows[x].get(y)?.clone(),
                None => free.push([y, x]),
            }
        }
    }
    let mut wanted = Vec::new();
    for (spelling, size) in &param.counts {
        let (cell, (low, high)) = (param.cell_spelt(spelling)?, size.range(scope).ok()?);
        let placed = fixed.iter().filter(|other| **other == cell).count() as i64;
        let room = if param.check_scalar(&cell, scope).is_ok() {
            free.len() as i64
        } else {
            0
        };
        wanted.push((
            cell,
            low.saturating_sub(placed).clamp(0, room + 1),
            high.saturating_sub(placed).clamp(-1, room),
        ));
    }
    rng.shuffle(&mut free);
    rng.shuffle(&mut wanted);
    while let Some((cell, low, high)) = wanted.pop() {
        let (others_least, others_most) = wanted
            .iter()
            .fold((0, 0), |sum, it| (sum.0 + it.1, sum.1 + it.2));
        let left = free.len() as i64;
        let low = if is_all_counted {
            low.max(left - others_most)
        } else {
            low
        };
        let range = Some((low, high.min(left - others_least))).filter(|(low, high)| low <= high)?;
        for [y, x] in free.split_off((left - pick.choose(range, 0, rng)) as usize) {
            rows[y][x] = cell.clone();
        }
    }
    param.set_cells(value, &mut rows.into_iter().flatten());
    Some(())
}
