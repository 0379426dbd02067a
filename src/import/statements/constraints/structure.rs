//! Promises about the whole of an edge list or a grid, which seldom name it.

use regex::regex;

use super::facts::{Fact, Part, Quantity};
use super::names::Names;
use super::text::joined;
use crate::schema::{Graph, Size};

/// The parameter that lists a graph's edges, if there is one and they have no direction.
pub fn edge_list(names: &Names, statement: &str) -> Option<usize> {
    let is_graph = regex!("간선|도로|뱃길|등산로|전선|통로|연결|왕복|양방향").is_match(statement);
    let is_directed =
        regex!("단방향|일방 ?통행| 한 ?(쪽 )?방향|방향 ?그래프|방향이 있|방향성이 있")
            .is_match(&statement.replace("무방향", "").replace("양방향", ""));
    let tables = names
        .params
        .iter()
        .enumerate()
        .filter(|(_, it)| it.ty.rank == 2 && it.ty.holds_numbers());
    match tables.collect::<Vec<_>>()[..] {
        [(index, _)] if is_graph && !is_directed => Some(index),
        _ => None,
    }
}

/// A kind of graph that keeps the clause's promise. It may promise more.
pub fn graph(clause: &str) -> Option<Graph> {
    let text = joined(clause);
    let is_tree = regex!(
        "^(입력으로)?(주어지는)?(?:[a-z]+가나타내는)?[가-힣]{0,9}?(항상)?(하나의|올바른)?트리(형태|구조|모양)?(이$|임이보장|으?로(입력이)?주어지$|[가이]아닌(경우|입력)[는은](입력으로)?(주어지지않|없)$)"
    );
    let is_connected = regex!(
        "(임의의|모든|어떤|어느)[가-힣]*(경로가(항상)?존재하|이동(이)?가능하|(이동|도달)할수있|연결되어있|이동할수있는[가-힣]{1,3}존재하도록(입력이)?주어지)$|경로가(항상)?존재하는경우만(입력으로)?주어지$|^연결할수없는[가-힣]{1,3}주어지지않$"
    );
    let is_simple = [
        regex!(
            "^(같은|동일한|한)(간선|도로|길|연결|다리|정보|\\[\\w+,\\w+\\])[가-힣]{0,8}?(여러번|두번|중복(해서|되어)?)+주어지지않$"
        ),
        regex!(
            "두[가-힣]*(간선|도로|등산로|길|다리|통로|요금)[은는이가](최대)?(1개|하나|한개)(이|뿐이|이하이|만(주어지|존재하|있))$"
        ),
        regex!(
            r"^\[\w+,\w+(,\w+)?\]가있다면\[\w+,\w+(,\w+)?\][는가]주어지지않$|^중복(된|되는)(간선|도로|길)[은는](없|주어지지않)$"
        ),
    ];
    if is_tree.is_match(&text) && !text.contains("이진") {
        Some(Graph::Tree)
    } else if is_connected.is_match(&text) {
        Some(Graph::Connected)
    } else {
        is_simple
            .iter()
            .any(|sign| sign.is_match(&text))
            .then_some(Graph::Simple)
    }
}

/// `두 집의 위치가 같은 경우는 없`, of the array last spoken of, if that holds such things.
pub fn no_repeats(clause: &str, names: &Names) -> Option<Vec<Fact>> {
    let pattern = regex!(
        r"^(?:서로 다른 )?두 \S+의 (\S+)[이가] 같은 경우는 (?:없|(?:입력으로 )?주어지지 않)$|^같은 (\S+)[이가] (?:중복해서|여러 번|두 번 이상) (?:들어 ?있지|주어지지) 않$"
    );
    let (_, [noun]) = pattern.captures(clause)?.extract();
    let [param] = names.topic[..] else {
        return None;
    };
    let holds_them = names
        .descriptions
        .iter()
        .any(|(place, words)| place.param == param && words.contains(noun));
    (holds_them && names.params[param].ty.rank == 1).then(|| {
        vec![Fact::Distinct(Quantity {
            param,
            part: Part::Values,
        })]
    })
}

/// `"S"와 "E"는 하나씩 있`, of the only grid.
pub fn occurrences(clause: &str, names: &Names) -> Option<Vec<Fact>> {
    let pattern = regex!(
        r#"^((?:(?:["'][!-~]["']|[A-Z0-9])[,와과]?)+)[은는이가](?:항상|반드시|각각|정확히|단)*(?:한번|1번|하나|한개|1개)씩?만?(?:등장하|존재하|주어지|있|이)$"#
    );
    let text = joined(clause);
    let cells = pattern.captures(&text)?.get(1)?.as_str();
    let grids = names
        .params
        .iter()
        .enumerate()
        .filter(|(_, param)| param.ty.dimensions() == 2);
    let [(grid, _)] = grids.collect::<Vec<_>>()[..] else {
        return None;
    };
    let cells = cells
        .split([',', '와', '과'])
        .map(|cell| cell.trim_matches(['"', '\'']));
    Some(
        cells
            .map(|cell| Fact::Occurs(grid, cell.into(), Size::between(1, 1)))
            .collect(),
    )
}
