//! Rewrites HTML into plain tags before it is parsed.
//!
//! The parser takes quadratic time over deep nesting, and over a tag with many attributes. So this
//! linear pass drops nearly all attributes, and refuses a page that leaves too many tags open.

use regex::regex;

/// This is far deeper than any statement nests, since a tag that is never closed stays counted.
const MAX_OPEN_TAGS: usize = 512;

/// The tags that have no end tag.
const WITHOUT_CONTENT: [&str; 9] = [
    "br", "hr", "img", "col", "wbr", "meta", "link", "input", "source",
];
/// The tags that the next tag of the same name ends, as does the end of their parent.
const SELF_ENDING: [&str; 7] = ["p", "li", "td", "th", "tr", "thead", "tbody"];

/// The HTML without comments, and with only the attributes that a statement needs. `None` if it is
/// nested too deeply.
pub fn plain(html: &str) -> Option<String> {
    // The alternatives are a comment, a tag, and a `<` that opens neither.
    let markup = regex!(
        r#"<!--(?s:.*?)(?:-->|\z)|<(?<slash>/?)(?<name>[a-zA-Z][a-zA-Z0-9:-]*)(?<attributes>[\s/](?:[^<>"']|"[^"]*"|'[^']*')*)?>|<"#
    );
    let mut plain = String::new();
    let mut open = Vec::new();
    let mut end = 0;
    for found in markup.captures_iter(html) {
        plain += &html[end..found.get_match().start()];
        end = found.get_match().end();
        let Some(name) = found.name("name") else {
            plain += if &found[0] == "<" { "&lt;" } else { "" };
            continue;
        };
        let name = name.as_str().to_ascii_lowercase();
        if &found["slash"] == "/" {
            close(&mut open, &name);
            plain += &format!("</{name}>");
            continue;
        }
        let attributes = found.name("attributes").map_or("", |all| all.as_str());
        plain += &format!("<{name}{}>", link_attributes(&name, attributes));
        if WITHOUT_CONTENT.contains(&&*name) {
            continue;
        }
        if attributes.ends_with('/') {
            plain += &format!("</{name}>");
            continue;
        }
        if SELF_ENDING.contains(&&*name) {
            close(&mut open, &name);
        }
        open.push(name);
        if open.len() > MAX_OPEN_TAGS {
            return None;
        }
    }
    Some(plain + &html[end..])
}

/// Removes the tag `name` from the `open` ones, if only self-ending tags were opened after it. The
/// parser is sure to close it then, so `open` is never shallower than the parser's own nesting.
fn close(open: &mut Vec<String>, name: &str) {
    let nearest = open
        .iter()
        .rposition(|tag| tag == name || !SELF_ENDING.contains(&tag.as_str()));
    if let Some(index) = nearest.filter(|&index| open[index] == name) {
        open.truncate(index);
    }
}

/// The attributes that say where a link or an image leads.
fn link_attributes(name: &str, attributes: &str) -> String {
    if name != "a" && name != "img" {
        return String::new();
    }
    let mut kept = String::new();
    let attribute = regex!(r#"(?i)\s([a-z-]+)\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"']+)"#);
    for found in attribute.captures_iter(attributes) {
        if ["href", "src", "alt"].contains(&&*found[1].to_lowercase()) {
            kept += &found[0];
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tags_and_their_links_are_left() {
        let html = r#"<P class="a">1<2<!-- <b> --><a id=x href="u?a>b">c</a><br/><path d='m'/>"#;
        assert_eq!(
            plain(html).unwrap(),
            r#"<p>1&lt;2<a href="u?a>b">c</a><br><path></path>"#
        );
    }

    #[test]
    fn nesting_is_found_however_it_is_hidden() {
        for deep in [
            "<ul><li>",
            "<div><!--</div>-->",
            "<span><div></span>",
            "<div title='</div>'>",
        ] {
            assert_eq!(plain(&deep.repeat(600)), None, "{deep}");
        }
        for flat in [
            "<li>a",
            "<p>a<br>",
            "<tr><td>a<td>b",
            "<ul><li><b>a</b></ul>",
        ] {
            assert!(plain(&flat.repeat(600)).is_some(), "{flat}");
        }
    }
}
