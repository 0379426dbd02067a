//! A few lines to paste into KakaoTalk or Discord.

use regex::{Captures, regex};

use super::{Row, WeekTable, link, title};
use crate::messages::{Locale, Message, msg};
use crate::report::summary::name;

pub fn render(week: &WeekTable, locale: Locale) -> String {
    let words = |message: Message| inert(&message.render(locale));
    let mut lines = vec![format!(
        "📌 {} · {}",
        words(week.name()),
        week.deadline().render(locale)
    )];
    for (problem, number) in week.problems.iter().zip(1..) {
        let link = link(problem)
            .filter(|url| !url.contains([' ', '@']))
            .unwrap_or_default();
        lines.push(
            format!("{number}. {} {link}", words(title(problem)))
                .trim_end()
                .into(),
        );
    }
    let (owing, done): (Vec<Row>, _) = week.rows().partition(|row| !week.owed_by(row).is_empty());
    let names = |is_excused: bool| {
        let names: Vec<String> = done
            .iter()
            .filter(|row| row.is_excused == is_excused)
            .map(|row| inert(&name(row.member)))
            .collect();
        (!names.is_empty()).then(|| names.join(", "))
    };
    lines.push(String::new());
    lines.extend(names(false).map(|members| msg!(notice_done, members).render(locale)));
    lines.extend(names(true).map(|members| msg!(notice_excused, members).render(locale)));
    for row in owing {
        let owed = words(Message::join(week.owed_by(&row), " / "));
        let fine = match &row.fines[..] {
            [fine, so_far] if week.closed => {
                format!(" · {}", msg!(notice_fine, fine, so_far).render(locale))
            }
            _ => String::new(),
        };
        lines.push(format!("❗ {}: {owed}{fine}", words(row.label())));
    }
    lines.join("\n").trim_end().to_owned() + "\n"
}

/// KakaoTalk would show a backslash, so what Discord takes for a mention, a link or a style gets its full-width twin.
fn inert(text: &str) -> String {
    let twins = |found: &Captures| {
        found[0]
            .chars()
            .filter_map(|c| char::from_u32(u32::from(c) + 0xFEE0))
            .collect::<String>()
    };
    regex!(r"[@*`~|<>\[\]\\]|\b_+|_+\b|__+|://")
        .replace_all(text, twins)
        .into()
}
