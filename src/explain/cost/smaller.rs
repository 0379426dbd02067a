//! Makes a legal input like the failing one, with each of its sizes multiplied by a factor.
//!
//! A text of a few integers has them scaled. Otherwise, a case that the validator drew is drawn again
//! at that scale, and any other is cut along its long axes, as a reduction would cut it. An input with
//! no axis has its numbers scaled. If those inputs give no measurement, the case's generator is run
//! with smaller arguments, or else the validator's first case is drawn at each scale.

use std::cell::OnceCell;

use crate::grading::{FailingInput, Grader};
use crate::model::value::{Input, Value};
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::problem::plan::Plan;
use crate::problem::recipe::Recipe;
use crate::schema::shrink::Shrinker;
use crate::schema::{Schema, infer};

/// An axis is scaled unless the longest is over this many times as long. So a grid shrinks both ways,
/// and a list of words keeps the length of its words.
const FAR_LONGER: usize = 20;
/// Where even the longest axis is shorter than this, the numbers are the input's size.
const SHORTEST_AXIS: usize = 6;

/// Scales one failing input.
pub struct Scaler<'a> {
    grader: &'a Grader<'a>,
    input: &'a Input,
    method: ScalingMethod<'a>,
}

enum ScalingMethod<'a> {
    Draw(&'a Plan),
    /// A plan, and its greatest size. Each size is held to a share of that one. Learning it takes a
    /// draw at full size, so that waits until this last resort is needed.
    Cap(&'a Plan, OnceCell<Option<u64>>),
    /// The shape of the input, and the length of each of its axes.
    Cut(Box<Schema>, Vec<usize>),
    /// The recipe of the input's generator, and the same as for a cut.
    Generate(&'a Recipe, Box<Schema>, Vec<usize>),
    Numbers,
}

/// An input, and its greatest count, length or number.
pub struct ScaledInput {
    pub input: Input,
    pub size: u64,
}

impl<'a> Scaler<'a> {
    /// The ways to make smaller inputs, with the one that keeps most of the failing input first. The
    /// problem's `cases` show the shape of its inputs where it has no schema.
    pub fn all(grader: &'a Grader<'a>, failing: &'a FailingInput, cases: &[Case]) -> Vec<Self> {
        let problem = grader.problem;
        let input = &failing.input;
        if !problem.knows_what_is_legal() {
            log::debug!("No growth is measured, because the problem cannot tell what is legal.");
            return Vec::new();
        }
        let plan = grader.backwards.plan_of(&failing.case);
        let own = match plan {
            _ if is_few_numbers(input) => ScalingMethod::Numbers,
            Some(plan) => ScalingMethod::Draw(plan),
            None => ScalingMethod::of_shape(problem, input, cases),
        };
        let mut generated = None;
        // A generated case has its recipe's name and a number.
        if let ScalingMethod::Cut(schema, lengths) = &own
            && let Some((stem, _)) = failing.case.rsplit_once('-')
            && let Some(recipe) = problem.recipes.iter().find(|recipe| recipe.name == stem)
        {
            let (schema, lengths) = (schema.clone(), lengths.clone());
            generated = Some(ScalingMethod::Generate(recipe, schema, lengths));
        }
        let stored = grader.backwards.cases().ok();
        let first_plan = stored.and_then(|stored| stored.plans.values().next());
        let drawn = first_plan.filter(|_| !matches!(own, ScalingMethod::Draw(_)));
        // Fewer vertices may have no room for their share of the edges.
        let capped = plan.map(|plan| ScalingMethod::Cap(plan, OnceCell::new()));
        let methods = [Some(own), generated, drawn.map(ScalingMethod::Draw), capped];
        methods
            .into_iter()
            .flatten()
            .map(|method| Self {
                grader,
                input,
                method,
            })
            .collect()
    }

    /// `None` if no legal input of that size could be made.
    pub fn scaled(&self, factor: f64) -> Option<ScaledInput> {
        let is_legal = |scaled: &ScaledInput| {
            matches!(self.grader.validator.violation(&scaled.input), Ok(None))
        };
        match &self.method {
            ScalingMethod::Draw(plan) => self.drawn(&plan.scaled(factor)),
            ScalingMethod::Cap(plan, size) => {
                let measure = || Some(self.grader.backwards.report_on(plan).ok()?.size);
                let size = (*size.get_or_init(measure))?;
                self.drawn(&plan.small(shortened(size as usize, factor) as u64, 0))
            }
            // Some inputs need their start, such as a tree's edges. Others need both of their ends.
            ScalingMethod::Cut(schema, lengths) => [false, true]
                .into_iter()
                .map(|keeps_end| cut(schema, self.input, lengths, factor, keeps_end))
                .find(is_legal),
            ScalingMethod::Generate(recipe, schema, lengths) => {
                let smaller = with_sizes_scaled(recipe, lengths, factor)?;
                let generators = &self.grader.generators;
                let input = generators
                    .generate(&smaller, recipe.program.as_ref()?, 1)
                    .ok()?;
                let size = Shrinker::new(schema, &input).lengths().into_iter().max()? as u64;
                Some(ScaledInput { input, size }).filter(is_legal)
            }
            ScalingMethod::Numbers => {
                Some(with_numbers_scaled(self.input, factor)).filter(is_legal)
            }
        }
    }

    /// The validator's own checks have run on what it draws.
    fn drawn(&self, plan: &Plan) -> Option<ScaledInput> {
        let drawn = self.grader.backwards.draw(plan).ok()??;
        let (input, size) = (drawn.input, drawn.report.size);
        (size > 0).then_some(ScaledInput { input, size })
    }
}

impl ScalingMethod<'_> {
    fn of_shape(problem: &Problem, input: &Input, cases: &[Case]) -> Self {
        let others: Vec<&Input> = cases.iter().map(|case| &case.input).collect();
        let schema = match problem.schema() {
            Some(schema) => Some(infer::with_sizes(schema, input)),
            None => infer::schemas(input, &others).into_iter().next(),
        };
        if let Some(schema) = schema {
            let lengths = Shrinker::new(&schema, input).lengths();
            if lengths.iter().any(|&length| length >= SHORTEST_AXIS) {
                return Self::Cut(schema.into(), lengths);
            }
        }
        Self::Numbers
    }
}

/// A generator's arguments have no names. One within a factor of two of a long axis is taken for its
/// size. `None` if there is no such argument.
fn with_sizes_scaled(recipe: &Recipe, lengths: &[usize], factor: f64) -> Option<Recipe> {
    let mut smaller = recipe.clone();
    for argument in &mut smaller.args {
        if let Value::Int(number) = argument
            && let Ok(size) = usize::try_from(*number)
            && long_axes(lengths).any(|(_, length)| (length / 2..=length * 2).contains(&size))
        {
            *number = shortened(size, factor) as i64;
        }
    }
    (smaller.args != recipe.args).then_some(smaller)
}

/// The axes that are scaled, each with its length.
fn long_axes(lengths: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let longest = lengths.iter().copied().max().unwrap_or(0);
    let axes = lengths.iter().copied().enumerate();
    axes.filter(move |&(_, length)| length * FAR_LONGER >= longest && length >= SHORTEST_AXIS)
}

fn shortened(length: usize, factor: f64) -> usize {
    ((length as f64 * factor).round() as usize).max(1)
}

fn is_few_numbers(input: &Input) -> bool {
    let Input::Text(text) = input else {
        return false;
    };
    let mut words = text.split_ascii_whitespace();
    words.clone().nth(SHORTEST_AXIS).is_none() && words.all(|word| word.parse::<i64>().is_ok())
}

/// Cuts each long axis of `input` down to its share of `lengths`: at its end, or in its middle.
fn cut(
    schema: &Schema,
    input: &Input,
    lengths: &[usize],
    factor: f64,
    keeps_end: bool,
) -> ScaledInput {
    let longest = lengths.iter().copied().max().unwrap_or(0);
    let mut smaller = None;
    for (axis, length) in long_axes(lengths) {
        let shrinker = Shrinker::new(schema, smaller.as_ref().unwrap_or(input));
        // The cut of an earlier axis may have shortened this one too.
        let now = shrinker.lengths().get(axis).copied().unwrap_or(0);
        let kept = shortened(length, factor);
        if kept < now {
            let start = if keeps_end { kept / 2 } else { kept };
            smaller = Some(shrinker.cut(axis, start..start + now - kept));
        }
    }
    ScaledInput {
        input: smaller.unwrap_or_else(|| input.clone()),
        size: shortened(longest, factor) as u64,
    }
}

fn with_numbers_scaled(input: &Input, factor: f64) -> ScaledInput {
    // A number that is no greater than this may count the text's other numbers, and so it stays.
    let most_counted = match input {
        Input::Text(text) => text.split_ascii_whitespace().count() as i64,
        Input::Arguments(_) => 1,
    };
    let mut size = 0;
    let mut scaled = |number: i64| {
        let least = if number <= most_counted { number } else { 1 };
        let number = ((number as f64 * factor).round() as i64).max(least);
        size = size.max(number.unsigned_abs());
        number
    };
    let mut input = input.clone();
    match &mut input {
        Input::Text(text) => {
            let digits = regex::regex!("[0-9]+");
            let smaller =
                digits.replace_all(text, |found: &regex::Captures| match found[0].parse() {
                    Ok(number) => scaled(number).to_string(),
                    Err(_) => found[0].to_owned(),
                });
            *text = smaller.into_owned();
        }
        Input::Arguments(arguments) => {
            for (_, argument) in arguments {
                if let Value::Int(number) = argument {
                    *number = scaled(*number);
                }
            }
        }
    }
    ScaledInput { input, size }
}
