//! The table file. Version 1 has these parts, with every number little-endian:
//!
//! | Bytes | Holds |
//! |---|---|
//! | 8 | `DDZTABLE` |
//! | 4 each | The version; the largest hand; the state counts `a`, `b` and `c`; the length `r` of the rules |
//! | `w` × 234,375 | The first step's edges. `w` is 2, or 4 if a state count is over 65,536 |
//! | `w` × 25`a`, then `w` × 25`b` | The second and the third step's edges |
//! | 25`c` | The counts |
//! | `r` | The rules, as TOML with no base |
//! | 4 | The CRC-32 of all that comes before |

use std::borrow::Cow;

use super::automaton::{Automaton, HALVES, HEADS, SYMBOLS, state};
use super::{Edges, Table};
use crate::rules::Rules;
use crate::words::{Error, ErrorKind, Language, Message, message};

const MAGIC: &[u8; 8] = b"DDZTABLE";
const VERSION: u32 = 1;

fn bad_table(cause: Message) -> Error {
    Error::new(ErrorKind::BadTable, cause)
}

fn inconsistent() -> Error {
    bad_table(message!(
        "the table is damaged: its parts do not fit together; compile it again",
        "查找表已损坏：各部分对不上；请重新编译"
    ))
}

/// A file cut into its parts, none of them checked yet.
pub(super) struct Parts<'a> {
    max_cards: usize,
    /// How many states each of the three layers leads to.
    states: [usize; 3],
    layers: [&'a [u8]; 3],
    counts: &'a [u8],
    rules: &'a [u8],
    checksum: &'a [u8],
}

fn take<'a>(bytes: &mut &'a [u8], length: usize) -> Result<&'a [u8], Error> {
    bytes.split_off(..length).ok_or_else(|| {
        bad_table(message!("the table is truncated; compile it again", "查找表不完整；请重新编译"))
    })
}

fn take_number(bytes: &mut &[u8]) -> Result<u32, Error> {
    Ok(u32::from_le_bytes(take(bytes, 4)?.as_chunks().0[0]))
}

impl<'a> Parts<'a> {
    pub fn split(bytes: &'a [u8]) -> Result<Parts<'a>, Error> {
        let not_a_table = || bad_table(message!("not a ddz table", "不是 ddz 的查找表"));
        let bytes = &mut bytes.strip_prefix(MAGIC).ok_or_else(not_a_table)?;
        let version = take_number(bytes)?;
        if version != VERSION {
            return Err(bad_table(message!(
                "the table has format version {version}, but this release reads version \
                 {VERSION}; upgrade ddz, or compile the table again",
                "查找表的格式版本是 {version}，而当前版本只能读取版本 {VERSION}；\
                 请升级 ddz，或重新编译"
            )));
        }
        let mut size = || take_number(bytes).map(|number| number as usize);
        let (max_cards, states, rules_length) = (size()?, [size()?, size()?, size()?], size()?);
        let [second, third, last] = states.map(|states| states.saturating_mul(SYMBOLS));
        let width = if Edges::are_narrow(states) { 2 } else { 4 };
        let mut layer = |edges: usize| take(bytes, edges.saturating_mul(width));
        let layers = [layer(HEADS * HALVES)?, layer(second)?, layer(third)?];
        let (counts, rules) = (take(bytes, last)?, take(bytes, rules_length)?);
        let parts = Parts { max_cards, states, layers, counts, rules, checksum: take(bytes, 4)? };
        if bytes.is_empty() { Ok(parts) } else { Err(inconsistent()) }
    }

    /// Whether every edge leads to a state, so that no look-up can leave the table.
    fn edges_lead_within<const WIDTH: usize>(&self) -> bool {
        self.layers.iter().zip(self.states).all(|(layer, states)| {
            let targets = layer.as_chunks::<WIDTH>().0.iter().map(|&edge| state(edge));
            targets.max().is_some_and(|target| (target as usize) < states)
        })
    }

    fn copy<const WIDTH: usize>(&self) -> Result<Automaton<WIDTH>, Error> {
        let largest = self.counts.iter().fold(self.max_cards, |largest, &n| largest.max(n.into()));
        if largest > Table::MAX_CARDS || !self.edges_lead_within::<WIDTH>() {
            return Err(inconsistent());
        }
        let layers = self.layers.map(|layer| Cow::Owned(layer.as_chunks().0.to_vec()));
        Ok(Automaton { layers, counts: Cow::Owned(self.counts.to_vec()) })
    }

    fn table(&self, edges: Edges) -> Result<Table, Error> {
        let rules =
            Rules::from_toml(&String::from_utf8_lossy(self.rules), "").map_err(|error| {
                let [english, chinese] = Language::ALL.map(|language| error.message(language));
                bad_table(message!(
                    "the table's rules are damaged: {english}",
                    "查找表中的规则已损坏：{chinese}"
                ))
            })?;
        Ok(Table { rules, max_cards: self.max_cards, edges })
    }
}

#[cfg(feature = "tables")]
impl Parts<'static> {
    /// The narrow table that runs on these bytes in place, unchecked, so that opening it reads no edge.
    pub fn borrow(self, rules: Rules) -> Table {
        let layers = self.layers.map(|layer| Cow::Borrowed(layer.as_chunks().0));
        let edges = Edges::Narrow(Automaton { layers, counts: Cow::Borrowed(self.counts) });
        Table { rules, max_cards: self.max_cards, edges }
    }
}

impl Table {
    /// Whether a file that starts with these bytes is meant to be a table.
    #[cfg(feature = "open")]
    pub(crate) fn starts_like_one(bytes: &[u8]) -> bool {
        !bytes.is_empty() && bytes.iter().zip(MAGIC).all(|(byte, magic)| byte == magic)
    }

    /// Reads a table file, after checking its version, checksum and structure.
    pub fn from_bytes(bytes: &[u8]) -> Result<Table, Error> {
        let parts = Parts::split(bytes)?;
        if crc32fast::hash(&bytes[..bytes.len() - 4]).to_le_bytes() != parts.checksum {
            return Err(bad_table(message!(
                "the table has been altered: its checksum does not match; compile it again",
                "查找表被改动过：校验和不符；请重新编译"
            )));
        }
        parts.table(match Edges::are_narrow(parts.states) {
            true => Edges::Narrow(parts.copy()?),
            false => Edges::Wide(parts.copy()?),
        })
    }

    /// The table's file. The same rules and size always give the same bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        match &self.edges {
            Edges::Narrow(automaton) => self.write(automaton),
            Edges::Wide(automaton) => self.write(automaton),
        }
    }

    fn write<const WIDTH: usize>(
        &self,
        Automaton { layers, counts }: &Automaton<WIDTH>,
    ) -> Vec<u8> {
        let rules = self.rules.to_toml();
        let [second, third, last] =
            [layers[1].len(), layers[2].len(), counts.len()].map(|n| n / SYMBOLS);
        let header = [VERSION as usize, self.max_cards, second, third, last, rules.len()];
        let mut bytes = MAGIC.to_vec();
        bytes.extend(header.iter().flat_map(|&number| (number as u32).to_le_bytes()));
        layers.iter().for_each(|layer| bytes.extend_from_slice(layer.as_flattened()));
        bytes.extend_from_slice(counts);
        bytes.extend_from_slice(rules.as_bytes());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}
