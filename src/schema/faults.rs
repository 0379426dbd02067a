//! Constraints that cannot be met or do not apply, which the types of their keys cannot rule out.

use super::Schema;
use super::bound::Size;
use super::formula::{Formula, Scope};
use super::layout::{Layout, spell};
use super::param::{Distinct, Param};
use crate::messages::{Message, msg};
use crate::model::error::suggest;
use crate::model::types::{Scalar, Type};
use crate::model::value::Value;
use crate::text::is_identifier;

/// Its cause, and what to do about it.
pub type Fault = (Message, Message);

fn require(holds: bool, fault: impl FnOnce() -> Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault()) }
}

impl Schema {
    /// The first fault, with the path to its key in the table, such as `params/2`.
    pub fn fault(&self) -> Option<(String, Fault)> {
        for (index, param) in self.params.iter().enumerate() {
            let fault = if self.params[..index]
                .iter()
                .any(|earlier| earlier.name == param.name)
            {
                Some((msg!(parameter_name_taken), msg!(rename_one)))
            } else {
                let fault = self.param_fault(param);
                fault.map(|(cause, next_step)| {
                    (msg!(in_parameter, cause, name = param.name), next_step)
                })
            };
            if let Some(fault) = fault {
                return Some((format!("params/{index}"), fault));
            }
        }
        let layout = self.layout.as_ref()?;
        let lines = self
            .check_lines(layout)
            .err()
            .map(|fault| ("lines".into(), fault));
        lines.or_else(|| {
            check_tests(layout)
                .err()
                .map(|fault| ("tests".into(), fault))
        })
    }

    /// `param` stands in for the one of its name, which a recipe may have narrowed.
    pub fn param_fault(&self, param: &Param) -> Option<Fault> {
        require(is_identifier(&param.name), || {
            (msg!(bad_parameter_name), msg!(bad_name_fix))
        })
        .and_then(|()| self.check_nodes(param))
        .and_then(|()| check_scalar_keys(param))
        .and_then(|()| check_array_keys(param))
        .and_then(|()| self.check_columns(param))
        .and_then(|()| self.check_names(param))
        .err()
    }

    fn check_nodes(&self, param: &Param) -> Result<(), Fault> {
        require(param.ty.linked.is_none() || self.layout.is_none(), || {
            (
                msg!(nodes_in_input, ty = param.ty),
                msg!(nodes_in_input_fix),
            )
        })
    }

    fn check_columns(&self, param: &Param) -> Result<(), Fault> {
        let Some(level) = param
            .ty
            .rank
            .checked_sub(1)
            .filter(|_| !param.columns.is_empty())
        else {
            return Ok(());
        };
        let count = param.columns.len();
        let fits = param
            .size
            .get(level)
            .is_none_or(|size| size.constant() == Some(count as i64));
        require(fits, || {
            (msg!(columns_and_size, count), msg!(columns_and_size_fix))
        })?;
        let columns = param.column_params();
        for (index, (column, written)) in columns.iter().zip(&param.columns).enumerate() {
            let is_free = |name: &String| {
                self.param(name).is_none() && columns[..index].iter().all(|it| it.name != *name)
            };
            require(written.name.iter().all(|name| is_identifier(name)), || {
                (msg!(bad_parameter_name), msg!(bad_name_fix))
            })?;
            require(written.name.iter().all(is_free), || {
                (msg!(parameter_name_taken), msg!(rename_one))
            })?;
            let may_differ = self.layout.is_some() || column.ty.scalar == param.ty.scalar;
            require(column.ty.rank == 0 && may_differ, || {
                (msg!(bad_column_type), msg!(remove_key, key = "type"))
            })?;
            check_scalar_keys(column).map_err(|(cause, next_step)| {
                (msg!(in_column, cause, number = index + 1), next_step)
            })?;
        }
        Ok(())
    }

    fn check_names(&self, param: &Param) -> Result<(), Fault> {
        let earlier: Vec<&Param> = self
            .params
            .iter()
            .take_while(|other| other.name != param.name)
            .collect();
        let with_itself = [&earlier[..], &[param]].concat();
        let known = if param.ty.dimensions() > 0 {
            &with_itself
        } else {
            &earlier
        };
        for (level, size) in param.size.iter().enumerate() {
            match size {
                Size::Exactly(Formula::Name(name)) if level == 0 || *name != param.name => {
                    self.check_sizer(name, param)?
                }
                _ => check_terms(size.ends(), if level == 0 { &earlier } else { known })?,
            }
        }
        let own_width = Formula::Width(param.name.clone());
        let uses_own_width = param
            .size_formulas()
            .any(|formula| formula.terms().contains(&&own_width));
        require(!uses_own_width, || {
            (
                msg!(formula_names_nothing, term = own_width),
                msg!(formula_names_nothing_fix),
            )
        })?;
        let own = Param {
            columns: Vec::new(),
            ..param.clone()
        };
        check_terms(
            own.value_formulas()
                .chain(param.counts.values().flat_map(Size::ends)),
            known,
        )?;
        let (columns, mut known) = (param.column_params(), known.clone());
        for column in &columns {
            check_terms(
                column.value_formulas().chain(column.size_formulas()),
                &known,
            )?;
            known.push(column);
        }
        Ok(())
    }

