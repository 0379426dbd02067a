//! Phrases that say nothing of what the input may be.

use regex::regex;

use super::{Claim, Facts};
use crate::import::statements::constraints::wording;

pub fn description(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(
        r"^(.+?)(?:나타내는|의미하는|뜻하는|담은|담긴|담고있는|들어있는)"
    ))?;
    (!wording::restricts(&found[1]) && !names_another(claim, &found[1])).then(Vec::new)
}

pub fn filler(claim: &mut Claim) -> Facts {
    claim.take(regex!(r"^(?:[,.]|[0-9]차원|정수형?|실수|문자열|스트링|string형|배열|리스트|값|(?:숫자|수|단어)이?$|범위|각각|임의의|모두|모든|항상|반드시|이루어[져진지]|구성되어|임이보장되|[을를]만족하|입력으로|주어지|담겨|들어|가지고?|갖|있|으?로만?|[이가을를하]$|[이가을를]\B)"))?;
    Some(Vec::new())
}

/// The rest only says what the subject stands for.
pub fn remark(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(r"^.+"))?;
    let is_defined = wording::is_definition(&found[0])
        && !names_another(claim, &found[0])
        && claim.subjects.iter().all(|it| !it.is_length);
    let is_member = names_another(claim, &found[0])
        && regex!("원소|중|에(있|포함|존재|들어)").is_match(&found[0]);
    let is_explained = wording::is_explanation(&found[0]) && !is_member;
    let is_case = regex!("[다라이]면|경우|때").is_match(&found[0]) && wording::is_remark(&found[0]);
    (is_defined || is_explained || is_case).then(Vec::new)
}

/// As in `k는 arr에 들어 있는 수`, which ties the two together.
fn names_another(claim: &Claim, text: &str) -> bool {
    claim.names.mentioned(text).iter().any(|param| {
        claim.subjects.iter().all(|it| it.param != *param)
            && claim.names.params[*param].ty.dimensions() > 0
    })
}
