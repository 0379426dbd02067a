//! Reads symbolic bounds: chains of comparisons such as `1 ≤ a, b < arr의 길이 ≤ 10^5, a ≠ b`.
//!
//! A term is a phrase that points at a parameter or a part of one, such as `a` or `arr의 길이`. An
//! amount is one side of a comparison: a numeric term, or arithmetic. Throughout, `None` means that
//! the text is not understood, or that a parameter's keys could not express it.

use regex::regex;

use super::knowledge::{Amount, Aspect, Inequality, Knowledge};
use super::notation::{SIGNS, is_name, split_list};
use crate::model::types::Scalar;
use crate::schema::Formula;

/// Adds to `known` all that the sentence says, whose signs must be among [`SIGNS`]. After `None`,
/// `known` may hold a part of it, and must be discarded.
pub fn read(known: &mut Knowledge, sentence: &str) -> Option<()> {
    for chain in chains(sentence) {
        read_chain(known, &chain)?;
    }
    Some(())
}

/// Cuts a sentence at each comma that ends a chain, and not at one that lists terms.
fn chains(sentence: &str) -> Vec<String> {
    let mut chains: Vec<String> = Vec::new();
    for piece in split_list(sentence) {
        let starts_anew = piece.split(SIGNS).next().is_some_and(is_number) || piece.contains('≠');
        let is_ended = |chain: &str| match chain.rsplit_once(SIGNS) {
            Some((_, last)) => starts_anew || is_number(last),
            None => false,
        };
        match chains.last_mut() {
            Some(chain) if !is_ended(chain) => *chain += &format!(", {piece}"),
            _ => chains.push(piece.into()),
        }
    }
    chains
}

fn is_number(text: &str) -> bool {
    !text.contains(char::is_alphabetic)
}

fn read_chain(known: &mut Knowledge, chain: &str) -> Option<()> {
    let sides: Vec<&str> = chain.split(SIGNS).map(str::trim).collect();
    let signs: Vec<&str> = chain.matches(SIGNS).collect();
    // A text without a sign has one side, and ends here.
    let inner = sides.get(1..sides.len() - 1)?;
    // Two forms are refused. `a < b, c < d` may be one chain or two, and `1 ≤ a ≠ b ≤ n` also means
    // `a ≤ n`, which no two neighbours in it say.
    let has_inner_list = inner.iter().any(|side| split_list(side).len() > 1);
    if (has_inner_list && !is_number(sides[0])) || (signs.len() > 1 && signs.contains(&"≠")) {
        return None;
    }
    for (pair, sign) in sides.windows(2).zip(&signs) {
        if *sign == "=" {
            define(known, pair[0], pair[1]);
            define(known, pair[1], pair[0]);
        }
    }
    for (pair, sign) in sides.windows(2).zip(signs) {
        match sign {
            "≥" => read_link(known, pair[1], "≤", pair[0])?,
            ">" => read_link(known, pair[1], "<", pair[0])?,
            _ => read_link(known, pair[0], sign, pair[1])?,
        }
    }
    Some(())
}

/// Makes `name` stand for a length, if the name is new and `length` is one. To name the length of
/// an array's rows also records that they are all equally long.
fn define(known: &mut Knowledge, name: &str, length: &str) {
    if is_name(name)
        && !known.is_mentioned_in(name)
        && let Some([term]) = known.terms(length).as_deref()
        && term.is_length
    {
        known.aliases.insert(name.into(), *term);
        if term.depth > 0 {
            known.rectangular.push(term.param);
        }
    }
}

/// Reads two sides with `≤`, `<`, `=` or `≠` between them.
fn read_link(known: &mut Knowledge, left: &str, sign: &str, right: &str) -> Option<()> {
    // A formula's division rounds down, which is safe only in an upper bound.
    if left.contains('/') || (right.contains('/') && !matches!(sign, "≤" | "<")) {
        return None;
    }
    for low in amounts(known, left)? {
        for high in amounts(known, right)? {
            let low = low.clone();
            match sign {
                "=" => known.equate(low, high),
                "≤" => known.comparisons.push(Inequality { low, gap: 0, high }),
                _ if !is_whole(known, &low) || !is_whole(known, &high) => return None,
                "<" => known.comparisons.push(Inequality { low, gap: 1, high }),
                _ => exclude(known, low, high)?,
            }
        }
    }
    Some(())
}

fn is_whole(known: &Knowledge, amount: &Amount) -> bool {
    amount.quantities().iter().all(|quantity| {
        matches!(quantity.aspect, Aspect::Length(_))
            || known.params[quantity.param].ty.scalar != Scalar::Double
    })
}

/// Records that two amounts differ, in the `except` of the one that comes later when an input is
/// generated. `None` if that one is a length or arithmetic, which have no `except`, or if no
/// formula can name the other.
fn exclude(known: &mut Knowledge, one: Amount, other: Amount) -> Option<()> {
    let mut pair = [one, other];
    pair.sort_by_key(|amount| amount.quantities().iter().max().copied());
    let [earlier, Amount::Alone(later)] = pair else {
        return None;
    };
    let excepted = match earlier {
        Amount::Alone(quantity) => known.formula(quantity)?,
        Amount::Computed(formula, _) => formula,
    };
    let param = &mut known.params[later.param];
    let except = match later.aspect {
        Aspect::Length(_) => return None,
        Aspect::Values => &mut param.except,
        Aspect::Column(index) => &mut param.columns[index].except,
    };
    if !except.contains(&excepted) {
        except.push(excepted);
    }
    Some(())
}

/// All that stands between two signs: a list of terms, or one formula.
fn amounts(known: &Knowledge, side: &str) -> Option<Vec<Amount>> {
    let Some(terms) = known.terms(side) else {
        return Some(vec![computed(known, side)?]);
    };
    let quantities = terms.into_iter().map(|term| known.quantity(term));
    quantities
        .map(|quantity| quantity.map(Amount::Alone))
        .collect()
}

/// Rewrites arithmetic such as `2 × 10^5` or `arr의 길이 - 1` for [`Formula`] to parse.
fn computed(known: &Knowledge, text: &str) -> Option<Amount> {
    let text = text.replace('×', "*").replace(" x 10", " * 10");
    let token = regex!(r"(?<term>[A-Za-z_][^-+*/(),]*)|(?<base>[0-9]+)\^(?<power>[0-9]+)|.");
    let mut formula_text = String::new();
    let mut quantities = Vec::new();
    for found in token.captures_iter(&text) {
        if let Some(base) = found.name("base") {
            let base: i64 = base.as_str().parse().ok()?;
            formula_text += &format!("({})", base.checked_pow(found["power"].parse().ok()?)?);
        } else if found.name("term").is_some() && !["min", "max"].contains(&found[0].trim()) {
            let quantity = known.quantity(known.term(&found[0])?)?;
            quantities.push(quantity);
            // `2n` is a product.
            if formula_text.ends_with(|c: char| c.is_ascii_digit()) {
                formula_text.push('*');
            }
            formula_text += &format!("({})", known.formula(quantity)?);
        } else {
            formula_text += &found[0];
        }
    }
    let formula: Formula = formula_text.parse().ok()?;
    // A formula's division rounds down. That only tightens an upper bound if the division is the
    // last operation, and would loosen `9 - n / 2`.
    if let Some((dividend, divisor)) = formula_text.split_once('/')
        && format!("({dividend}) / ({divisor})").parse().ok() != Some(formula.clone())
    {
        return None;
    }
    // Any other name is a Korean word that the parser took for one.
    let is_resolved = formula.names().count() == quantities.len();
    is_resolved.then_some(Amount::Computed(formula, quantities))
}