    /// A size that is just a name may be that of a later parameter, or of an array.
    fn check_sizer(&self, name: &str, param: &Param) -> Result<(), Fault> {
        let sizers = self
            .params
            .iter()
            .filter(|it| it.name != param.name && (it.ty.is_integer() || it.ty.dimensions() > 0));
        let sizers: Vec<&str> = sizers.map(|other| other.name.as_str()).collect();
        require(sizers.contains(&name), || {
            (msg!(size_names_nothing, name), suggest(name, &sizers))
        })?;
        let mut reached = indexmap::IndexSet::from([name]);
        let mut index = 0;
        while let Some(next) = reached.get_index(index) {
            reached.extend(self.param(next).into_iter().flat_map(Param::dependencies));
            index += 1;
        }
        require(!reached.contains(&*param.name), || {
            (msg!(sizes_circular, name), msg!(sizes_circular_fix))
        })
    }

    fn check_lines(&self, layout: &Layout) -> Result<(), Fault> {
        let mut placed: Vec<&str> = Vec::new();
        for (index, line) in layout.lines.iter().enumerate() {
            for name in line.split_whitespace() {
                let names = self.params.iter().map(|param| &param.name);
                let param = self
                    .param(name)
                    .ok_or_else(|| (msg!(unknown_parameter, name), suggest(name, names)))?;
                require(!placed.contains(&name), || {
                    (msg!(not_once_in_lines, name), msg!(not_once_in_lines_fix))
                })?;
                placed.push(name);
                let is_alone = line.trim() == name;
                require(is_alone || param.ty.rank == 0, || {
                    (msg!(array_shares_line, name), msg!(array_shares_line_fix))
                })?;
                let is_word = !is_alone || param.ty.rank > param.levels_of_lines();
                let splits =
                    |c: char| c == '\n' || c == '\r' || (is_word && c.is_ascii_whitespace());
                let is_whole = !param
                    .column_params()
                    .iter()
                    .chain([param])
                    .any(|it| may_hold(it, splits));
                require(is_whole, || {
                    (msg!(string_would_split, name), msg!(string_would_split_fix))
                })?;
                let is_last = index + 1 == layout.lines.len() && layout.tests.is_none();
                let is_known = |level: usize| match param.size.get(level) {
                    Some(Size::Exactly(formula)) => {
                        formula.names().all(|name| placed.contains(&name))
                    }
                    _ => is_last && param.levels_of_lines() == 1,
                };
                let can_be_read = (0..param.levels_of_lines()).all(is_known);
                require(can_be_read, || {
                    (msg!(rows_not_counted, name), msg!(rows_not_counted_fix))
                })?;
            }
        }
        match self
            .params
            .iter()
            .find(|param| !placed.contains(&&*param.name))
        {
            Some(param) => Err((
                msg!(not_once_in_lines, name = param.name),
                msg!(not_once_in_lines_fix),
            )),
            None => Ok(()),
        }
    }
}

fn may_hold(param: &Param, is_wanted: impl Fn(char) -> bool) -> bool {
    let spelt = param
        .values
        .iter()
        .flatten()
        .flat_map(Value::strings)
        .flat_map(str::chars);
    param
        .chars
        .iter()
        .flat_map(|alphabet| alphabet.chars())
        .copied()
        .chain(spelt)
        .any(is_wanted)
}

fn check_tests(layout: &Layout) -> Result<(), Fault> {
    let Some(tests) = &layout.tests else {
        return Ok(());
    };
    require(tests.min <= tests.max, || {
        (msg!(min_above_max), msg!(swap_them))
    })?;
    let is_line = tests
        .end
        .iter()
        .all(|end| !end.trim().is_empty() && !end.contains('\n'));
    require(is_line, || {
        (msg!(bad_tests_end), msg!(remove_key, key = "end"))
    })
}

fn check_terms<'a>(
    formulas: impl IntoIterator<Item = &'a Formula>,
    known: &[&Param],
) -> Result<(), Fault> {
    let term_of = |param: &&Param| match param.ty.dimensions() {
        0 => param
            .ty
            .is_integer()
            .then(|| Formula::Name(param.name.clone())),
        _ => Some(Formula::Length(param.name.clone())),
    };
    let widths = known
        .iter()
        .filter(|it| it.ty.dimensions() > 1)
        .map(|it| Formula::Width(it.name.clone()));
    let allowed: Vec<Formula> = known.iter().filter_map(term_of).chain(widths).collect();
    let mut terms = formulas.into_iter().flat_map(Formula::terms);
    match terms.find(|term| term.names().next().is_some() && !allowed.contains(term)) {
        Some(term) => Err((
            msg!(formula_names_nothing, term),
            msg!(formula_names_nothing_fix),
        )),
        None => Ok(()),
    }
}

