// tempest:if process
//! The program's arguments, standard input and exit status.

use std::io::{stdin, stdout, BufRead, Read, Write};
use std::sync::Arc;

use crate::{Bytes, List, ToArcString};

const UNREADABLE: &str = "cannot read the standard input";

/// Without the program's own name. U+FFFD stands for what is not Unicode.
pub fn arguments() -> List<Arc<String>> {
    let words = std::env::args_os().skip(1);
    let texts = words.map(|word| word.to_string_lossy().into_arc_string());
    Arc::new(texts.collect())
}

/// With the LF that ends it. It is empty only at the end of the input.
pub fn read_line() -> Bytes {
    let mut line = Vec::new();
    let mut input = stdin().lock();
    input.read_until(b'\n', &mut line).expect(UNREADABLE);
    Arc::new(line)
}

pub fn read_rest() -> Bytes {
    let mut rest = Vec::new();
    stdin().read_to_end(&mut rest).expect(UNREADABLE);
    Arc::new(rest)
}

/// The status is the number's lowest byte.
pub fn exit(status: i32) {
    // A closed output is no reason to change the status.
    let _ = stdout().flush();
    std::process::exit(status & 0xFF);
}
