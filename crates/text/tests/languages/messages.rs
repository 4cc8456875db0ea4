//! A folder of `assets/locales/`, read from the disk and taken apart.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

/// What a message or a term holds. A term's id begins with `-`.
#[derive(Clone, Default)]
pub struct Message {
    pub text: String,
    pub comment: String,
    /// Every variable that it names.
    pub variables: BTreeSet<String>,
    /// Those that are written into the sentence.
    pub inserted: BTreeSet<String>,
    /// Those that have a letter or an apostrophe against them.
    pub glued: BTreeSet<String>,
    pub choices: Vec<Choice>,
    pub references: BTreeSet<String>,
}

/// A select expression on a variable.
#[derive(Clone)]
pub struct Choice {
    pub variable: String,
    pub keys: BTreeSet<String>,
}

#[derive(Default)]
pub struct Messages {
    pub all: BTreeMap<String, Message>,
    /// What could not be read.
    pub faults: Vec<String>,
}

impl Messages {
    pub fn in_folder(folder: &Path) -> Self {
        let mut messages = Self::default();
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.extension() == Some("ftl".as_ref()) {
                messages.add(fs::read_to_string(path).unwrap().trim_start_matches('\u{feff}'));
            }
        }
        messages
    }

    pub fn add(&mut self, source: &str) {
        for entry in parser::parse(source).unwrap_or_else(|(rest, _)| rest).body {
            let (id, pattern, comment) = match entry {
                Entry::Message(it) => (it.id.name.to_owned(), it.value, it.comment),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.comment),
                Entry::Junk { content } => {
                    self.faults.push(format!("this is not Fluent: {}", content.trim()));
                    continue;
                }
                _ => continue,
            };
            let comment = comment.map(|it| it.content.join(" ")).unwrap_or_default();
            let mut message = Message { comment, ..Message::default() };
            match pattern {
                Some(pattern) => message.pattern(&pattern),
                None => self.faults.push(format!("{id}: it has no text")),
            }
            if self.all.insert(id.clone(), message).is_some() {
                self.faults.push(format!("{id}: it is written twice"));
            }
        }
    }

    /// A message together with those that it refers to. A term sees none of its variables.
    pub fn whole(&self, id: &str) -> Message {
        let mut whole = self.all[id].clone();
        let mut waiting = Vec::from_iter(whole.references.clone());
        while let Some(next) = waiting.pop() {
            let Some(part) = self.all.get(&next).filter(|_| !next.starts_with('-')) else {
                continue;
            };
            whole.variables.extend(part.variables.clone());
            whole.inserted.extend(part.inserted.clone());
            whole.choices.extend(part.choices.clone());
            let references = part.references.iter().cloned();
            waiting.extend(references.filter(|other| whole.references.insert(other.clone())));
        }
        whole
    }
}

impl Message {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for (index, element) in pattern.elements.iter().enumerate() {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.expression(expression),
            }
            if let [
                PatternElement::Placeable { expression },
                PatternElement::TextElement { value },
                ..,
            ] = &pattern.elements[index..]
                && let Expression::Inline(InlineExpression::VariableReference { id }) = expression
                && value.starts_with(|next: char| next.is_alphabetic() || "'’".contains(next))
            {
                self.glued.insert(id.name.into());
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        variants.iter().for_each(|variant| self.pattern(&variant.value));
        if let InlineExpression::VariableReference { id } = selector {
            let keys = variants.iter().map(|variant| match variant.key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    key.into()
                }
            });
            self.variables.insert(id.name.into());
            self.choices.push(Choice { variable: id.name.into(), keys: keys.collect() });
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
                self.inserted.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                _ = self.references.insert(id.name.into())
            }
            InlineExpression::TermReference { id, .. } => {
                _ = self.references.insert(format!("-{}", id.name))
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { value } => {
                self.text += &fluent_syntax::unicode::unescape_unicode_to_string(value);
            }
            InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