/// The keys that a column has too.
fn check_scalar_keys(param: &Param) -> Result<(), Fault> {
    let ty = param.ty;
    let bounds = [&param.min, &param.max].map(|bound| bound.as_ref()?.as_double(&Scope::default()));
    let fits = |bound: &f64| {
        bound.is_finite()
            && (ty.scalar != Scalar::Int || (i32::MIN.into()..=i32::MAX.into()).contains(bound))
    };
    let is_bounded = param.min.is_some() || param.max.is_some();
    require(ty.holds_numbers() || !is_bounded, || {
        (msg!(bounds_need_numbers, ty), msg!(bounds_need_numbers_fix))
    })?;
    require(bounds.iter().flatten().all(fits), || {
        (msg!(bound_does_not_fit, ty), msg!(bound_does_not_fit_fix))
    })?;
    require(
        !matches!(bounds, [Some(min), Some(max)] if min > max),
        || (msg!(min_above_max), msg!(swap_them)),
    )?;
    require(param.chars.is_none() || ty.holds_text(), || {
        (msg!(chars_need_strings, ty), msg!(remove_chars))
    })?;
    let scalar = ty.innermost();
    require(param.except.is_empty() || scalar.is_integer(), || {
        misplaced("except", ty)
    })?;
    require(
        param.values.as_ref().is_none_or(|it| !it.is_empty()),
        || (msg!(no_values), msg!(remove_key, key = "values")),
    )?;
    for value in param.values.iter().flatten() {
        scalar
            .check(&scalar.coerce(value.clone()))
            .map_err(|cause| (cause, msg!(write_value_of_type, ty = scalar)))?;
    }
    require(
        [0, param.depth(), ty.dimensions()].contains(&param.size.len()),
        || {
            (
                msg!(
                    size_dimensions,
                    ty,
                    dimensions = ty.dimensions(),
                    given = param.size.len()
                ),
                msg!(size_dimensions_fix),
            )
        },
    )?;
    param
        .size
        .iter()
        .chain(param.counts.values())
        .try_for_each(|size| match size.ends().map(Formula::constant) {
            [Some(low), Some(high)] if low > high => {
                Err((msg!(size_backwards, low, high), msg!(swap_ends)))
            }
            [Some(..0), _] | [_, Some(..0)] => Err((msg!(not_a_size), msg!(mend_line))),
            _ => Ok(()),
        })
}

fn check_array_keys(param: &Param) -> Result<(), Fault> {
    let (ty, depth) = (param.ty, param.depth());
    let columns = param.column_params();
    let has_vertices = match &columns[..] {
        [] => matches!(ty.scalar, Scalar::Int | Scalar::Long) && param.values.is_none(),
        [from, to, ..] => [from, to]
            .iter()
            .all(|end| end.ty.is_integer() && end.values.is_none()),
        _ => false,
    };
    let is_grid = depth == 2 && ty.linked.is_none();
    let has_pairs = param
        .size
        .get(1)
        .map_or(!columns.is_empty(), |size| size.constant() >= Some(2));
    // Each key, whether it is set, and whether it applies.
    let of_rows = [
        (
            "columns",
            !columns.is_empty(),
            ty.rank > 0 && ty.linked.is_none(),
        ),
        (
            "graph",
            param.graph.is_some(),
            is_grid && has_vertices && has_pairs,
        ),
        ("order", param.order.is_some(), depth > 0),
        ("distinct", param.distinct != Distinct::No, depth > 0),
    ];
    let of_cells = [
        ("counts", !param.counts.is_empty(), depth > 0),
        ("border", param.border.is_some(), is_grid),
        ("diagonal", param.diagonal.is_some(), is_grid),
        ("symmetric", param.symmetric, is_grid),
    ];
    if let Some((key, ..)) = of_rows
        .iter()
        .chain(&of_cells)
        .find(|(_, is_set, applies)| *is_set && !applies)
    {
        return Err(misplaced(key, ty));
    }
    if let [Some((key, ..)), Some((other, ..))] =
        [of_rows, of_cells].map(|keys| keys.into_iter().find(|key| key.1))
    {
        return Err((msg!(keys_conflict, key, other), msg!(keys_conflict_fix)));
    }
    require(param.counts.is_empty() || !param.symmetric, || {
        (
            msg!(keys_conflict, key = "counts", other = "symmetric"),
            msg!(keys_conflict_fix),
        )
    })?;
    let mut spellings = param
        .counts
        .keys()
        .cloned()
        .chain(param.border.iter().chain(&param.diagonal).map(spell));
    match spellings.find(|spelling| param.cell_spelt(spelling).is_none()) {
        Some(value) => Err((msg!(not_a_cell, value), msg!(not_a_cell_fix))),
        None => Ok(()),
    }
}

fn misplaced(key: &str, ty: Type) -> Fault {
    (msg!(key_does_not_apply, key, ty), msg!(remove_key, key))
}
