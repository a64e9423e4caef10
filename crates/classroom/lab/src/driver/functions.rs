//! Finds the functions in a file of Java, C or Rust, so that hooks can be put into them.

use hanoi_grade::Language;
use hanoi_grade::program::code_of;
use regex::bytes::{Regex, regex as bytes_regex};
use regex::regex;

/// A function that a file defines.
pub struct Function {
    name: String,
    pub parameters: Vec<String>,
    /// The place just after its opening brace.
    pub body: usize,
    /// How many braces are open there.
    nesting: usize,
}

/// The functions of a program.
pub struct Functions {
    language: Language,
    all: Vec<Function>,
    /// The place of the body of `main`.
    main: usize,
    /// The file, with blanks in place of its comments and strings.
    code: Vec<u8>,
}

impl Functions {
    /// Nothing if the file has no `main`.
    pub fn of(language: Language, text: &[u8]) -> Option<Self> {
        let code = code_of(text).to_vec();
        let all = functions(language, &code);
        let main = all.iter().find(|function| function.name == "main")?.body;
        Some(Self { language, all, main, code })
    }

    pub fn all(&self) -> &[Function] {
        &self.all
    }

    /// The definitions of one of the starter's functions.
    pub fn of_the_starter(&self, name: &str, parameters: usize) -> Vec<&Function> {
        let alike =
            self.all.iter().filter(|it| it.name == name && it.parameters.len() >= parameters);
        // Only one of these can be compiled, as beside `#if 0`, and the compiler knows which.
        let outermost = Vec::from_iter(alike.clone().filter(|it| match self.language {
            Language::Java => false,
            Language::C => true,
            _ => it.nesting == 0,
        }));
        // A method or an overload may have the same name. The starter's lies nearest to `main`.
        let nearest =
            alike.min_by_key(|it| (it.nesting, it.parameters.len(), it.body.abs_diff(self.main)));
        if outermost.is_empty() { Vec::from_iter(nearest) } else { outermost }
    }

    /// The place before the statement in which `main` calls a function, or else the start of `main`.
    pub fn before_call_in_main(&self, name: &str) -> usize {
        let mut open_braces = 1;
        let body = self.code[self.main..]
            .split(|&byte| {
                open_braces += i32::from(byte == b'{') - i32::from(byte == b'}');
                open_braces == 0
            })
            .next()
            .unwrap_or_default();
        let statement = Regex::new(&format!(r"(?-u)[^;{{}}]*\b{}\s*\(", regex::escape(name)));
        self.main
            + statement
                .ok()
                .and_then(|statement| statement.find(body))
                .map_or(0, |found| found.start())
    }
}

fn functions(language: Language, code: &[u8]) -> Vec<Function> {
    // The word before the name is a type, or `fn`.
    let heading = match language {
        Language::Rust => bytes_regex!(
            r"(?x-u) (?<before> (?:const\s+)? \bfn ) \s+ (?<name>\w+) [^({;]*
              \( (?<parameters> (?:\[[^\]]*\]|[^{;])*? ) \{"
        ),
        _ => bytes_regex!(
            r"(?x-u) (?<before>\w+|[>\]]) [\s*]+ (?<name>\w+) \s*
              \( (?<parameters>[^(){};]*) \) \s* (?:throws[^{;]*)? \{"
        ),
    };
    let parameter = match language {
        Language::Rust => regex!(r"(\w+)\s*:[^:]"),
        _ => regex!(r"(\w+)\s*(?:,|$)"),
    };
    let function = |found: regex::bytes::Captures| {
        let part = |name: &str| String::from_utf8_lossy(&found[name]).into_owned();
        let (name, list) = (part("name"), part("parameters"));
        // Statements, constructors, records and constant functions look alike, and can take no hook.
        let is_something_else = ["if", "for", "while", "switch", "catch", "synchronized"]
            .contains(&&*name)
            || regex!(r"^(?:new|record|public|protected|private|const\s+fn)$")
                .is_match(&part("before"));
        let parameters = parameter.captures_iter(&list).map(|found| found[1].to_owned()).collect();
        let body = found.get(0)?.end();
        let count = |brace| code[..body].iter().filter(|&&byte| byte == brace).count();
        let nesting = count(b'{').saturating_sub(count(b'}'));
        (!is_something_else).then_some(Function { name, parameters, body, nesting })
    };
    heading.captures_iter(code).filter_map(function).collect()
}
