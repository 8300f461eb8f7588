//! The fenced code blocks of a Markdown page.

use std::path::Path;

use anyhow::Result;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use xshell::Shell;

pub struct Page {
    /// From the workspace's root.
    pub name: String,
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub language: String,
    /// False if the fence says `no-run` after the language.
    pub runs: bool,
    /// The number of the code's first line in the page.
    pub line: usize,
    pub code: String,
}

impl Page {
    pub fn read(sh: &Shell, path: &Path) -> Result<Self> {
        let name = path.strip_prefix(sh.current_dir())?.display().to_string();
        Ok(Self::parse(name, &sh.read_file(path)?))
    }

    pub fn parse(name: String, text: &str) -> Self {
        let (mut blocks, mut open) = (Vec::new(), None);
        for (event, span) in Parser::new(text).into_offset_iter() {
            match (event, &mut open) {
                (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                    let mut words = info.split([' ', ',']);
                    open = Some(Block {
                        language: words.next().unwrap_or_default().to_owned(),
                        runs: !words.any(|word| matches!(word, "no-run" | "no_run")),
                        line: text[..span.start].matches('\n').count() + 2,
                        code: String::new(),
                    });
                }
                (Event::Text(code), Some(block)) => block.code += &code,
                (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
                _ => {}
            }
        }
        Self { name, blocks }
    }
}
