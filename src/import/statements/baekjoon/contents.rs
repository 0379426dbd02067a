//! Reads what stands on a line: `정수 N과 M`, `N개의 자연수`, `A_1, A_2, …, A_N`.

use regex::regex;

use crate::import::statements::constraints::wording;
use crate::model::types::Scalar;

pub enum Contents {
    /// One of each, side by side.
    Each(Vec<Item>),
    /// One noun for a whole line, which may be one value or many.
    Unnumbered(Item),
    Many {
        count: String,
        item: Item,
        is_one_a_line: bool,
    },
}

pub struct Item {
    pub name: Option<String>,
    /// The words that introduce it.
    pub label: String,
    pub scalar: Scalar,
}

/// `is_repeated` says that many lines have these contents.
pub fn read(text: &str, is_repeated: bool) -> Option<Contents> {
    let is_one_a_line = regex!("줄(에|마다) (하나|한 개)씩").is_match(text);
    let is_spaced = regex!("공백|빈 ?칸").is_match(text);
    // Such a line needs a sample to show its shape.
    (!regex!(r"없이|붙어|실수|소수점|_\w,\w|\[").is_match(text)).then_some(())?;
    let manner = regex!(
        r"(하나의 |한 개의 )?(공백|빈 ?칸)( 하나| 한 칸)?(을 사이에 두고|[을를] 기준으로|으?로)( ?(구분|분리)(되어|하여|해서|해))?|순서대로|차례대?로|각각|입력으로|\S+ 단위로|(한|각) 줄(에는|에|마다)|(하나|한 개)씩|[()]"
    );
    let text = manner
        .replace_all(text, " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let text =
        regex!(r" ?(주어진다|주어집니다|주어져 있다|입력된다|들어온다)\.?$").replace(&text, "");
    let text = text
        .strip_suffix(['이', '가'])
        .filter(|rest| !rest.ends_with(['길', '높']))
        .unwrap_or(&text)
        .trim();
    if let Some((count, item)) = many(text) {
        // `M개의 숫자` on each line of a grid are as often digits without spaces.
        let may_be_digits =
            is_repeated && !is_one_a_line && !is_spaced && !item.label.contains("정수");
        return (!may_be_digits).then_some(Contents::Many {
            count,
            item,
            is_one_a_line,
        });
    }
    let subscripted = regex!(r"^(수열 [A-Z]를 이루고 있는) ([A-Za-z]_?i)$").captures(text);
    if let Some((_, [label, name])) = subscripted
        .map(|found| found.extract())
        .filter(|_| !is_repeated)
    {
        return item(Some(name.into()), label).map(Contents::Unnumbered);
    }
    if is_one_value(text)
        && !is_one_a_line
        && !regex!("개수$|단어$|문자열$|개의|,|[두세] ").is_match(text)
    {
        return item(None, text).map(Contents::Unnumbered);
    }
    let items = named(text)
        .or_else(|| unnamed(text, is_repeated && is_one_a_line).map(|item| vec![item]))?;
    let is_one = |item: &Item| {
        !regex!("각 |들|[A-Za-z] ?개의").is_match(&item.label)
            && !item
                .name
                .iter()
                .any(|name| regex!("_?[ij]$").is_match(name) && name.len() > 1)
    };
    // A space between things, with one name for them all, means an array of unstated length.
    let is_clear = (items.len() > 1 || !is_spaced) && (is_repeated || items.iter().all(is_one));
    is_clear.then_some(Contents::Each(items))
}

fn many(text: &str) -> Option<(String, Item)> {
    let listed = regex!(
        r"^(.*?)(?:[A-Za-z]+ ?개의 ([가-힣 ]+))?\b([A-Za-z])_?1, ?(?:[A-Za-z]_?[23] ?, ?)*… ?,? ?[A-Za-z]_?([A-Za-z])$"
    );
    if let Some(found) = listed.captures(text) {
        let label = format!("{}{}", &found[1], found.get(2).map_or("", |it| it.as_str()));
        return Some((
            found[4].into(),
            item(Some(format!("{}_i", &found[3])), &label)?,
        ));
    }
    let counted = regex!(
        r"^(?<before>.*[는인한된] )?(?<count>[A-Za-z](?: ?[-+] ?[0-9])?|[0-9]+) ?개의 (?<noun>[가-힣 ]+?)(?:로 이루어진 수열|로 [가-힣 ]+)?(?: (?<name>[A-Za-z](?:_?i)?))?$"
    );
    let found = counted.captures(text).or_else(|| {
        regex!(r"^(?<noun>[-가-힣0-9^ ]+) (?<count>[A-Za-z]|[0-9]+) ?개$").captures(text)
    })?;
    let label = format!(
        "{}{}",
        found.name("before").map_or("", |it| it.as_str()),
        &found["noun"]
    );
    is_one_value(&found["noun"]).then_some(())?;
    Some((
        found["count"].into(),
        item(found.name("name").map(|name| name.as_str().into()), &label)?,
    ))
}

/// `나무의 수 N과 길이 M`. Names with nothing between them share their words.
fn named(text: &str) -> Option<Vec<Item>> {
    let (mut items, mut start): (Vec<Item>, usize) = (Vec::new(), 0);
    for found in regex!(r"([A-Za-z][A-Za-z0-9_]*)(?: ?[,과와](?: 그리고)? ?| 그리고 |$|( ))")
        .captures_iter(text)
    {
        let end = found.get_match().end();
        if found.get(2).is_some() && !text[end..].starts_with(|c: char| c.is_ascii_alphabetic()) {
            continue;
        }
        let label = match (text[start..found.get_match().start()].trim(), items.last()) {
            ("", Some(before)) => before.label.clone(),
            (label, _) => label.into(),
        };
        // In `이름과 나이 A`, the first has no name.
        let has_others =
            regex!("[과와,] [^는낸한은]*$").is_match(&label) && !wording::restricts(&label);
        (!has_others && !regex!("(수열|배열|행렬|집합|순열|문자|식)$").is_match(&label))
            .then_some(())?;
        items.push(item(Some(found[1].into()), &label)?);
        start = end;
    }
    (start == text.len() && !items.is_empty()).then_some(items)
}

/// Without a name, only a count or a string is surely one thing, unless each is said to have its line.
fn unnamed(text: &str, is_one_a_line: bool) -> Option<Item> {
    let is_single =
        regex!("(개수|단어|문자열)$").is_match(text) || (is_one_a_line && is_one_value(text));
    (is_single && !regex!("[과와,] |[두세] |개의|[A-Za-z]$").is_match(text))
        .then(|| item(None, text))?
}

fn is_one_value(noun: &str) -> bool {
    regex!("(수|숫자|무게|길이|높이|가격|크기|금액|가치|값|번호|단어|문자열)$").is_match(noun)
        && !regex!("[과와] ").is_match(noun)
}

fn item(name: Option<String>, label: &str) -> Option<Item> {
    let label = regex!("^(?:[두세네]|다섯) (?:개의 )?").replace(label.trim(), "");
    let scalar = if regex!("(문자열|단어|이름)$").is_match(&label) {
        Scalar::String
    } else {
        Scalar::Int
    };
    (!label.contains('줄')).then(|| Item {
        name,
        label: label.into(),
        scalar,
    })
}
