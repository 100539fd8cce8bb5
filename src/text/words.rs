//! The vocabulary: every word that means something to the reader.

use super::*;

/// Words in lower case, separated by spaces.
pub struct Words(pub &'static str);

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
    LEADS: "stones values stonevalue nums with for is are on of try and or not then \
            input list array arr solve";
    /// Headers that are too usual to be a mistyped stone.
    VARIABLES: "a n v x";
    SINGULAR: "stone value";
    TOTALS: "total totals subtotal sum average mean summe gesamt somme 合计 总计 合計";
    SPELLED: "zero one two three four five six seven eight nine ten";
    /// Beside these, `Alice` or `true` is not the answer.
    HEDGES: "? not lose loses lost first starts takes gets picks notequal assertne assertnotequal assertnotequals expectne";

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
    /// As in `[1, 2] x 3`.
    REPEATING: "x times replicate repeated";
    TYPE_SUFFIXES: "l ll u ul ull n f d i8 i16 i32 i64 i128 isize u8 u16 u32 u64 usize f32 f64";

    // Marks, and HTML's tags.
    POINTERS: "-> => - > = : (";
    OPERATORS: "+ - * / % ^ ~ ...";
    CELL_TAGS: "td th";
    LINE_TAGS: "br p div pre li tr h1 h2 h3 h4";
    INLINE_TAGS: "a b i u em strong code span font tt kbd samp var html body meta table thead tbody ul ol";

    // Answers. `assertTrue` gives one too.
    TRUE: "true asserttrue expecttrue istrue xctasserttrue tobetruthy betrue";
    FALSE: "false assertfalse expectfalse isfalse xctassertfalse tobefalsy befalse";
    MISSING: "n/a n.a. na <na> nan null nil none undefined missing inf -inf infinity error \
              #n/a #ref! #div/0! #value! #name? #num! #null! #error! #spill!";
}

/// Phrases that name a game. The last of each is in the header of the CSV that the page saves.
pub const NAMES_OF_III: [&str; 6] =
    ["game:iii", "stone game 3", "lc 1406", "code 1406", "problem 1406", "count:winner:alice"];
pub const NAMES_OF_IX: [&str; 6] =
    ["game:ix", "stone game 9", "lc 2029", "code 2029", "problem 2029", "count:winner:stones"];

/// No word above is long. One name can head many lists, so a long one must not be read each time.
pub fn unless_long(name: &str) -> &str {
    if name.len() > 64 { "" } else { name }
}

impl Words {
    /// Whether the whole of `word` is one of these. Letter case and underscores do not matter.
    pub fn has(&self, word: &str) -> bool {
        let letters = || word.bytes().filter(|&byte| byte != b'_').map(|b| b.to_ascii_lowercase());
        let is_word = |it: &[u8]| it.len() <= word.len() && letters().eq(it.iter().copied());
        let may_be_word = !unless_long(word).is_empty() && !is_number(word);
        may_be_word && self.0.as_bytes().split(|&byte| byte == b' ').any(is_word)
    }

    /// Whether a key, label or heading is one of these, as `Stone values` and `Value (kg)` are.
    pub fn names(&self, name: &str) -> bool {
        self.has(&letters_of(name))
    }
}

/// The letters of a name, up to its unit.
pub fn letters_of(name: &str) -> String {
    let before_unit = unless_long(name).bytes().take_while(|byte| !b"([".contains(byte));
    before_unit.filter(u8::is_ascii_alphabetic).map(char::from).collect()
}

/// Whether a name is that of something beside the stones, such as `maxTake` or `Expected`.
pub fn names_other_fact(name: &str) -> bool {
    SETTINGS.names(name) || ANSWERS.has(Tokens(unless_long(name)).advance())
}

/// Whether a list in brackets after `name` is still that list outside them.
pub fn gives_list_back(name: &str) -> bool {
    // Scala's, whose capitals tell them from R's `seq(1, 5)` and C++'s `vector(5, 1)`.
    let is_scala = name == "Seq" || name == "Vector";
    name.is_empty() || is_scala || WRAPPERS.has(name) || LIST_OF.has(name) || STONES.has(name)
}

/// Whether a cell stands for a missing value or a spreadsheet's error.
pub fn is_missing_value(cell: &str) -> bool {
    MISSING.has(unquoted(cell)) || cell.starts_with("###")
}

pub fn ends_in_colon(label: &str) -> bool {
    matches!(label.as_bytes(), [.., b':' | b'='])
}

/// Whether a word may be a stone that was mistyped or spelled out: `q`, `l00` or `seven`.
pub fn may_be_typo(word: &str) -> bool {
    let letters = word.bytes().filter(|byte| !byte.is_ascii_digit() && *byte != b'-').count();
    let is_short = matches!(word.len(), 1 | 2) || letters == 1;
    is_short && word.is_ascii() && !ends_in_colon(word) || SPELLED.has(word)
}

/// The number at the start of `text`, if it can be the most stones that a move takes.
pub fn as_max_take(text: &str) -> Option<usize> {
    split_digits(text).0.parse().ok().filter(|most| (1..=1000).contains(most))
}
