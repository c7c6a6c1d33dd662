//! Chinese, by the locale or on request.

use crate::support::*;

#[test]
fn the_option_comes_first_and_then_the_locale() {
    let cases = [
        ("", ["zh_CN.UTF-8", "en_US", "en_US"], true),
        ("", ["C", "zh_CN", "zh_CN"], false),
        ("", ["", "zh_TW", "en_US"], true),
        ("", ["", "", "zh_CN.GBK"], true),
        ("", ["", "", "fr_FR.UTF-8"], false),
        ("--lang=en", ["zh_CN", "", ""], false),
        ("--lang zh", ["C", "", ""], true),
    ];
    for (option, locale, is_chinese) in cases {
        for (arguments, chinese) in [("solve 33", "最少出 1 次"), ("solve --help", "示例")] {
            let mut command = command();
            command.envs(["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().zip(locale));
            let output = command.args(format!("{arguments} {option}").split_whitespace()).output();
            let printed = String::from_utf8(output.unwrap().stdout).unwrap();
            assert_eq!(printed.contains(chinese), is_chinese, "{arguments} {option} {locale:?}");
        }
    }
}

#[test]
fn chinese_reports_and_errors_have_no_english() {
    let calls = [
        "solve KKKAAA69 --all",
        "solve 34578 --wild 7,8 --costs player",
        "moves 3355 --against 44 --costs player",
        "hint 3355 --against 44 --all",
        "hint 3BR --others 1,1 --landlord 下家",
        "census --cards 2",
        "census --cards 30",
        "solve 3d 4 5",
        "solve 3 --wild B",
        "moves 3 --against 34",
        "solve 3 --rules missing.toml",
        "count missing.toml",
        "count --column missing",
        "rules",
        "rules noip --rules rlcard",
        "compile -o missing",
        "compile noip --cards 24 -o missing",
        "solve",
        "solve 3 --missing",
        "census --cards missing",
    ];
    let names = "noip rlcard douzero openspiel botzone player rules cards others help missing toml";
    for call in calls {
        let ran = ddz(&format!("{call} --lang zh"));
        let printed = ran.stdout + &ran.stderr;
        let mut words = printed.split(|c: char| !c.is_ascii_lowercase()).filter(|w| w.len() > 1);
        assert!(!printed.is_ascii() && words.all(|word| names.contains(word)), "{call}: {printed}");
    }
}

#[test]
fn output_for_programs_is_the_same_in_both_languages() {
    for call in ["solve 3555K --json", "moves 3Z --json", "moves --stream", "count", "rules noip"] {
        let printed = |language| ddz_on(&format!("{call} --lang {language}"), "33\nZ\n").stdout;
        assert!(!printed("en").is_empty() && printed("en") == printed("zh"), "{call}");
    }
}
