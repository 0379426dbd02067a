//! The examples that a statement publishes, and the function that they call.

use super::constraints::knowledge::Knowledge;
use super::constraints::{self, StatementLines};
use crate::import::draft::Draft;
use crate::messages::{Locale, Message, msg};
use crate::model::results::FORMAT;
use crate::model::types::{Scalar, Type};
use crate::model::value::{Input, MAX_NESTING, Value};
use crate::problem::cases::EXAMPLES;
use crate::schema::signature::Signature;
use crate::schema::{Param, case_toml};

/// An input with its right answer.
pub struct PublishedExample {
    pub input: Input,
    pub answer: Value,
}

impl PublishedExample {
    /// A sample of a stdin/stdout problem. Both texts get plain spaces and line breaks, and end in
    /// a line break unless they are empty.
    pub fn of_streams(input: &str, output: &str) -> Self {
        let plain = |text: &str| {
            let mut text = text.replace("\r\n", "\n").replace('\u{a0}', " ");
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            text
        };
        Self {
            input: Input::Text(plain(input)),
            answer: Value::Str(plain(output)),
        }
    }
}

/// Adds the samples of a stdin/stdout problem to the draft as its cases, or a note that there are
/// none.
pub fn add_samples(draft: &mut Draft, samples: &[PublishedExample]) {
    let signature = None;
    add_cases(draft, samples, signature);
}

fn add_cases(draft: &mut Draft, examples: &[PublishedExample], signature: Option<&Signature>) {
    if examples.is_empty() {
        return draft.guess(msg!(no_samples));
    }
    let mut text = format!("format = {FORMAT}\n");
    for (example, number) in examples.iter().zip(1..) {
        let name = format!("example-{number}");
        text.push('\n');
        text += &case_toml::case(&name, &example.input, Some(&example.answer), signature);
    }
    draft.add(EXAMPLES, text);
}

/// A function, as a statement's examples and the solutions beside it show it.
pub struct StatementFunction {
    pub signature: Signature,
    pub examples: Vec<PublishedExample>,
    /// The names of the parameters whose types no solution declares.
    pub params_of_guessed_type: Vec<String>,
    /// Whether the answer's type comes from the examples, and not from a solution.
    pub is_answer_type_guessed: bool,
}

/// A parameter, with its value in each example.
pub struct ExampleParam {
    pub param: Param,
    pub values: Vec<Value>,
    /// Whether no solution declares its type.
    pub is_type_guessed: bool,
}

impl StatementFunction {
    /// A function that returns the `answers`, one for each example.
    pub fn new(name: &str, params: Vec<ExampleParam>, returns: Type, answers: Vec<Value>) -> Self {
        let unbounded = params.iter().map(|each| each.param.clone()).collect();
        let signature = Signature::new(name, returns, unbounded);
        let mut examples = Vec::new();
        for (index, answer) in answers.into_iter().enumerate() {
            let values = params.iter().map(|each| each.values[index].clone());
            let input = signature.schema.input(values);
            examples.push(PublishedExample { input, answer });
        }
        let guessed = params.into_iter().filter(|each| each.is_type_guessed);
        Self {
            signature,
            examples,
            params_of_guessed_type: guessed.map(|each| each.param.name).collect(),
            is_answer_type_guessed: false,
        }
    }

    /// Adds the examples to the draft as its cases.
    pub fn add_examples_to(&self, draft: &mut Draft) {
        add_cases(draft, &self.examples, Some(&self.signature));
    }

    /// Gives the parameters the bounds that the `constraints` state, which may turn a guessed `int`
    /// into `long`. Returns the unread lines: those of the constraints or the `story` (the text
    /// that sets the task) that may restrict the input further. Notes on other doubts, such as two
    /// sizes that agree in every example, are added in the language of `locale`.
    pub fn add_bounds(
        &mut self,
        constraints: &[String],
        story: &[String],
        locale: Locale,
    ) -> Vec<String> {
        let inputs = self.examples.iter().map(|example| example.input.clone());
        let statement = StatementLines {
            constraints,
            story,
            examples: &inputs.collect::<Vec<_>>(),
            may_become_long: &self.params_of_guessed_type,
            locale,
        };
        let params = &mut self.signature.schema.params;
        let bounded = constraints::read(Knowledge::of(params.clone()), &statement);
        *params = bounded.params;
        bounded.unread
    }

    /// The examples' answers, in order.
    pub fn answers(&self) -> Vec<&Value> {
        self.examples
            .iter()
            .map(|example| &example.answer)
            .collect()
    }

    /// The note that lists the types which only the examples show, if there are any.
    pub fn type_guess(&self) -> Option<Message> {
        let mut types = Vec::new();
        for param in &self.signature.schema.params {
            if self.params_of_guessed_type.contains(&param.name) {
                types.push(msg!(parameter_has_type, name = param.name, ty = param.ty));
            }
        }
        if self.is_answer_type_guessed {
            types.push(msg!(answer_has_type, ty = self.signature.returns));
        }
        (!types.is_empty()).then(|| msg!(types_from_examples, types = Message::join(types, ", ")))
    }
}

/// The narrowest type that holds all of the values. `None` if no type does, or if there are only
/// empty arrays, which fit too many.
pub fn narrowest_type(values: &[Value]) -> Option<Type> {
    let all: Vec<&Value> = values.iter().flat_map(scalars).collect();
    let candidates: &[Scalar] = if all.is_empty() {
        &[]
    } else if all.iter().any(|value| matches!(value, Value::Double(_))) {
        &[Scalar::Double]
    } else {
        &[Scalar::Int, Scalar::Long, Scalar::Bool, Scalar::String]
    };
    let holds = |ty: &Type, value: &Value| ty.check(&ty.coerce(value.clone())).is_ok();
    let ranks = |&scalar| (0..=MAX_NESTING).map(move |rank| Type::of(scalar, rank));
    let mut types = candidates.iter().flat_map(ranks);
    types.find(|ty| values.iter().all(|value| holds(ty, value)))
}

/// Everything inside a value that is not an array.
pub fn scalars(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(scalars).collect(),
        scalar => vec![scalar],
    }
}

/// The JSON value that a text starts with, and the text after it.
pub fn leading_value(text: &str) -> Option<(Value, &str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let value = values.next()?.ok()?;
    Some((value, &text[values.byte_offset()..]))
}
