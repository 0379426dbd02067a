//! Turns bytes into text and back, in the encodings that people save files in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

static USUAL: [&Encoding; 4] = [UTF_8, UTF_16LE, UTF_16BE, EUC_KR];

/// The text of a file, without a BOM and with LF line ends. `None` for binary data.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, ..) = encoding_of(bytes).decode(bytes);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Whether the bytes are sound UTF-8, UTF-16 or CP949. Any other encoding is only a guess.
pub fn is_usual_encoding(bytes: &[u8]) -> bool {
    let (_, encoding, is_malformed) = encoding_of(bytes).decode(bytes);
    USUAL.contains(&encoding) && !is_malformed
}

/// The encoding of a file and its BOM, with which it can be written back.
pub struct FileEncoding {
    encoding: &'static Encoding,
    bom: Vec<u8>,
}

impl FileEncoding {
    /// The encoding of `bytes` and their text, if encoding that text gives exactly the same bytes again.
    pub fn of(bytes: &[u8]) -> Option<(Self, String)> {
        let (text, encoding, _) = encoding_of(bytes).decode(bytes);
        let bom_length = Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
        let found = Self {
            encoding,
            bom: bytes[..bom_length].to_vec(),
        };
        if !USUAL.contains(&encoding) || found.encode(&text)? != bytes {
            return None;
        }
        Some((found, text.into_owned()))
    }

    /// A whole file's bytes. `None` if the encoding lacks one of the characters.
    pub fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let mut bytes = self.bom.clone();
        if self.encoding == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            let (encoded, _, lacks_a_character) = self.encoding.encode(text);
            if lacks_a_character {
                return None;
            }
            bytes.extend(&*encoded);
        }
        Some(bytes)
    }
}

/// The likely encoding of the bytes. Where they start with a BOM, [`Encoding::decode`] follows that.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same, after scoring some twenty encodings on every byte.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    #[test]
    fn binary_data_is_not_text() {
        assert_eq!(decode(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0"), None);
    }

    #[test]
    fn a_short_file_in_cp949_reads_back() {
        for text in [
            "가",
            "예\n",
            "네",
            "// 합\n",
            "print('똠')",
            "x = 1  # 답",
            "홀수",
            "김철수 3\n",
        ] {
            assert_eq!(decode(&EUC_KR.encode(text).0).as_deref(), Some(text));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_way_of_saving_reads_back(text in "# 프렌즈 [a-z =가-힣\n]{0,60}", way in 0..5usize) {
            let cp949 = EUC_KR.encode("블록\r\n").0;
            let originals: [&[u8]; 5] = [b"a\n", b"\xef\xbb\xbfa\r\n", b"\xff\xfea\0", b"\xfe\xff\0a", &cp949];
            let (encoding, _) = FileEncoding::of(originals[way]).unwrap();
            prop_assert_eq!(decode(&encoding.encode(&text).unwrap()), Some(text));
        }
    }
}
