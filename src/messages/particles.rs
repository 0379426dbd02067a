//! Korean particles, whose form depends on the last sound of the word before them.

/// The form after a consonant, and the form after a vowel.
const PAIRS: [(&str, &str); 7] = [
    ("이", "가"),
    ("은", "는"),
    ("을", "를"),
    ("과", "와"),
    ("으로", "로"),
    ("이고", "고"),
    ("이지만", "지만"),
];

#[derive(Clone, Copy)]
enum Sound {
    Vowel,
    /// ㄹ, which is a consonant to every particle but 으로.
    Liquid,
    Consonant,
}

/// The form of `particle`, given as after a consonant, that follows `word`. Both, if its sound is not known.
pub fn after(word: &str, particle: &str) -> String {
    let Some((closed, open)) = PAIRS.into_iter().find(|(closed, _)| *closed == particle) else {
        return particle.into();
    };
    match last_sound(word.trim_end_matches(|c: char| !c.is_alphanumeric())) {
        Some(Sound::Vowel) => open.into(),
        Some(Sound::Liquid) if closed == "으로" => open.into(),
        Some(_) => closed.into(),
        None => closed
            .strip_suffix(open)
            .map_or(format!("{closed}({open})"), |extra| {
                format!("({extra}){open}")
            }),
    }
}

fn last_sound(word: &str) -> Option<Sound> {
    match word.chars().next_back()? {
        syllable @ '가'..='힣' => Some(match (syllable as u32 - '가' as u32) % 28 {
            0 => Sound::Vowel,
            8 => Sound::Liquid,
            _ => Sound::Consonant,
        }),
        // A number ends in 영, 십, 백, 천, 만 or 억, or with twelve to fifteen zeros in 조.
        '0' if (12..16).contains(&(word.len() - word.trim_end_matches('0').len())) => {
            Some(Sound::Vowel)
        }
        '0' | '3' | '6' => Some(Sound::Consonant),
        '1' | '7' | '8' => Some(Sound::Liquid),
        '2' | '4' | '5' | '9' => Some(Sound::Vowel),
        _ => english_sound(word.rsplit(|c: char| !c.is_ascii_alphabetic()).next()?),
    }
}

fn english_sound(word: &str) -> Option<Sound> {
    let lower = word.to_ascii_lowercase();
    let ends = |endings: &[&str]| endings.iter().any(|ending| lower.ends_with(ending));
    // `n`, `dp` and `WA` are read letter by letter.
    let is_spelt_out = word.len() == 1
        || !word.contains(char::is_lowercase)
        || !lower.contains(['a', 'e', 'i', 'o', 'u']);
    match lower.chars().next_back()? {
        'l' => Some(Sound::Liquid),
        'm' | 'n' => Some(Sound::Consonant),
        'r' if is_spelt_out => Some(Sound::Liquid),
        _ if is_spelt_out => Some(Sound::Vowel),
        _ if ends(&["le"]) => Some(Sound::Liquid),
        _ if ends(&["ng", "ck", "me", "ine", "one"]) => Some(Sound::Consonant),
        _ if ends(&[
            "st", "nt", "lt", "rt", "ct", "xt", "rk", "nk", "sk", "mp", "lp",
        ]) =>
        {
            Some(Sound::Vowel)
        }
        // 맵 but 루프, 셋 but 카운트.
        'b' | 'c' | 'k' | 'p' | 't' => None,
        _ => Some(Sound::Vowel),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_sound_of_a_word_a_number_or_a_name() {
        for (word, particles) in [
            ("보드", "가 를 로"),
            ("블록", "이 을 으로"),
            ("파일", "이 을 로"),
            ("14", "가 를 로"),
            ("8", "이 을 로"),
            ("30", "이 을 으로"),
            ("1000000000000", "가 를 로"),
            ("example-3", "이 을 으로"),
            ("`grid`", "가 를 로"),
            ("None", "이 을 으로"),
            ("solution", "이 을 으로"),
            ("table", "이 을 로"),
            ("n", "이 을 으로"),
            ("dp", "가 를 로"),
            ("[1, 2]", "가 를 로"),
            ("map", "이(가) 을(를) (으)로"),
            ("", "이(가) 을(를) (으)로"),
        ] {
            assert_eq!(
                ["이", "을", "으로"]
                    .map(|particle| after(word, particle))
                    .join(" "),
                particles,
                "{word}"
            );
        }
    }
}
