//! Finds the mistakes in a schema that reading its TOML cannot, such as a formula that names nothing.
//!
//! The checks here are of how the parameters and the lines fit together. `keys` checks one parameter alone.

use indexmap::IndexSet;

use super::keys::{Fault, check_array_keys, check_scalar_keys};
use crate::messages::msg;
use crate::model::error::suggest;
use crate::model::value::Value;
use crate::schema::{Formula, Param, Schema, Size, Tests, TextLayout};
use crate::text::is_identifier;

impl Schema {
    /// The first fault, with the path to its key in the table, such as `params/2`.
    pub fn fault(&self) -> Option<(String, Fault)> {
        for (index, param) in self.params.iter().enumerate() {
            let path = format!("params/{index}");
            let earlier = &self.params[..index];
            if earlier.iter().any(|other| other.name == param.name) {
                return Some((path, (msg!(parameter_name_taken), msg!(rename_one))));
            }
            if let Err((cause, next_step)) = self.check_param(param) {
                let cause = msg!(in_parameter, cause, name = param.name);
                return Some((path, (cause, next_step)));
            }
        }
        if let Err(fault) = self.check_lines(self.layout.as_ref()?) {
            return Some(("lines".into(), fault));
        }
        let fault = check_tests(self.tests()?).err()?;
        Some(("tests".into(), fault))
    }

    /// Fails with the first fault that `param` would have in place of the parameter of the same name.
    /// A recipe's narrower bounds are checked this way.
    pub fn check_param(&self, param: &Param) -> Result<(), Fault> {
        check_identifier(&param.name)?;
        if param.ty.linked.is_some() && self.layout.is_some() {
            let cause = msg!(nodes_in_input, ty = param.ty);
            return Err((cause, msg!(nodes_in_input_fix)));
        }
        check_scalar_keys(param)?;
        check_array_keys(param)?;
        self.check_columns(param)?;
        self.check_formulas(param)
    }

    fn check_columns(&self, param: &Param) -> Result<(), Fault> {
        let columns = param.column_params();
        let count = columns.len();
        if count == 0 {
            return Ok(());
        }
        if let Some(row_length) = param.size.get(param.ty.rank.saturating_sub(1))
            && row_length.constant() != Some(count as i64)
        {
            return Err((msg!(columns_and_size, count), msg!(columns_and_size_fix)));
        }
        for (index, column) in columns.iter().enumerate() {
            if let Some(name) = &param.columns[index].name {
                check_identifier(name)?;
                let mut taken = self.params.iter().chain(&columns[..index]);
                if taken.any(|other| other.name == *name) {
                    return Err((msg!(parameter_name_taken), msg!(rename_one)));
                }
            }
            // A line of text can mix types, but the array that a function is given cannot.
            let is_mixed_array = self.layout.is_none() && column.ty.scalar != param.ty.scalar;
            if column.ty.rank > 0 || is_mixed_array {
                return Err((msg!(bad_column_type), msg!(remove_key, key = "type")));
            }
            if let Err((cause, next_step)) = check_scalar_keys(column) {
                return Err((msg!(in_column, cause, number = index + 1), next_step));
            }
        }
        Ok(())
    }

    /// Checks that each formula names only what is known by the time that the sampler needs its value:
    /// earlier parameters, earlier columns, and the parameter's own lengths.
    fn check_formulas(&self, param: &Param) -> Result<(), Fault> {
        let is_earlier = |other: &&Param| other.name != param.name;
        let earlier: Vec<&Param> = self.params.iter().take_while(is_earlier).collect();
        let mut known = earlier.clone();
        if param.ty.dimensions() > 0 {
            known.push(param);
        }
        for (level, size) in param.size.iter().enumerate() {
            match size {
                Size::Exactly(Formula::Name(name)) if level == 0 || *name != param.name => {
                    self.check_named_size(name, param)?
                }
                _ if level == 0 => check_terms(size.ends(), &earlier)?,
                _ => check_terms(size.ends(), &known)?,
            }
        }
        let own_width = Formula::Width(param.name.clone());
        let mut size_terms = param.size_formulas().flat_map(Formula::terms);
        if size_terms.any(|term| *term == own_width) {
            return Err(unknown_term(&own_width));
        }
        let mut without_columns = param.clone();
        without_columns.columns.clear();
        check_terms(without_columns.value_formulas(), &known)?;
        check_terms(param.counts.values().flat_map(Size::ends), &known)?;
        let columns = param.column_params();
        for column in &columns {
            check_terms(column.value_formulas(), &known)?;
            check_terms(column.size_formulas(), &known)?;
            known.push(column);
        }
        Ok(())
    }

