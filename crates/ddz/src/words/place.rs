use std::ops::Range;
use std::path::PathBuf;

use super::Language;

/// One of the things that a caller passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Argument {
    Hand,
    Against,
    Reading,
    Wild,
    Rules,
    Costs,
    Move,
    Played,
    Cards,
}

impl Argument {
    /// Every argument.
    pub const ALL: &[Argument] = {
        use Argument::*;
        &[Hand, Against, Reading, Wild, Rules, Costs, Move, Played, Cards]
    };

    const fn words(self) -> [&'static str; 3] {
        match self {
            Argument::Hand => ["hand", "the hand", "手牌"],
            Argument::Against => ["against", "the play to beat", "要压的牌"],
            Argument::Reading => ["reading", "the reading", "牌型"],
            Argument::Wild => ["wild", "the wild rank", "癞子"],
            Argument::Rules => ["rules", "the rules", "规则"],
            Argument::Costs => ["costs", "the costs", "代价"],
            Argument::Move => ["move", "the move", "要出的牌"],
            Argument::Played => ["played", "the cards played", "出过的牌"],
            Argument::Cards => ["cards", "the cards selected", "选中的牌"],
        }
    }

    /// Its name in every interface, such as `against`.
    pub const fn name(self) -> &'static str {
        self.words()[0]
    }

    /// What a message calls it.
    pub const fn describe(self, language: Language) -> &'static str {
        let [_, english, chinese] = self.words();
        language.pick(english, chinese)
    }
}

/// Where an [`Error`](crate::Error) is. Each part is there if it is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file.
    pub file: Option<PathBuf>,
    /// The line of a file, from 1.
    pub line: Option<usize>,
    /// The row of a batch, from 0.
    pub row: Option<usize>,
    /// What the caller passed it as.
    pub argument: Option<Argument>,
    /// The characters of a text, from 0. These are Unicode scalar values, and not bytes.
    pub characters: Option<Range<usize>>,
}

impl Place {
    /// Such as `house.toml, line 3`. It is empty if nothing is known.
    pub fn describe(&self, language: Language) -> String {
        let numbered = |english: &str, chinese: &str, number: usize| match language {
            Language::English => format!("{english} {number}"),
            Language::Chinese => format!("第 {number} {chinese}"),
        };
        let parts = [
            self.file.as_ref().map(|file| file.display().to_string()),
            self.line.map(|line| numbered("line", "行", line)),
            self.row.map(|row| numbered("row", "行", row)),
            self.argument.map(|argument| argument.describe(language).to_owned()),
            self.characters.as_ref().map(|at| numbered("character", "个字符", at.start + 1)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(language.pick(", ", "，"))
    }
}
