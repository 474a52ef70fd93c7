//! From bytes to text, in the encodings that schools' systems save.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1250, WINDOWS_1252};
use nimbook_widgets::File;

/// The two older encodings, which no mark tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePage {
    /// Windows-1250, for Central Europe.
    Central,
    /// Windows-1252, for Western Europe.
    Western,
}

/// A text that is good sense in both code pages: the first word that differs, as each has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguous(pub [String; 2]);

impl CodePage {
    /// Both, in the order that [`Ambiguous`] has them.
    pub const BOTH: [Self; 2] = [Self::Central, Self::Western];

    /// The accented letters of each language that is written in it.
    fn alphabets(self) -> &'static [&'static str] {
        match self {
            Self::Central => &[
                "áéíóöőúüű",
                "ąćęłńóśźż",
                "áčďéěíňóřšťúůýž",
                "áäčďéíĺľňóôŕšťúýž",
                "čćđšž",
                "ăâîşţ",
            ],
            Self::Western => &[
                "àâçéèêëîïôùûüÿœ",
                "áéíñóúü",
                "áâãàçéêíóôõú",
                "àèéìòù",
                "åæøéü",
                "åäöé",
                "áðéíóúýþæö",
                "äöõüšž",
                "äöüß",
            ],
        }
    }

    /// Whether some language of this code page could spell `word`.
    fn spells(self, word: &str) -> bool {
        let word = word.to_lowercase();
        // Polish has no ń before a vowel, and Portuguese has õ only before e.
        let unsayable = ["ńa", "ńe", "ńi", "ńo", "ńu"].iter().any(|pair| word.contains(pair))
            || (word.replace("õe", "").contains('õ') && word.contains(['á', 'é', 'í', 'ó', 'ú']));
        !unsayable
            && self.alphabets().iter().any(|alphabet| {
                word.chars().all(|c| c.is_ascii() || "’–".contains(c) || alphabet.contains(c))
            })
    }
}

/// The text of a file. Where the code page matters and is not given, words that are `known` decide, and then spelling.
pub fn decode(
    bytes: &[u8],
    given: Option<CodePage>,
    known: &dyn Fn(&str) -> bool,
) -> Result<String, Ambiguous> {
    let read = |encoding: &'static Encoding| encoding.decode(bytes).0.into_owned();
    let zeros_from = |start| {
        bytes.iter().skip(start).step_by(2).take(50).filter(|&&byte| byte == 0).count() * 4
            > bytes.len().min(100)
    };
    match (Encoding::for_bom(bytes), given) {
        (Some(_), _) => return Ok(File::unicode(bytes).trim_start_matches('\u{feff}').into()),
        _ if zeros_from(1) => return Ok(File::unicode(&[&[0xff, 0xfe], bytes].concat())),
        _ if zeros_from(0) => return Ok(File::unicode(&[&[0xfe, 0xff], bytes].concat())),
        _ if str::from_utf8(bytes).is_ok() => return Ok(read(UTF_8)),
        (_, Some(page)) => return Ok(read([WINDOWS_1250, WINDOWS_1252][page as usize])),
        _ => {}
    }
    let [central, western] = [WINDOWS_1250, WINDOWS_1252].map(read);
    let is_gap = |c: char| c.is_ascii() && !c.is_ascii_alphabetic();
    let differing = || {
        central.split(is_gap).zip(western.split(is_gap)).filter(|(a, b)| a != b).map(<[_; 2]>::from)
    };
    let support = |page: CodePage| {
        let words = || differing().map(|readings| readings[page as usize]);
        (words().any(known), words().all(|word| page.spells(word)))
    };
    let first = differing().next();
    match (first, support(CodePage::Central).cmp(&support(CodePage::Western))) {
        (Some(readings), std::cmp::Ordering::Equal) => Err(Ambiguous(readings.map(str::to_owned))),
        (_, std::cmp::Ordering::Greater) => Ok(central),
        _ => Ok(western),
    }
}
