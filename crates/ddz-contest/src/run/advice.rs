//! What to do about a program that will not start.

use std::io;
use std::path::Path;

use ddz::bindings::{Message, message};
use ddz::{Error, ErrorKind};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn ending(program: &Path) -> String {
    program.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn cannot_run(program: &Path, why: &Message) -> Error {
    let name = program.display();
    let opening = message!("cannot run {name}: ", "无法运行 {name}：");
    let cause = |language| [opening.get(language), why.get(language)].concat();
    Error::new(ErrorKind::Io, Message::from_fn(cause))
}

/// Refuses source code that needs a compiler. Marked as executable, it might be run by a shell.
pub fn refuse_source(program: &Path) -> Result<(), Error> {
    let binary = Path::new(".").join(program.file_stem().unwrap_or_default());
    let (source, binary) = (program.display(), binary.display());
    let compile = match ending(program).as_str() {
        "cpp" | "cc" | "cxx" => format!("g++ -O2 -o {binary} {source}"),
        "c" => format!("gcc -O2 -o {binary} {source}"),
        "pas" => format!("fpc -O2 -o{binary} {source}"),
        "rs" => format!("rustc -O -o {binary} {source}"),
        "go" => format!("go build -o {binary} {source}"),
        _ => return Ok(()),
    };
    let why = message!(
        "it is source code; compile it with `{compile}`, and then write `-- {binary}`",
        "这是源代码；请先用 `{compile}` 编译，再写 `-- {binary}`"
    );
    Err(cannot_run(program, &why))
}

/// Why the system did not start a program, and what to do instead.
pub fn cannot_start(program: &Path, error: &io::Error) -> Error {
    let name = program.display();
    let interpreter = match ending(program).as_str() {
        "py" => Some(PYTHON),
        "js" => Some("node"),
        "java" => Some("java"),
        "jar" => Some("java -jar"),
        "sh" => Some("sh"),
        _ => None,
    };
    let why = match (interpreter, error.kind()) {
        _ if program.is_dir() => message!("it is a folder", "这是一个文件夹"),
        (_, io::ErrorKind::NotFound) if !program.is_file() => {
            message!("there is no such program", "找不到这个程序")
        }
        (Some(interpreter), _) => message!(
            "it needs an interpreter; write `-- {interpreter} {name}`",
            "它需要解释器；请写 `-- {interpreter} {name}`"
        ),
        (_, io::ErrorKind::NotFound) if program.components().count() == 1 => message!(
            "for the file in this folder, write ./{name}",
            "要运行当前文件夹里的文件，请写 ./{name}"
        ),
        (_, io::ErrorKind::PermissionDenied) if cfg!(unix) => message!(
            "it may not be run; if it is a program, allow that with `chmod +x {name}`",
            "没有执行权限；如果它是程序，请先运行 `chmod +x {name}`"
        ),
        _ => message!("{error}", "{error}"),
    };
    cannot_run(program, &why)
}