    /// A size that is a bare name has more freedom than a formula: it may name a later parameter, or an
    /// array without `len`. The parameter that it names must not depend on `param` in turn.
    fn check_named_size(&self, name: &str, param: &Param) -> Result<(), Fault> {
        let mut allowed = Vec::new();
        for other in &self.params {
            if other.name != param.name && (other.ty.is_integer() || other.ty.dimensions() > 0) {
                allowed.push(other.name.as_str());
            }
        }
        if !allowed.contains(&name) {
            return Err((msg!(size_names_nothing, name), suggest(name, &allowed)));
        }
        let mut reached = IndexSet::from([name]);
        let mut index = 0;
        while let Some(next) = reached.get_index(index) {
            reached.extend(self.param(next).into_iter().flat_map(Param::dependencies));
            index += 1;
        }
        if reached.contains(&*param.name) {
            return Err((msg!(sizes_circular, name), msg!(sizes_circular_fix)));
        }
        Ok(())
    }

    /// Checks that `lines` has each parameter once, in a place from which it can be read back.
    fn check_lines(&self, layout: &TextLayout) -> Result<(), Fault> {
        let not_once = |name: &str| (msg!(not_once_in_lines, name), msg!(not_once_in_lines_fix));
        let mut placed: Vec<&str> = Vec::new();
        for (index, line) in layout.lines.iter().enumerate() {
            let ends_input = index + 1 == layout.lines.len() && layout.tests.is_none();
            for name in line.split_whitespace() {
                let Some(param) = self.param(name) else {
                    let names = self.params.iter().map(|param| &param.name);
                    return Err((msg!(unknown_parameter, name), suggest(name, names)));
                };
                if placed.contains(&name) {
                    return Err(not_once(name));
                }
                placed.push(name);
                check_separators(param, line)?;
                let is_counted = |level: usize| match param.size.get(level) {
                    Some(Size::Exactly(count)) => count.names().all(|name| placed.contains(&name)),
                    _ => ends_input && param.levels_of_lines() == 1,
                };
                if !(0..param.levels_of_lines()).all(is_counted) {
                    return Err((msg!(rows_not_counted, name), msg!(rows_not_counted_fix)));
                }
            }
        }
        for param in &self.params {
            if !placed.contains(&&*param.name) {
                return Err(not_once(&param.name));
            }
        }
        Ok(())
    }
}

fn check_identifier(name: &str) -> Result<(), Fault> {
    if !is_identifier(name) {
        return Err((msg!(bad_parameter_name), msg!(bad_name_fix)));
    }
    Ok(())
}

/// Checks that spaces and line ends are enough to tell where a parameter's values end on its `line`.
fn check_separators(param: &Param, line: &str) -> Result<(), Fault> {
    let name = &param.name;
    let shares_line = line.trim() != name;
    if shares_line && param.ty.rank > 0 {
        return Err((msg!(array_shares_line, name), msg!(array_shares_line_fix)));
    }
    let is_word = shares_line || param.ty.rank > param.levels_of_lines();
    let splits = |c: char| c == '\n' || c == '\r' || (is_word && c.is_ascii_whitespace());
    for field in param.column_params().iter().chain([param]) {
        let alphabet = field.chars.iter().flat_map(|alphabet| alphabet.chars());
        let listed = field.values.iter().flatten().flat_map(Value::strings);
        let mut characters = alphabet.copied().chain(listed.flat_map(str::chars));
        if characters.any(splits) {
            return Err((msg!(string_would_split, name), msg!(string_would_split_fix)));
        }
    }
    Ok(())
}

fn check_tests(tests: &Tests) -> Result<(), Fault> {
    if tests.min > tests.max {
        return Err((msg!(min_above_max), msg!(swap_them)));
    }
    match &tests.end {
        Some(end) if end.trim().is_empty() || end.contains('\n') => {
            Err((msg!(bad_tests_end), msg!(remove_key, key = "end")))
        }
        _ => Ok(()),
    }
}

/// Checks that the formulas use only the integers, lengths and widths of the `known` parameters.
fn check_terms<'a>(
    formulas: impl IntoIterator<Item = &'a Formula>,
    known: &[&Param],
) -> Result<(), Fault> {
    for term in formulas.into_iter().flat_map(Formula::terms) {
        let provides_term = |param: &&Param| match term {
            Formula::Name(name) => *name == param.name && param.ty.is_integer(),
            Formula::Length(name) => *name == param.name && param.ty.dimensions() > 0,
            Formula::Width(name) => *name == param.name && param.ty.dimensions() > 1,
            _ => false,
        };
        if !matches!(term, Formula::Number(_)) && !known.iter().any(provides_term) {
            return Err(unknown_term(term));
        }
    }
    Ok(())
}

fn unknown_term(term: &Formula) -> Fault {
    let cause = msg!(formula_names_nothing, term);
    (cause, msg!(formula_names_nothing_fix))
}
