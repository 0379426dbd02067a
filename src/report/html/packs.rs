//! Keeps the web page small. The first pages stand in it as they are. Later ones are compressed in groups, and
//! `pages.js` unpacks a group when one of its pages is wanted.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::DeflateEncoder;

/// Up to here a report can be searched as text, and read without JavaScript.
const MAX_PLAIN_BYTES: usize = 600_000;
/// With the style and the scripts, under 10 MB.
const MAX_BYTES: usize = 9_800_000;

pub struct Pack {
    /// Of the elements in it, with spaces between.
    ids: String,
    html: String,
}

#[derive(Default)]
pub struct Packs {
    html: String,
    plain_bytes: usize,
    optional: Vec<String>,
}

impl Pack {
    pub fn of(id: String, html: String) -> Self {
        Self { ids: id, html }
    }
}

impl Packs {
    pub fn add(&mut self, pages: impl IntoIterator<Item = Pack>) {
        let (ids, html): (Vec<String>, String) = pages
            .into_iter()
            .map(|page| (page.ids, page.html + "\n"))
            .unzip();
        let stored = self.stored(Pack {
            ids: ids.join(" "),
            html,
        });
        self.html += &stored;
    }

    /// Those that are offered first are the last to be left out.
    pub fn add_if_there_is_room(&mut self, pack: Pack) {
        let stored = self.stored(pack);
        self.optional.push(stored);
    }

    pub fn finish(mut self) -> String {
        for stored in self.optional {
            if self.html.len() + stored.len() <= MAX_BYTES {
                self.html += &stored;
            }
        }
        self.html
    }

    fn stored(&mut self, Pack { ids, html }: Pack) -> String {
        if self.plain_bytes + html.len() <= MAX_PLAIN_BYTES {
            self.plain_bytes += html.len();
            return html;
        }
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
        let packed = packer
            .write_all(html.as_bytes())
            .and_then(|()| packer.finish())
            .expect("it writes to memory");
        format!(
            "<template data-pack=\"{ids}\">{}</template>\n",
            BASE64_STANDARD.encode(packed)
        )
    }
}
