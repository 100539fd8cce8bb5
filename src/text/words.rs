//! The vocabulary: every word that means something to the reader.

use crate::Winner;
use crate::text::prelude::*;

/// Words in lower case, separated by spaces.
pub struct Words(&'static str);

macro_rules! vocabulary {
    ($($(#[$doc:meta])* $name:ident: $words:literal;)*) => {
        $($(#[$doc])* pub const $name: Words = Words($words);)*
    };
}

vocabulary! {
    // Names of columns, keys and labels.
    STONES: "stone stones value values stonevalue stonevalues";
    /// What else the stones are often called.
    INPUTS: "input inputs nums numbers arr array list row piles testcase";
    ANSWERS: "expected output answer result winner want actual got";
    /// What tells cases or stones apart, and is no stone itself.
    IDS: "id index idx i no nr position name student player case test";
    /// Other facts about a case.
    SETTINGS: "n k t maxtake count length size moves score scores date seed";
    /// Words that take a number, as in `Case 1`.
    NUMBERED: "case test testcase example round row game stone week day set sheet homework problem question \
     exercise task sample student group team level trial run";
    /// Words that lead straight into the stones, as in `who wins with 1, 2, 3`.
    LEADS: "stones values stonevalue nums with for is are on of try and or then";
    SINGULAR: "stone value";
    /// Headers of a column that are too usual to be a mistyped stone.
    SHORT_HEADERS: "a n v x";
    TOTALS: "total totals subtotal sum average mean summe gesamt somme 合计 总计 合計";
    SPELLED: "zero one two three four five six seven eight nine ten";
    /// Beside these, `Alice` or `true` is not the answer.
    HEDGES: "not lose loses lost first starts takes gets picks notequal assertne assertnotequal assertnotequals expectne";

    // Labels in a problem statement.
    INPUT_LABELS: "input stdin 输入 輸入 入力 입력 样例输入 输入样例 入力例";
    OUTPUT_LABELS: "output stdout expected answer result 输出 輸出 出力 출력 样例输出 输出样例 出力例 预期结果";
    OTHER_LABELS: "explanation example constraints note hint 解释 解釋 示例 提示";

    // Functions.
    /// Their arguments are a list, even if there is only one.
    LIST_OF: "of aslist listof arrayof intarrayof longarrayof mutablelistof arraylistof newarraylist c qw";
    /// They give back the list that they are given.
    WRAPPERS: "array list tuple arraylist linkedlist arraybuffer int32array int64 int32 int from new vec \
     asarray tensor series deque tolist tovec toarray tointarray toowned into clone copy stream";
    /// They use a list as it is, and give back something else.
    CONSUMERS: "print println printf log debug info writeline len length size each foreach test it describe \
     parametrize arguments testcase inlinedata assert asserteq assertequal assertequals assertis \
     asserttrue assertfalse assertthat expect expecteq expecttrue expectfalse equal equals areequal \
     strictequal deepequal istrue isfalse xctassertequal xctasserttrue xctassertfalse require check";
    SOLVERS: "solve solution stonegame stonegameiii stonegameix stonegame3 stonegame9";
    CHANGING: "sort sorted reverse reversed rev flip shuffle map filter slice splice concat push pushback \
     append extend insert remove pop shift unshift repeat rep tile fill range zeros ones toreversed \
     tosorted rotate uniq del repeated doubled negated";
    NUMERIC_MODULES: "np numpy math torch";
    /// As in `[1, 2] x 3`.
    REPEATING: "x times replicate repeated";
    TYPE_SUFFIXES: "l ll u ul ull n f d i8 i16 i32 i64 i128 isize u8 u16 u32 u64 usize f32 f64";

    // HTML.
    CELL_TAGS: "td th";
    LINE_TAGS: "br p div pre li tr h1 h2 h3 h4";
    INLINE_TAGS: "a b i u em strong code span font tt kbd samp var html body meta table thead tbody ul ol";

    MISSING: "n/a n.a. na <na> nan null nil none undefined missing inf -inf infinity error";
}

/// Phrases that name each game. `stoneGameIX` and `"game": "IX"` both match `game:ix`.
pub const GAME_NAMES: [(&str, [&str; 5]); 2] = [
    ("III", ["game:iii", "stone game 3", "lc 1406", "leetcode 1406", "problem 1406"]),
    ("IX", ["game:ix", "stone game 9", "lc 2029", "leetcode 2029", "problem 2029"]),
];

const SHEET_ERRORS: [&str; 9] =
    ["N/A", "REF!", "DIV/", "VALUE!", "NAME?", "NUM!", "NULL!", "ERROR", "SPILL"];

const CLAIMS: [(Words, Claim); 5] = [
    (Words("alice"), Claim::Winner(Winner::Alice)),
    (Words("bob"), Claim::Winner(Winner::Bob)),
    (Words("tie draw"), Claim::Winner(Winner::Tie)),
    (
        Words("true asserttrue expecttrue istrue xctasserttrue tobetruthy betrue"),
        Claim::AliceWins(true),
    ),
    (
        Words("false assertfalse expectfalse isfalse xctassertfalse tobefalsy befalse"),
        Claim::AliceWins(false),
    ),
];

/// No word is longer. One name can head many lists, so a long one must not be read each time.
const LONGEST: usize = 64;

impl Words {
    /// Whether the whole of `word` is one of these. Letter case and underscores do not matter.
    pub fn has(&self, word: &str) -> bool {
        let letters = || word.bytes().filter(|&byte| byte != b'_').map(|b| b.to_ascii_lowercase());
        let mut entries = self.0.as_bytes().split(|&byte| byte == b' ');
        (1..=LONGEST).contains(&word.len())
            && entries.any(|entry| entry.len() <= word.len() && letters().eq(entry.iter().copied()))
    }

    /// Whether a key, label or heading is one of these, as `Stone values` and `Value (kg)` are.
    pub fn names(&self, name: &str) -> bool {
        self.has(&letters_of(name))
    }
}

/// The letters of a name, up to its unit.
pub fn letters_of(name: &str) -> String {
    let name = if name.len() > LONGEST { "" } else { name };
    let before_unit = fold::folded(name).take_while(|byte| !b"([".contains(byte));
    before_unit.filter(u8::is_ascii_alphabetic).map(char::from).collect()
}

/// Whether a name is that of something beside the stones, such as `maxTake` or `Expected`.
pub fn names_other_fact(name: &str) -> bool {
    SETTINGS.names(name) || ANSWERS.has(Tokens::new(name).next().text)
}

/// Whether what follows a word is likely to be a case.
pub fn leads_to_stones(word: &str) -> bool {
    [LEADS, INPUTS, NUMBERED, SOLVERS].iter().any(|words| words.has(word))
}

/// Whether a list in brackets after `name` is still that list outside them.
pub fn gives_list_back(name: &str) -> bool {
    // Scala's, whose capitals tell them from R's `seq(1, 5)` and C++'s `vector(5, 1)`.
    matches!(name, "" | "Seq" | "Vector")
        || WRAPPERS.has(name)
        || LIST_OF.has(name)
        || STONES.has(name)
}

/// Whether a cell stands for a missing value or a spreadsheet's error.
pub fn is_missing_value(cell: &str) -> bool {
    let error = cell.strip_prefix('#').unwrap_or(cell);
    MISSING.has(cell)
        || error.starts_with("##")
        || SHEET_ERRORS.iter().any(|&e| error.starts_with(e))
}

/// Whether a word may be a stone that was mistyped or spelled out: `q`, `l00` or `seven`.
pub fn may_be_typo(word: &str) -> bool {
    let letters = word.bytes().filter(|byte| !byte.is_ascii_digit() && *byte != b'-').count();
    word.is_ascii() && !word.ends_with([':', '=']) && (matches!(word.len(), 1 | 2) || letters == 1)
        || SPELLED.has(word)
}

/// The number at the start of `text`, if it can be the most stones that a move takes.
pub fn as_max_take(text: &[u8]) -> Option<usize> {
    let digits = text.iter().take(5).take_while(|byte| byte.is_ascii_digit());
    let value = digits.fold(0, |value, digit| value * 10 + usize::from(digit - b'0'));
    (1..=1000).contains(&value).then_some(value)
}

/// The answers that a stretch of text gives: a bit for each of `CLAIMS`, and one for a hedge.
#[derive(Clone, Copy, Default)]
pub struct Answers(u8);

impl Answers {
    const HEDGE: u8 = 1 << CLAIMS.len();

    pub fn in_text(text: &str) -> Self {
        let (mut answers, mut tokens) = (Self::default(), Tokens::new(text));
        while !tokens.rest.is_empty() {
            answers.add(&tokens.next());
        }
        answers
    }

    pub fn add(&mut self, token: &Token) {
        if token.is(b"?") || token.kind == Kind::Word && HEDGES.has(token.text) {
            self.hedge();
        } else if token.is_wordy() {
            let claim = CLAIMS.iter().position(|(words, _)| words.has(token.content()));
            self.0 |= claim.map_or(0, |index| 1 << index);
        }
    }

    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn hedge(&mut self) {
        self.0 |= Self::HEDGE;
    }

    pub fn any(self) -> bool {
        self.0 & !Self::HEDGE != 0
    }

    /// The answer, if there is exactly one.
    pub fn sole(self) -> Option<Claim> {
        let claim = CLAIMS.get(self.0.trailing_zeros() as usize)?.1;
        self.0.is_power_of_two().then_some(claim)
    }
}
