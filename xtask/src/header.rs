//! The C header as data. It reads only what cbindgen writes.

/// A type and its name, such as `const char *rules` or `int32_t faces[4]`.
#[derive(Clone)]
pub struct Declaration {
    pub base: String,
    pub stars: usize,
    pub name: String,
    pub length: Option<String>,
}

pub struct Function {
    /// Its result, and its name without the prefix.
    pub head: Declaration,
    pub parameters: Vec<Declaration>,
}

#[derive(Default)]
pub struct Header {
    /// By name without the prefix.
    pub constants: Vec<(String, i64)>,
    pub handles: Vec<String>,
    pub structs: Vec<(String, Vec<Declaration>)>,
    pub functions: Vec<Function>,
}

/// The constants that stand for a choice, by prefix, with that choice's name as a type.
pub const FAMILIES: [(&str, &str); 11] = [
    ("ERROR", "Status"),
    ("REASON", "Reason"),
    ("DECLARED", "Declaration"),
    ("MOVE", "MoveKind"),
    ("CHANGE", "ChangeKind"),
    ("GROUP", "GroupState"),
    ("VALUE", "Value"),
    ("LIMIT", "Limit"),
    ("DIAGRAM", "Style"),
    ("FORMAT", "Format"),
    ("ARRAY", "Array"),
];

impl Declaration {
    fn read(text: &str) -> Self {
        let stars = text.matches('*').count();
        let words: Vec<_> = text
            .split([' ', '*', '[', ']', '\n'])
            .filter(|word| !["", "const"].contains(word))
            .collect();
        let plain = |word: &str| word.trim_start_matches("hexad_").to_owned();
        Self {
            base: plain(words[0]),
            stars,
            name: plain(words[1]),
            length: words.get(2).map(|it| plain(it)),
        }
    }
}

impl Header {
    pub fn read(text: &str) -> Self {
        let mut header = Self::default();
        let mut code = String::new();
        for line in text.split_once("*/").map_or(text, |(_, rest)| rest).lines().map(str::trim) {
            match line.strip_prefix("#define HEXAD_").and_then(|rest| rest.split_once(' ')) {
                Some((name, value)) => {
                    header.constants.push((name.into(), value.parse().expect("a number")))
                }
                None if ["#", "//", "extern", "} //"].iter().any(|it| line.starts_with(it)) => {}
                None => code.extend([line, " "]),
            }
        }
        let mut fields = Vec::new();
        for statement in code.split(';').map(str::trim) {
            let field = statement.trim_start_matches("typedef struct { ");
            if let Some(name) = statement.strip_prefix("} hexad_") {
                header.structs.push((name.into(), std::mem::take(&mut fields)));
            } else if let Some(names) = statement.strip_prefix("typedef struct hexad_") {
                header.handles.extend(names.split(' ').next().map(String::from));
            } else if field.is_empty() || field.starts_with("typedef") {
                continue;
            } else if let Some((head, parameters)) = statement.split_once('(') {
                let parameters =
                    parameters.trim_end_matches(')').split(',').filter(|&it| it != "void");
                let (head, parameters) =
                    (Declaration::read(head), parameters.map(Declaration::read).collect());
                header.functions.push(Function { head, parameters });
            } else {
                fields.push(Declaration::read(field));
            }
        }
        header
    }

    /// The constants with a prefix, by number, named as in `no-move`. "None" is no member.
    pub fn family(&self, prefix: &str) -> Vec<(String, i64)> {
        let member = |(name, value): &(String, i64)| {
            let name =
                name.strip_prefix(prefix)?.strip_prefix('_').filter(|&name| name != "NONE")?;
            Some((name.to_lowercase().replace('_', "-"), *value))
        };
        self.constants.iter().filter_map(member).collect()
    }
}

/// `no-move` or `move_fields` as `NoMove` or `MoveFields`.
pub fn pascal_case(name: &str) -> String {
    name.split(['-', '_']).flat_map(|word| [word[..1].to_uppercase(), word[1..].into()]).collect()
}
