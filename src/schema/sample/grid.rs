//! Overwrites the cells of a drawn value, so that it meets `border`, `diagonal`, `symmetric` and `counts`.

use super::pick::Pick;
use super::rng::SeededRng;
use crate::model::value::Value;
use crate::schema::{Param, Scope};

/// How many more of one cell `counts` wants, beyond those on the border or the diagonal.
struct CellQuota {
    cell: Value,
    least: i64,
    most: i64,
}

/// Changes `value` in place, or gives `None` if the keys cannot all be met. `pick` chooses each count
/// within its range.
///
/// With `is_all_counted`, `counts` lists every cell that is allowed, so the counted cells must fill the value.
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
    let mut free_places = Vec::new();
    let mut fixed_cells = Vec::new();
    for y in 0..rows.len() {
        for x in 0..rows[y].len() {
            match param.fixed_cell([y, x], [rows.len(), rows[y].len()]) {
                Some((_, cell)) => {
                    fixed_cells.push(cell.clone());
                    rows[y][x] = cell;
                }
                None if param.symmetric && x < y => rows[y][x] = rows[x].get(y)?.clone(),
                None => free_places.push([y, x]),
            }
        }
    }
    let mut quotas = quotas(param, &fixed_cells, free_places.len(), scope)?;
    rng.shuffle(&mut free_places);
    rng.shuffle(&mut quotas);
    while let Some(quota) = quotas.pop() {
        // Each count must leave a number of places that the remaining quotas can agree with.
        let places = free_places.len() as i64;
        let others_least: i64 = quotas.iter().map(|other| other.least).sum();
        let others_most: i64 = quotas.iter().map(|other| other.most).sum();
        let most = quota.most.min(places - others_least);
        let mut least = quota.least;
        if is_all_counted {
            least = least.max(places - others_most);
        }
        if least > most {
            return None;
        }
        let count = pick.choose((least, most), 0, rng);
        for [y, x] in free_places.split_off((places - count) as usize) {
            rows[y][x] = quota.cell.clone();
        }
    }
    param.set_cells(value, rows.into_iter().flatten());
    Some(())
}

fn quotas(
    param: &Param,
    fixed_cells: &[Value],
    free_places: usize,
    scope: &Scope,
) -> Option<Vec<CellQuota>> {
    let mut quotas = Vec::new();
    for (text, size) in &param.counts {
        let cell = param.parse_cell(text)?;
        let (least, most) = size.range(scope).ok()?;
        let placed = fixed_cells.iter().filter(|fixed| **fixed == cell).count() as i64;
        // A cell that is out of bounds may stand only where it is fixed.
        let room = match param.check_scalar(&cell, scope) {
            Ok(()) => free_places as i64,
            Err(_) => 0,
        };
        // The clamps keep the sums from overflowing, and leave an impossible quota impossible.
        quotas.push(CellQuota {
            cell,
            least: least.saturating_sub(placed).clamp(0, room + 1),
            most: most.saturating_sub(placed).clamp(-1, room),
        });
    }
    Some(quotas)
}
