//! Keeps the HTML report small.
//!
//! Pages are added in packs, each of which holds pages that a reader is likely to open together. The first packs stand
//! in the document as they are. Later packs are compressed, and `pages.js` unpacks a pack when a page of it is wanted.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::DeflateEncoder;

/// This much stays uncompressed, so that a small report can be searched as text and read without JavaScript.
const MAX_PLAIN_BYTES: usize = 600_000;
/// With the style and the scripts, this keeps the document under 10 MB.
const MAX_BYTES: usize = 9_800_000;

/// The HTML of one element, and that element's id.
pub struct RenderedPage {
    pub id: String,
    pub html: String,
}

/// The pages of a document, as they will be stored in it.
#[derive(Default)]
pub struct Packs {
    required: String,
    /// The packs that are kept only if the document stays under [`MAX_BYTES`].
    optional: Vec<String>,
    plain_bytes: usize,
}

impl Packs {
    /// Adds the pages as one pack.
    pub fn add(&mut self, pages: &[RenderedPage]) {
        let pack = self.pack(pages);
        self.required += &pack;
    }

    /// Adds a page that a large report may leave out. The pages that are added first are the last to be left out.
    pub fn add_if_there_is_room(&mut self, page: RenderedPage) {
        let pack = self.pack(&[page]);
        self.optional.push(pack);
    }

    /// The HTML of all the packs that fit.
    pub fn finish(self) -> String {
        let mut html = self.required;
        for pack in self.optional {
            if html.len() + pack.len() <= MAX_BYTES {
                html += &pack;
            } else {
                log::debug!("The web page leaves out a problem's code, to stay under 10 MB.");
            }
        }
        html
    }

    fn pack(&mut self, pages: &[RenderedPage]) -> String {
        let mut ids = Vec::new();
        let mut html = String::new();
        for page in pages {
            ids.push(page.id.as_str());
            html += &page.html;
            html.push('\n');
        }
        if self.plain_bytes + html.len() <= MAX_PLAIN_BYTES {
            self.plain_bytes += html.len();
            return html;
        }
        let ids = ids.join(" ");
        let packed = BASE64_STANDARD.encode(deflated(&html).expect("it writes to memory"));
        format!("<template data-pack=\"{ids}\">{packed}</template>\n")
    }
}

fn deflated(html: &str) -> std::io::Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(html.as_bytes())?;
    encoder.finish()
}
